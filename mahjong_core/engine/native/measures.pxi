# Counts of the whole hand, as in `run/measures.py`.

cdef word HIGH_BITS = 0x888888888


cdef int take_measures(Scoring* s, word wanted, word* facts) except -1:
    cdef Measure* m
    cdef int at, count
    while wanted:
        at = lowest_bit(wanted)
        wanted &= wanted - 1
        m = &s.program.measures[at]
        count = ask_plugin(s, at) if m.kind == PLUGIN else measure(s, m)
        facts[m.at] += <word>count << m.shift
    return 0


cdef int ask_plugin(Scoring* s, int at) except -1:
    cdef int64_t count = NO_NUMBER
    if s.hand_object != NULL:
        answer = (<Tables>s.tables).counters[at](<object>s.hand_object, <object>s.situation_object)
        count = answer is True if type(answer) is bool else as_number(answer)
    if not 0 <= count <= s.program.measures[at].most:
        s.undecided = True
        return 0
    return count


cdef inline int measure(Scoring* s, Measure* m) noexcept:
    cdef Hand* h = &s.hand
    cdef int at, kind, count = 0
    cdef word tiles = m.tiles[s.setting.seat_wind], suit
    if m.kind == DORA or m.kind == URA:
        for at in range(s.beside.shown[m.kind == URA]):
            kind = s.program.successor[s.beside.indicators[m.kind == URA][at]]
            count += h.counts[kind] + (s.beside.kita if kind == s.program.set_aside else 0)
        return count
    if m.kind == RED:
        for at in range(3):
            count += h.reds[at] if tiles >> 9 * at + 4 & 1 else 0
        return count
    if m.kind == BONUS:
        return count_bits(h.bonus & tiles)
    if m.kind == SET_ASIDE:
        return s.beside.kita if s.program.set_aside >= 0 else 0
    if m.kind == FOURS:
        return fours(h, tiles)
    if m.kind == JOKERS or h.winning < 0:  # a plain hand has none
        return 0
    if m.kind == WINNING:
        return tiles >> h.winning & 1
    if m.kind == LAST_COPY_SHOWN:
        return h.counts[h.winning] == COPIES and held(h, h.winning) == 1
    if m.kind == HOLDING or m.kind == WAITING:
        if h.winning >= EAST:
            return 0
        suit = h.suits[h.winning // 9] - (one_of(h.winning) if m.kind == WAITING else 0)
        # A rank that falls short borrows from its high bit.
        return (suit | HIGH_BITS) - tiles & HIGH_BITS == HIGH_BITS
    return is_only_wait(s, m.kind)


cdef int fours(Hand* h, word tiles) noexcept:
    cdef int at, count = 0
    for at in range(KINDS):
        count += h.counts[at] == COPIES
    if not count:
        return 0
    for at in range(h.declared_count):
        if GROUPS[h.declared[at]].is_kong:
            tiles &= ~GROUPS[h.declared[at]].mask
    count = 0
    for at in range(KINDS):
        count += h.counts[at] == COPIES and tiles >> at & 1
    return count


cdef bint is_only_wait(Scoring* s, int how) noexcept:
    cdef word others = other_waits(s)
    cdef int kind
    while others:
        kind = lowest_bit(others)
        others &= others - 1
        if how == ONLY_WAIT or s.hand.counts[kind] < COPIES:
            return False
        if how == ONLY_PLACE and held(&s.hand, kind):
            return False
    return True


cdef int share_facts(Scoring* s) except -1:
    """The facts that all arrangements of the hand share."""
    cdef Program* p = s.program
    cdef int at
    memcpy(s.shared, s.setting.facts, p.words * sizeof(word))
    s.measured = 0
    for at in range(s.hand.declared_count):
        add_words(s.shared, facts_of(s, s.hand.declared[at]), p.words)
    return take_measures(s, p.early if s.hand.bonus else p.early & ~p.of_flowers, s.shared)
