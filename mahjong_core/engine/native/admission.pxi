# Whether the rules admit a hand. If not, the Python engine says why.

cdef inline int shown_copies(Beside* b, int kind) noexcept:
    cdef int which, at, copies = 0
    for which in range(2):
        for at in range(b.shown[which]):
            copies += b.indicators[which][at] == kind
    return copies


cdef bint is_admitted(Scoring* s) noexcept:
    cdef Program* p = s.program
    cdef Hand* h = &s.hand
    cdef Beside* b = &s.beside
    cdef int at, which, kind, aside
    cdef Group* g
    if h.size + 3 * h.declared_count != p.hand_size - (h.winning < 0) or h.kinds & ~p.kinds:
        return False
    for at in range(h.declared_count):
        g = &GROUPS[h.declared[at]]
        if g.mask & ~p.kinds or (g.melded and not p.claimable >> g.kind & 1):
            return False
    for which in range(2 if p.reads_indicators else 0):
        for at in range(b.shown[which]):
            kind = b.indicators[which][at]
            aside = b.kita if kind == p.set_aside else 0
            if not p.kinds >> kind & 1 or h.counts[kind] + shown_copies(b, kind) + aside > COPIES:
                return False
    if p.set_aside >= 0 and h.counts[p.set_aside] + b.kita > COPIES:
        return False
    for at in range(3 if p.has_red_fives else 0):
        if h.reds[at] + b.reds[at] > p.red_fives[at]:
            return False
    return not s.setting.demand_count or meets_demands(s)


cdef bint meets_demands(Scoring* s) noexcept:
    cdef Hand* h = &s.hand
    cdef int counted[COUNTABLES]
    cdef int at, total
    cdef word counts
    cdef Demand* demand
    memset(counted, 0, sizeof(counted))
    counted[<int>DECLARED], counted[<int>KITA] = h.declared_count, s.beside.kita
    counted[<int>BONUS_TILES] = count_bits(h.bonus)
    for at in range(h.declared_count):
        counted[<int>MELDS] += GROUPS[h.declared[at]].melded
        counted[<int>KONGS] += GROUPS[h.declared[at]].is_kong
    if h.winning >= 0:
        counted[<int>WINNING_TILES], counted[<int>WINNING_COPIES] = 1, h.counts[h.winning]
        counted[<int>CONCEALED_COPIES] = held(h, h.winning)
        counted[<int>INDICATORS] = shown_copies(&s.beside, h.winning)
        if h.winning == s.program.set_aside:
            counted[<int>INDICATORS] += s.beside.kita
    for at in range(s.setting.demand_count):
        demand = &s.setting.demands[at]
        counts, total = demand.counts, 0
        while counts:
            total += counted[lowest_bit(counts)]
            counts &= counts - 1
        if not demand.least <= total <= demand.most:
            return False
    return True


cdef bint may_have_another_shape(
    Scoring* s, const word* suits, word kinds, bint one_short
) noexcept:
    """Whether these concealed tiles, or one more, could have a shape that is not built in."""
    cdef Program* p = s.program
    cdef int sizes[SUITS]
    cdef int at
    cdef Group* g
    cdef word variety = ONE << count_bits(kinds) if p.fits[s.hand.size] else 0
    if p.fits[s.hand.size] & (variety | variety << one_short):
        return True
    if not p.outline_count:
        return False
    for at in range(SUITS):
        sizes[at] = tiles_in(suits[at])
    for at in range(s.hand.declared_count):
        g = &GROUPS[s.hand.declared[at]]
        kinds |= g.mask
        sizes[g.first // 9] += 3
    for at in range(p.outline_count):
        if fits_outline(&p.outlines[at], kinds, sizes, one_short):
            return True
    return False


cdef inline int tiles_in(word suit) noexcept:
    cdef int size = 0
    while suit:
        size, suit = size + (suit & 15), suit >> 4
    return size


cdef bint fits_outline(Outline* outline, word kinds, const int* sizes, bint one_short) noexcept:
    cdef int suit
    if kinds & ~outline.within or count_bits(outline.needs & ~kinds) > one_short:
        return False
    for suit in range(SUITS):
        if not outline.fewest[suit] - one_short <= sizes[suit] <= outline.most[suit]:
            return False
    return True
