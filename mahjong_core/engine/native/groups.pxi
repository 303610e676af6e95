# The groups that every ruleset knows, by their numbers.

from mahjong_core.engine.program import FIRST_SET, SET_LIST_OF
from mahjong_core.model import groups as model

cdef enum:
    KINDS = 34
    EAST = 27
    COPIES = 4
    SUITS = 4
    MOST_DECLARED = 5
    MOST_GROUPS = 17
    MOST_COMMON = 1024
    # Listed sets are numbered chows first, then pungs, then pairs.
    LISTED_SETS = 3 * EAST

GROUP_KINDS = {"chow": 0, "pung": 1, "kong": 2, "pair": 3, "single": 4, "knitted": 5}
WAITS = {"": 0, "two-sided": 1, "edge": 2, "closed": 3, "pair": 4, "pung": 5, "other": 6}

cdef struct Group:
    word mask
    uint8_t kind, wait, size, first, step
    uint8_t melded, exposed, declared, is_kong
    # Its number in a set list, and its row among the groups with winds; or -1.
    int16_t listed, wind_row
    # By self-draw and by the winning tile's place in it, the group as that tile completed it.
    int16_t won[2][3]

cdef Group GROUPS[MOST_COMMON]
cdef int COMMON = 0, WITH_WINDS = 0
cdef int16_t CHOW_OF[KINDS]
cdef int16_t KNITTED_OF[KINDS]
# By number of copies and by kind: a single, a pair, a pung, a concealed kong.
cdef int16_t ALIKE[COPIES + 1][KINDS]
cdef int16_t EXPOSED_CHOW[KINDS]
cdef int16_t EXPOSED_ALIKE[COPIES + 1][KINDS]
cdef word WIND_TILES = <word>0xF << EAST
cdef word HONOURS = <word>0x7F << EAST
cdef word MAJORS = HONOURS | 0x101 | 0x101 << 9 | <word>0x101 << 18
cdef word ALL_KINDS = (ONE << KINDS) - 1


cdef int load_group(group) except -1:
    global COMMON, WITH_WINDS
    cdef int number = group.number
    if number >= MOST_COMMON:
        raise ImportError("the common groups must be the first that are made")
    cdef Group* g = &GROUPS[number]
    cdef tuple tiles = group.tiles
    kind = group.kind
    COMMON = max(COMMON, number + 1)
    g.mask, g.kind, g.wait = group.mask, GROUP_KINDS[kind], WAITS[group.wait]
    g.size, g.first = len(tiles), tiles[0]
    g.step = tiles[1] - tiles[0] if g.size > 1 else 0
    g.melded, g.exposed, g.is_kong = group.melded, group.exposed, kind == "kong"
    g.declared = g.melded or g.is_kong
    g.listed = g.wind_row = -1
    if kind in SET_LIST_OF and g.first < EAST:
        g.listed = FIRST_SET[SET_LIST_OF[kind]] + g.first
    if g.mask & WIND_TILES:
        g.wind_row = WITH_WINDS
        WITH_WINDS += 1
    for drawn, forms in enumerate((group.claimed, group.drawn)):
        for place, form in enumerate(forms.values()):
            g.won[drawn][place] = form.number
            load_group(form)
    if g.wait:
        return 0
    if kind == "knitted":
        KNITTED_OF[g.first] = number
    elif kind == "chow" and g.melded:
        EXPOSED_CHOW[g.first] = number
    elif kind == "chow":
        CHOW_OF[g.first] = number
    elif g.melded:
        EXPOSED_ALIKE[g.size][g.first] = number
    else:
        ALIKE[g.size][g.first] = number
    return 0


cdef inline int won_form(int number, int winning, bint drawn) noexcept:
    cdef Group* g = &GROUPS[number]
    return g.won[drawn][(winning - g.first) // g.step if g.step else 0]


for _group in model.COMMON_GROUPS:
    load_group(_group)
