# Whether tiles are complete, and which tiles would complete them.

from mahjong_core.shapes.special import KNITTED_STRAIGHTS

cdef word A_CHOW = 0x111
cdef word ODD_COUNTS = 0x111111111
cdef word NINES[6]
for _at, _nine in enumerate(KNITTED_STRAIGHTS):
    NINES[<int>_at] = _nine


cdef bint is_sets(word suit, bint has_chows) noexcept:
    """Three of the lowest tile can always be a pung, so the rest of it must start chows."""
    cdef word chows
    while suit:
        suit >>= lowest_bit(suit) & ~3
        chows = (suit & 15) % 3
        if chows and not (has_chows and suit >> 4 & 15 >= chows and suit >> 8 & 15 >= chows):
            return False
        suit = (suit >> 4) - chows * 0x11
    return True


cdef bint is_finished(word suit, bint has_chows) noexcept:
    """Sets, and a pair if its number of tiles leaves two over. `suit % 3` is that remainder."""
    cdef int shift
    if suit % 3 != 2:
        return suit % 3 == 0 and is_sets(suit, has_chows)
    for shift in range(0, 36, 4):
        if suit >> shift & 14 and is_sets(suit - (<word>2 << shift), has_chows):
            return True
    return False


cdef inline bint has_one_pair(const word* suits) noexcept:
    cdef int suit, over = 0
    for suit in range(SUITS):
        if suits[suit] % 3 == 1:
            return False
        over += suits[suit] % 3
    return over == 2


cdef bint is_standard(const word* suits) noexcept:
    cdef int suit
    if not has_one_pair(suits):
        return False
    for suit in range(SUITS):
        if not is_finished(suits[suit], suit < 3):
            return False
    return True


cdef word standard_waits(const word* suits) noexcept:
    """A suit can take the tile only if all the others are finished."""
    cdef word found = 0
    cdef int suit, rank, over = 0, unfinished = -1
    for suit in range(SUITS):
        over += suits[suit] % 3
        if not is_finished(suits[suit], suit < 3):
            if unfinished >= 0:
                return 0
            unfinished = suit
    for suit in range(SUITS):
        if unfinished not in (-1, suit) or over - suits[suit] % 3 + (suits[suit] + 1) % 3 != 2:
            continue
        for rank in range(9 if suit < 3 else 7):
            if is_finished(suits[suit] + (ONE << 4 * rank), suit < 3):
                found |= ONE << 9 * suit + rank
    return found


cdef inline bint is_seven_pairs(Shape* shape, const word* suits, word kinds, int size) noexcept:
    if size != 14 or (suits[0] | suits[1] | suits[2] | suits[3]) & ODD_COUNTS:
        return False
    if shape.distinct and count_bits(kinds) < 7:
        return False
    return not (kinds & ~shape.pools[0] and kinds & ~shape.pools[1] and kinds & ~shape.pools[2])


cdef inline word knitted_straight_in(word kinds) noexcept:
    cdef int at
    for at in range(6):
        if kinds & NINES[at] == NINES[at]:
            return NINES[at]
    return 0


cdef inline word knitted_straight_around(word kinds, int size) noexcept:
    """The nine that, with the honours, holds these fourteen different tiles."""
    cdef int at
    for at in range(6 if size == 14 else 0):
        if not kinds & ~(NINES[at] | HONOURS) and count_bits(kinds) == 14:
            return NINES[at]
    return 0


cdef inline void take_out(word* suits, word kinds) noexcept:
    while kinds:
        suits[lowest_bit(kinds) // 9] -= one_of(lowest_bit(kinds))
        kinds &= kinds - 1


cdef bint has_special_shape(Shape* shape, const word* suits, word kinds, int size) noexcept:
    cdef word rest[SUITS]
    cdef word nine
    if shape.kind == SEVEN_PAIRS:
        return is_seven_pairs(shape, suits, kinds, size)
    if shape.kind == THIRTEEN_ORPHANS:
        return size == 14 and kinds == MAJORS
    if shape.kind == HONOURS_AND_KNITTED:
        return knitted_straight_around(kinds, size) != 0
    nine = knitted_straight_in(kinds)
    if not nine:
        return False
    memcpy(rest, suits, sizeof(rest))
    take_out(rest, nine)
    return is_standard(rest)


cdef bint is_one_short(Shape* shape, const word* suits, word kinds) noexcept:
    """A quick test that spares trying each tile for a special shape."""
    cdef int at, odd = 0
    if shape.kind == SEVEN_PAIRS:
        for at in range(SUITS):
            odd += count_bits(suits[at] & ODD_COUNTS)
        return odd == 1
    if shape.kind == THIRTEEN_ORPHANS:
        return not kinds & ~MAJORS
    cdef word missing
    for at in range(6):
        missing = NINES[at] & ~kinds
        if shape.kind == KNITTED_STRAIGHT and not missing & missing - 1:
            return True
        if shape.kind == HONOURS_AND_KNITTED and not kinds & ~(NINES[at] | HONOURS):
            return True
    return False


cdef word other_waits(Scoring* s) noexcept:
    """The kinds but the winning one that would have completed the hand, fifth copies too."""
    cdef Hand* h = &s.hand
    cdef word suits[SUITS]
    cdef word found = 0, kinds = h.kinds
    cdef int at, kind
    cdef Shape* shape
    memcpy(suits, h.suits, sizeof(suits))
    suits[h.winning // 9] -= one_of(h.winning)
    if held(h, h.winning) == 1:
        kinds ^= ONE << h.winning
    s.undecided |= may_have_another_shape(s, suits, kinds, True)
    for at in range(s.program.shape_count):
        shape = &s.program.shapes[at]
        if shape.kind == STANDARD:
            found |= standard_waits(suits)
        elif is_one_short(shape, suits, kinds):
            for kind in range(KINDS):
                suits[kind // 9] += one_of(kind)
                if has_special_shape(shape, suits, kinds | ONE << kind, h.size):
                    found |= ONE << kind
                suits[kind // 9] -= one_of(kind)
    return found & s.program.kinds & ~(ONE << h.winning)
