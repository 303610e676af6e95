# From the groups of an arrangement to its related sets, and from its facts to its matches.

cdef struct Found:
    # The contested matches, by index, each before those that it can remove.
    int16_t present[MOST_PRESENT]
    int size
    # The prices of the others, packed.
    word tally
    bint barred


cdef void add_relations(Scoring* s, const int* split, int size, word* facts) noexcept:
    cdef int16_t sets[MOST_GROUPS + MOST_DECLARED]
    cdef int count = 0, at, place
    cdef int16_t listed
    for at in range(size + s.hand.declared_count):
        listed = GROUPS[split[at] if at < size else s.hand.declared[at - size]].listed
        if listed >= 0:
            place = count
            while place and sets[place - 1] > listed:
                sets[place] = sets[place - 1]
                place -= 1
            sets[place] = listed
            count += 1
    follow(s.program, s.program.branches, sets, 0, count, 0, facts)


cdef void follow(
    Program* p, Branch* branch, int16_t* sets, int start, int count, int chows, word* facts
) noexcept:
    """Extends the sets that led to this branch by each later one. `chows` masks their places."""
    cdef int at, number, index, chosen
    cdef Branch* child
    for at in range(start, count):
        number = sets[at]
        if not has_bit(branch.following, number):
            continue
        index = count_bits(branch.following[number >> 6] & (ONE << (number & 63)) - 1)
        if number >= 64:
            index += count_bits(branch.following[0])
        child = &p.branches[branch.first_child + index]
        chosen = chows | 1 << at if number < EAST else chows
        for index in range(child.size):
            set_bit(facts, child.bits[index] + p.offsets[chosen])
        if child.following[0] | child.following[1]:
            follow(p, child, sets, at + 1, count, chosen, facts)


cdef inline int word_for(Scoring* s, Condition* c, const word* facts, word* found) except -1:
    """The word that a test reads, with the late measures that it needs."""
    found[0] = facts[c.at]
    if c.late:
        if not s.measured:
            memset(s.late, 0, s.program.words * sizeof(word))
        take_measures(s, c.late & ~s.measured, s.late)
        s.measured |= c.late
        found[0] += s.late[c.at]
    return 0


cdef bint is_met(Scoring* s, Condition* c, const word* facts) except -1:
    cdef word read
    cdef int at
    cdef Condition* part
    cdef bint met
    if c.kind == BITS:
        word_for(s, c, facts, &read)
        return read & c.mask == c.wanted
    for at in range(c.size):
        part = &c.parts[at]
        if part.kind == BITS and not part.late:
            met = facts[part.at] & part.mask == part.wanted
        else:
            met = is_met(s, part, facts)
        if met != (c.kind == ALL_OF):
            return c.kind == ANY_OF
    return c.kind != ANY_OF


cdef inline void add_match(Scoring* s, Found* found, Clause* clause, int index) noexcept:
    if not clause.is_contested:
        found.tally += clause.amount
    elif found.size == MOST_PRESENT:
        s.undecided = True
    else:
        found.present[found.size] = clause.first_match + index
        found.size += 1


cdef int add_matches(Scoring* s, Found* found, Clause* clause, const word* facts) except -1:
    """Those of a clause that is met, the highest first."""
    cdef Condition* lead = clause.lead
    cdef word read
    cdef int at, bit, last = 0
    if lead == NULL:
        add_match(s, found, clause, 0)
    elif lead.kind == COUNT:
        word_for(s, lead, facts, &read)
        for at in range(<int>min((read & lead.mask) >> (lead.shift & 63), <word>lead.most), 0, -1):
            add_match(s, found, clause, at - 1)
    else:
        for at in range((lead.shift + lead.most - 1) >> 6, lead.at - 1, -1):
            read = facts[at] & lead.mask if at == lead.at else facts[at]
            while read:
                bit = highest_bit(read)
                read ^= ONE << bit
                if 64 * at + bit - lead.shift < lead.most:
                    last = 64 * at + bit - lead.shift
                    if lead.kind == EACH:
                        add_match(s, found, clause, last)
        if lead.kind == FIRST:
            add_match(s, found, clause, last)
    return 0


cdef inline bint passes(Gate* gate, const word* facts) noexcept:
    return (facts[gate.at] & gate.mask == gate.wanted) ^ gate.negated


cdef int find_matches(Scoring* s, const word* facts, Found* found) except -1:
    cdef Program* p = s.program
    cdef int first = (p.clause_count - 1) & ~63, at
    cdef word passed
    cdef Clause* clause
    found.size, found.tally, found.barred = 0, 0, False
    while first >= 0:
        # Trying the gates of 64 clauses takes no branch that could be mispredicted.
        passed = 0
        for at in range(min(p.clause_count - first, 64) - 1, -1, -1):
            passed = passed + passed + passes(&p.gates[first + at], facts)
        while passed:
            at = highest_bit(passed)
            passed ^= ONE << at
            clause = &p.clauses[first + at]
            if not passes(&clause.second, facts) & passes(&clause.third, facts):
                continue
            if clause.rest != NULL and not is_met(s, clause.rest, facts):
                continue
            if clause.is_bar:
                found.barred = True
            else:
                add_matches(s, found, clause, facts)
        first -= 64
    return 0
