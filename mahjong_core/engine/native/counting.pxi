# Which matches count, and what that is worth, as in `run/counting.py`. Masks here have a bit for
# each match present, the lowest bit for the first in the order of removal.

from mahjong_core.engine.run.counting import MOST_LINKS

cdef Py_ssize_t MOST_CHOICES_KEPT = 20_000
cdef int LINK_LIMIT = MOST_LINKS


cdef inline word among_present(const word* matches, Found* found, int after) noexcept:
    cdef word mask = 0
    cdef int at
    for at in range(after + 1, found.size if matches != NULL else 0):
        mask |= <word>has_bit(matches, found.present[at]) << at
    return mask


cdef word sift(Program* p, Found* found, word left_out, int shape) noexcept:
    """What the graph leaves. Only a counted match removes; `implies` alone is passed on."""
    cdef word gone = left_out, implied = 0, standing = 0, bit, more, reached
    cdef int at, index, taken
    cdef Match* match
    cdef Reach* reach
    for at in range(found.size):
        match, bit = &p.matches[found.present[at]], ONE << at
        if not gone & bit:
            standing |= bit
            gone |= among_present(match.removes, found, at)
        elif not implied & bit:
            continue
        more = among_present(match.implies, found, at)
        gone, implied = gone | more, implied | more
        for index in range(match.limited_size):
            reach = &match.limited[index]
            if not (reach.shapes >> shape & 1 and (standing & bit or reach.implies)):
                continue
            reached, taken = among_present(reach.matches, found, at) & ~gone, 0
            while reached and taken < reach.most:
                more = ONE << lowest_bit(reached)
                reached, taken, gone = reached ^ more, taken + 1, gone | more
                implied |= more if reach.implies else 0
    return standing


cdef int count_under(Scoring* s, Found* found, word standing, int index, bint lost) except -1:
    """Values the standing matches under one tier, and keeps that if it is the best so far."""
    cdef Tier* tier = &s.program.tiers[index]
    cdef word tally = (found.tally & tier.keep) + (tier.losing if lost else tier.winning)
    cdef Match* match
    cdef Match* dearest = NULL
    while standing:
        match = &s.program.matches[found.present[lowest_bit(standing)]]
        standing &= standing - 1
        if tier.single and match.raises == index:
            if dearest == NULL or match.parts > dearest.parts:
                dearest = match
        elif match.tiers >> index & 1:
            tally += match.amount
    if dearest != NULL:
        tally += dearest.amount
    value = (<Values>s.values).of(tally)
    if s.best == NULL or (s.best != <PyObject*>value and ranks_higher(value, <object>s.best)):
        Py_INCREF(value)
        Py_XDECREF(s.best)
        s.best = <PyObject*>value
    return 0


cdef inline bint ranks_higher(value, other) except -1:
    return PyObject_RichCompareBool(
        part_of_value(value, RANK_AT, "rank"), part_of_value(other, RANK_AT, "rank"), Py_GT
    )


cdef int count_choice(Scoring* s, Found* found, word left_out, int shape) except -1:
    """The highest tier matched, and those above it that compete."""
    cdef Program* p = s.program
    cdef word standing = sift(p, found, left_out, shape), rest = standing, reached = 0
    cdef int top = p.ordinary, index
    cdef bint has_rivals = False, lost = shape == p.losing_number
    while rest:
        index = p.matches[found.present[lowest_bit(rest)]].raises
        reached |= ONE << index if index >= 0 else 0
        rest &= rest - 1
    while reached:
        index = highest_bit(reached)
        reached ^= ONE << index
        if not p.tiers[index].competes:
            top = index
            break
        count_under(s, found, standing, index, lost)
        has_rivals = True
    if not has_rivals or p.tiers[top].shapes >> shape & 1:
        count_under(s, found, standing, top, lost)
    return 0


cdef int count(Scoring* s, Found* found, int shape) except -1:
    """Each legal choice of links."""
    cdef int16_t links[MOST_PRESENT]
    cdef int places[MOST_PRESENT]
    cdef int size = 0, at
    cdef word unchosen, left_out
    for at in range(found.size if s.program.has_selections else 0):
        if s.program.matches[found.present[at]].is_link:
            links[size], places[size] = found.present[at], at
            size += 1
    if size < 2:
        return count_choice(s, found, 0, shape)
    if size > LINK_LIMIT:
        s.undecided = True
        return 0
    for choice in choices_of(<Tables>s.tables, links, size):
        unchosen, left_out = choice, 0
        while unchosen:
            left_out |= ONE << places[lowest_bit(unchosen)]
            unchosen &= unchosen - 1
        count_choice(s, found, left_out, shape)
    return 0


cdef list choices_of(Tables tables, int16_t* links, int size):
    """For each choice that the ruleset allows, a mask of the links that it leaves out."""
    key = PyBytes_FromStringAndSize(<char*>links, size * sizeof(int16_t))
    cdef PyObject* known = PyDict_GetItem(tables.choices, key)
    if known != NULL:
        return <list>known
    cdef int at
    cdef word unchosen
    cdef list choices = []
    for chosen in tables.selections([tables.links[links[at]] for at in range(size)]):
        unchosen = (ONE << size) - 1
        for index in chosen:
            unchosen &= ~(ONE << <int>range(size)[index])
        choices.append(unchosen)
    if len(tables.choices) >= MOST_CHOICES_KEPT:
        tables.choices.clear()
    tables.choices[key] = choices
    return choices
