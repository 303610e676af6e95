# Every split of the concealed tiles, in the order of `mahjong_core/shapes`, each read in turn.

cdef struct Split:
    Shape* shape
    int groups[MOST_GROUPS]


cdef inline void sum_facts(
    Scoring* s, const int* groups, int size, int shape_fact, word* facts
) noexcept:
    cdef int at
    memcpy(facts, s.shared, s.program.words * sizeof(word))
    set_bit(facts, shape_fact)
    for at in range(size):
        add_words(facts, facts_of(s, groups[at]), s.program.words)
    add_relations(s, groups, size, facts)


cdef int read_split(Scoring* s, Split* split, int size) except -1:
    """Each place for the winning tile."""
    cdef word facts[MOST_WORDS]
    cdef word placed[MOST_WORDS]
    cdef word* before
    cdef word* after
    cdef Found found
    cdef int at, index, group, previous = -1
    sum_facts(s, split.groups, size, split.shape.fact, facts)
    for at in range(size):
        group = split.groups[at]
        if group == previous or not GROUPS[group].mask >> s.hand.winning & 1:
            continue
        previous = group
        before = facts_of(s, group)
        after = facts_of(s, won_form(group, s.hand.winning, s.setting.self_draw))
        for index in range(s.program.words):
            placed[index] = facts[index] - before[index] + after[index]
        find_matches(s, placed, &found)
        s.complete = True
        if not found.barred:
            count(s, &found, split.shape.number)
    return 0


cdef int split_suits(
    Scoring* s, Split* split, int size, const word* suits, int suit, word rest
) except -1:
    """The lowest tile is in the pair or not, in a pung or not, and the rest of it in chows."""
    while not rest:
        suit += 1
        if suit == SUITS:
            return read_split(s, split, size)
        rest = suits[suit]
    cdef int shift = lowest_bit(rest) & ~3
    cdef int tile = 9 * suit + (shift >> 2), copies = rest >> shift & 15
    cdef int most_chows = min(rest >> shift + 4 & 15, rest >> shift + 8 & 15) if suit < 3 else 0
    cdef int way, alike, chows, more
    for way in range(3 if rest % 3 else 2):
        alike = 3 if way == 0 else 0 if way == 1 else 2
        chows, more = copies - alike, size
        if not 0 <= chows <= most_chows:
            continue
        if alike:
            split.groups[more] = ALIKE[alike][tile]
            more += 1
        for _ in range(chows):
            split.groups[more] = CHOW_OF[tile]
            more += 1
        split_suits(s, split, more, suits, suit, rest - (alike + chows * A_CHOW << shift))
    return 0


cdef int add_alike(Scoring* s, Split* split, int size, word kinds, int most) noexcept:
    """Each of these kinds as singles, or as groups of up to `most`. Returns the new size."""
    cdef int kind, copies
    while kinds:
        kind = lowest_bit(kinds)
        kinds &= kinds - 1
        copies = held(&s.hand, kind)
        while copies:
            split.groups[size] = ALIKE[min(copies, most)][kind]
            size, copies = size + 1, copies - min(copies, most)
    return size


cdef int add_knitted(Split* split, word nine, word* kinds) noexcept:
    """The whole groups of a knitted straight, whose kinds it takes away. Returns how many."""
    cdef int suit, group, size = 0
    for suit in range(3):
        group = KNITTED_OF[9 * suit + lowest_bit(nine >> 9 * suit)]
        if not GROUPS[group].mask & ~kinds[0]:
            kinds[0] ^= GROUPS[group].mask
            split.groups[size] = group
            size += 1
    return size


cdef int try_shapes(Scoring* s) except -1:
    cdef Hand* h = &s.hand
    cdef Split split
    cdef word rest[SUITS]
    cdef word nine, kinds
    cdef int at, size
    for at in range(s.program.shape_count):
        split.shape, kinds = &s.program.shapes[at], h.kinds
        if split.shape.kind == STANDARD:
            if has_one_pair(h.suits):
                split_suits(s, &split, 0, h.suits, 0, h.suits[0])
        elif h.declared_count > s.program.hand_size // 3 - 3:
            continue  # no special shape has room for so many
        elif not has_special_shape(split.shape, h.suits, kinds, h.size):
            continue
        elif split.shape.kind == KNITTED_STRAIGHT:
            nine = knitted_straight_in(kinds)
            memcpy(rest, h.suits, sizeof(rest))
            take_out(rest, nine)
            split_suits(s, &split, add_knitted(&split, nine, &kinds), rest, 0, rest[0])
        elif split.shape.kind == HONOURS_AND_KNITTED:
            size = add_knitted(&split, knitted_straight_around(kinds, h.size), &kinds)
            read_split(s, &split, add_alike(s, &split, size, kinds, 1))
        else:
            read_split(s, &split, add_alike(s, &split, 0, kinds, 2))
    return 0


cdef int score_loser(Scoring* s) except -1:
    """What the hand holds, the winning tile aside, for the patterns that count for everyone."""
    cdef Program* p = s.program
    cdef Hand* h = &s.hand
    cdef word facts[MOST_WORDS]
    cdef Split split
    cdef Found found
    cdef int winning = h.winning, size
    if p.has_fishing:
        s.undecided = True
        return 0
    if winning >= 0:
        # Only the hand's object knows whether it was the red five that came last.
        s.undecided = winning < EAST and winning % 9 == 4 and h.reds[winning // 9]
        h.counts[winning] -= 1
        h.winning, s.hand_object = -1, NULL
        count_concealed(h)
    share_facts(s)
    size = add_alike(s, &split, 0, h.kinds, COPIES if p.losers_four_is_kong else 3)
    sum_facts(s, split.groups, size, p.losing_fact, facts)
    find_matches(s, facts, &found)
    return count(s, &found, p.losing_number)
