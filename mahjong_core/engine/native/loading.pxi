# From a program to the kernel's tables.

from itertools import combinations

from mahjong_core.engine.native import layout
from mahjong_core.engine.program import LOSING_SHAPE
from mahjong_core.model.tile_classes import SEATED, as_seated
from mahjong_core.model.tiles import FIRST_RED

CONDITIONS = {
    "bits": BITS, "count": COUNT, "each": EACH, "first": FIRST, "all": ALL_OF, "any": ANY_OF,
    "not": NOT,
}
MEASURES = {
    "only-wait": ONLY_WAIT, "only-live-wait": ONLY_LIVE_WAIT, "only-place": ONLY_PLACE,
    "last-copy-shown": LAST_COPY_SHOWN, "dora": DORA, "ura": URA, "set-aside": SET_ASIDE,
    "jokers": JOKERS, "red": RED, "bonus": BONUS, "fours": FOURS, "winning": WINNING,
    "holding": HOLDING, "waiting": WAITING, "plugin": PLUGIN,
}
BUILT_IN_SHAPES = {
    "standard": STANDARD, "seven-pairs": SEVEN_PAIRS, "thirteen-orphans": THIRTEEN_ORPHANS,
    "knitted-straight": KNITTED_STRAIGHT, "honours-and-knitted": HONOURS_AND_KNITTED,
}


cdef Tables load_tables(scorer):
    program = scorer.program
    cdef Tables tables = Tables.__new__(Tables)
    cdef Program* p = &tables.program
    tables.memory, tables.choices, tables.selections = Memory(), {}, scorer.code.selections
    p.words = program.facts_width // 64 + 1
    if (
        p.words > MOST_WORDS
        or program.first_match > 64
        or len(program.matches) > MOST_MATCHES
        or len(program.measures) > MOST_MEASURES
        or len(program.shape_facts) > MOST_SHAPES
        or len(program.tiers) > MOST_TIERS
        or program.sets > MOST_DECLARED
    ):
        raise TooLarge
    shape_numbers = {name: number for number, name in enumerate(program.shape_facts)}
    load_tile_set(p, program)
    load_group_facts(tables, program)
    load_relations(tables, program)
    load_measures(tables, scorer)
    load_clauses(tables, program)
    load_matches(tables, program, shape_numbers)
    load_shapes(tables, scorer, shape_numbers)
    return tables


cdef int load_tile_set(Program* p, program) except -1:
    p.hand_size, p.kinds = 3 * program.sets + 2, program.tile_set.kinds
    p.set_aside = -1 if program.set_aside is None else program.set_aside
    p.claimable = mask_by(program.melds, GROUP_KINDS)
    p.has_red_fives = bool(program.tile_set.red_fives)
    for suit in range(3):
        p.red_fives[suit] = min(program.tile_set.red_fives.count(FIRST_RED + suit), COPIES)
    for kind, after in enumerate(program.tile_set.successors()):
        p.successor[kind] = after
    p.has_fishing, p.losers_four_is_kong = bool(program.fishing), program.losers_four_is_kong
    return 0


cdef word mask_by(names, dict numbers) except? 0:
    return sum({1 << numbers[name] for name in names if name in numbers})


cdef int load_group_facts(Tables tables, program) except -1:
    cdef Program* p = &tables.program
    cdef int rows = WITH_WINDS * p.words, winds, number
    p.group_facts = <word*>tables.memory.take(COMMON * p.words, sizeof(word))
    p.wind_facts = <word*>tables.memory.take(16 * rows, sizeof(word))
    seated = [one for one in program.counters if layout.classes_of(one.test) & SEATED]
    for counter in program.counters:
        if counter not in seated:
            count_groups(p, counter, 0, p.group_facts, False)
    for winds in range(16):
        for number in range(COMMON):
            if GROUPS[number].wind_row >= 0:
                memcpy(
                    p.wind_facts + winds * rows + GROUPS[number].wind_row * p.words,
                    p.group_facts + number * p.words,
                    p.words * sizeof(word),
                )
        for counter in seated:
            count_groups(p, counter, winds, p.wind_facts + winds * rows, True)
    for counter in seated:  # for the groups without winds, any seat will do
        count_groups(p, counter, 0, p.group_facts, False)
    return 0


cdef int count_groups(Program* p, counter, int winds, word* table, bint wind_rows) except -1:
    """Adds one counter to the row of each group that passes its test."""
    test, field, tiles = counter
    classes = [as_seated(one, winds // 4, winds % 4) for one in test[1:5]]
    cdef word within = classes[0], touching = classes[1], avoiding = classes[2], beyond = classes[3]
    cdef word kinds = mask_by(test.kinds, GROUP_KINDS) if test.kinds else ~<word>0
    cdef word waits = mask_by(test.waits, WAITS) if test.waits else ~<word>0
    cdef int shift = field.shift, number, row
    cdef int state = ("any", "melded", "declared", "exposed", "concealed").index(test.state)
    cdef bint is_list = bool(tiles)
    cdef Group* g
    if not is_list:
        require_one_word(field)
    for number in range(COMMON):
        g = &GROUPS[number]
        row = g.wind_row if wind_rows else number
        if row < 0 or not (kinds >> g.kind & 1 and waits >> g.wait & 1):
            continue
        if (within and g.mask & ~within) or (touching and not g.mask & touching):
            continue
        if g.mask & avoiding or (beyond and not g.mask & ~beyond):
            continue
        if (state == 1 and not g.melded) or (state == 2 and not g.declared):
            continue
        if (state == 3 and not g.exposed) or (state == 4 and g.exposed):
            continue
        if is_list:
            set_bit(table + row * p.words, shift + tiles.index(g.first))
        else:
            table[row * p.words + (shift >> 6)] += ONE << (shift & 63)
    return 0


cdef int require_one_word(field) except -1:
    if field.shift % 64 + field.width > 64:
        raise TooLarge
    return 0


cdef int load_relations(Tables tables, program) except -1:
    cdef Program* p = &tables.program
    cdef Branch* branch
    cdef list branches = layout.relation_tree(program)
    p.branches = <Branch*>tables.memory.take(len(branches), sizeof(Branch))
    cdef int* bits = <int*>tables.memory.take(sum([len(one[0]) for one in branches]), sizeof(int))
    for at, (own, following, first_child) in enumerate(branches):
        branch = &p.branches[<int>at]
        branch.bits, branch.size, branch.first_child = bits, len(own), first_child
        for bit in own:
            bits[0] = bit
            bits += 1
        for number in following:
            set_bit(branch.following, number)
    for size in range(program.sets + 1):
        for offset, chosen in enumerate(combinations(range(program.sets), size)):
            p.offsets[sum([1 << at for at in chosen])] = offset
    return 0


cdef int load_measures(Tables tables, scorer) except -1:
    cdef Program* p = &tables.program
    cdef Measure* m
    p.measures = <Measure*>tables.memory.take(len(scorer.measures), sizeof(Measure))
    tables.counters = [measure.count for measure in scorer.measures]
    for at, (count, field) in enumerate(scorer.program.measures):
        require_one_word(field)
        m = &p.measures[<int>at]
        m.kind = MEASURES[count.name if count.kind == "indicated" else count.kind]
        m.at, m.shift, m.most = field.shift // 64, field.shift % 64, count.most
        for wind in range(4):
            m.tiles[wind] = as_seated(count.tiles, wind, 0) if m.kind == BONUS else count.tiles
        if not count.late:
            p.early |= ONE << <int>at
        if count.reads == "flowers":
            p.of_flowers |= ONE << <int>at
        p.reads_indicators |= count.reads == "dora"
    return 0


cdef int load_clauses(Tables tables, program) except -1:
    cdef Program* p = &tables.program
    cdef Clause* c
    p.clause_count = len(program.clauses)
    p.clauses = <Clause*>tables.memory.take(p.clause_count, sizeof(Clause))
    p.gates = <Gate*>tables.memory.take(p.clause_count, sizeof(Gate))
    splitter = layout.WordSplitter(program)
    for at, clause in enumerate(program.clauses):
        c = &p.clauses[<int>at]
        gates, rest = splitter.gates(splitter.split(clause.condition), 3)
        p.gates[<int>at], c.second, c.third = [gate._asdict() for gate in gates]
        c.rest = new_condition(tables.memory, rest)
        c.lead = new_condition(tables.memory, splitter.lead(clause.condition))
        c.amount, c.first_match = clause.amount, clause.shift - program.first_match
        c.is_bar, c.is_contested = bool(clause.bar), program.contested >> clause.shift & 1
    return 0


cdef Condition* new_condition(Memory memory, condition) except? NULL:
    if condition is None:
        return NULL
    cdef Condition* c = <Condition*>memory.take(1, sizeof(Condition))
    load_condition(memory, c, condition)
    return c


cdef int load_condition(Memory memory, Condition* c, condition) except -1:
    kind, c.at, c.mask, c.wanted, c.shift, c.most, c.late, parts = condition
    c.kind, c.size = CONDITIONS[kind], len(parts)
    if parts:
        c.parts = <Condition*>memory.take(c.size, sizeof(Condition))
        for at, part in enumerate(parts):
            load_condition(memory, &c.parts[<int>at], part)
    return 0


cdef int load_matches(Tables tables, program, dict shape_numbers) except -1:
    cdef Program* p = &tables.program
    cdef Memory memory = tables.memory
    cdef int size = len(program.matches) // 64 + 1
    cdef Match* m
    cdef Reach* r
    cdef Tier* t
    first = program.first_match
    p.matches = <Match*>memory.take(len(program.matches), sizeof(Match))
    p.has_selections = tables.selections is not None
    tables.links = [(match.pattern, match.place) for match in program.matches]
    for at, match in enumerate(program.matches):
        m = &p.matches[<int>at]
        m.amount, m.parts, m.tiers = match.amount, match.parts, match.tiers
        m.raises = match.tier if match.bit & program.tiers[match.tier].members else -1
        m.is_link = bool(match.bit & program.links)
        if match.removes:
            m.removes = memory.words_of(match.removes >> first, size)
        if match.implies:
            m.implies = memory.words_of(match.implies >> first, size)
        if match.limited:
            m.limited_size = len(match.limited)
            m.limited = r = <Reach*>memory.take(m.limited_size, sizeof(Reach))
            for reach in match.limited:
                r.matches, r.implies = memory.words_of(reach.matches >> first, size), reach.implies
                r.shapes = mask_by(reach.shapes, shape_numbers) if reach.shapes else ~<word>0
                r.most = min(reach.most or MOST_PRESENT, MOST_PRESENT)
                r += 1
    p.tier_count, p.ordinary = len(program.tiers), program.ordinary
    for tier in program.tiers:
        t = &p.tiers[<int>tier.index]
        t.keep, t.winning, t.losing = tier.keep, tier.winning, tier.losing
        t.competes, t.single = tier.competes, tier.single
        t.shapes = mask_by(tier.shapes, shape_numbers) if tier.shapes else ~<word>0
    return 0


cdef int load_shapes(Tables tables, scorer, dict shape_numbers) except -1:
    cdef Program* p = &tables.program
    cdef Shape* shape
    facts, found = scorer.program.shape_facts, layout.sort_shapes(scorer)
    p.losing_fact = facts[LOSING_SHAPE].bit_length() - 1
    p.losing_number = shape_numbers[LOSING_SHAPE]
    p.shape_count = len(found.built_in)
    p.shapes = <Shape*>tables.memory.take(p.shape_count, sizeof(Shape))
    for at, (name, distinct, pools) in enumerate(found.built_in):
        shape = &p.shapes[<int>at]
        shape.kind, shape.number = BUILT_IN_SHAPES[name], shape_numbers[name]
        shape.fact, shape.distinct = facts[name].bit_length() - 1, distinct
        for index, pool in enumerate(pools):
            shape.pools[<int>index] = pool
    p.outline_count = len(found.outlines)
    p.outlines = <Outline*>tables.memory.take(p.outline_count, sizeof(Outline))
    for at, outline in enumerate(found.outlines):
        p.outlines[<int>at] = outline._asdict()
    for size, variety in found.fitting:
        p.fits[<int>size] |= ONE << <int>variety
    return 0
