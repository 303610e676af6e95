# A program as C structures, and the state of one call. `engine/program.py` says what each part is.

cdef enum:
    # Conditions. A `bits` condition is split into one for each word that it reads.
    BITS, COUNT, EACH, FIRST, ALL_OF, ANY_OF, NOT

cdef enum:
    ONLY_WAIT, ONLY_LIVE_WAIT, ONLY_PLACE, LAST_COPY_SHOWN, DORA, URA, SET_ASIDE, JOKERS, RED
    BONUS, FOURS, WINNING, HOLDING, WAITING, PLUGIN

cdef enum:
    STANDARD, SEVEN_PAIRS, THIRTEEN_ORPHANS, KNITTED_STRAIGHT, HONOURS_AND_KNITTED

cdef enum:
    # What a demand can count.
    DECLARED, MELDS, KONGS, WINNING_COPIES, CONCEALED_COPIES, INDICATORS, WINNING_TILES
    BONUS_TILES, KITA, COUNTABLES

cdef struct Condition:
    word mask, wanted
    # Masks the late measures that it reads.
    word late
    int kind, at, shift, most, size
    Condition* parts

# A test of one word, without which a clause is never met: (facts[at] & mask == wanted) != negated.
cdef struct Gate:
    word mask, wanted
    int at
    bint negated

cdef struct Clause:
    # Most conditions are a few tests of one word each: the clause's first gate, and these.
    Gate second, third
    # What else must be met, or NULL.
    Condition* rest
    # The part that says where it is met, if that can be in several places.
    Condition* lead
    word amount
    int first_match
    bint is_bar, is_contested

cdef struct Reach:
    word* matches
    word shapes
    int most
    bint implies

cdef struct Match:
    word amount
    # By the matches' indexes; NULL for none.
    word* removes
    word* implies
    Reach* limited
    int64_t parts
    int limited_size, tiers
    # The tier to which it raises a hand, or -1.
    int raises
    bint is_link

cdef struct Tier:
    word keep, winning, losing, shapes
    bint competes, single

cdef struct Measure:
    # `tiles` is by seat wind.
    word tiles[4]
    int kind, at, shift, most

cdef struct Shape:
    # For seven pairs, the classes of tiles that they may all be in.
    word pools[3]
    int kind, fact, number
    bint distinct

# Of one layout of a template: see layout.py.
cdef struct Outline:
    word needs, within
    int fewest[SUITS]
    int most[SUITS]

# Related sets as a tree. `following` has a bit for each set that may come next.
cdef struct Branch:
    word following[2]
    int* bits
    int size, first_child

cdef struct Program:
    int words, hand_size, set_aside, ordinary, losing_fact, losing_number
    word kinds, claimable
    uint8_t red_fives[3]
    uint8_t successor[KINDS]
    bint has_red_fives, reads_indicators, has_fishing, losers_four_is_kong, has_selections
    word* group_facts
    # By seat wind and round wind, the rows of the groups with winds.
    word* wind_facts
    Branch* branches
    int offsets[1 << MOST_DECLARED]
    Gate* gates
    Clause* clauses
    Match* matches
    Tier tiers[MOST_TIERS]
    Measure* measures
    Shape* shapes
    word early, of_flowers
    int clause_count, tier_count, shape_count
    # Shapes that are not built in. `fits` has a bit for each size and variety of a plugin's.
    Outline* outlines
    int outline_count
    word fits[MOST_GROUPS + 1]


cdef class Tables:
    """A program, the memory that it lies in, and the Python that it calls."""

    cdef Program program
    cdef Memory memory
    # Each measure's function, each match as a link, and the choices of links that are known.
    cdef list counters, links
    cdef object selections
    cdef dict choices


cdef struct Demand:
    # Masks what it counts.
    int counts, least, most

cdef struct SettingData:
    word* facts
    word* wind_facts
    Demand* demands
    int demand_count, seat_wind
    bint self_draw

cdef struct Hand:
    # Concealed tiles with the winning one: their packed counts, their kinds and their number.
    word suits[SUITS]
    word kinds, bonus
    uint8_t counts[KINDS]
    uint8_t reds[3]
    int size, winning, declared_count
    int declared[MOST_DECLARED]

# What lies beside the hand: the indicators of dora and of ura, the red fives among them, and kita.
cdef struct Beside:
    uint8_t indicators[2][5]
    uint8_t shown[2]
    uint8_t reds[3]
    int kita

cdef struct Scoring:
    Hand hand
    Beside beside
    Program* program
    SettingData* setting
    PyObject* tables
    PyObject* values
    # NULL where the hand was read straight from text.
    PyObject* hand_object
    PyObject* situation_object
    # The value of the best reading so far, which this owns.
    PyObject* best
    bint complete, undecided
    # Masks the late measures that are taken, and so are in `late`.
    word measured
    word shared[MOST_WORDS]
    word late[MOST_WORDS]


cdef inline int held(const Hand* hand, int kind) noexcept:
    return hand.suits[kind // 9] >> 4 * (kind % 9) & 15


cdef inline word one_of(int kind) noexcept:
    return ONE << 4 * (kind % 9)


cdef inline word* facts_of(Scoring* s, int number) noexcept:
    cdef int row = GROUPS[number].wind_row
    if row >= 0:
        return s.setting.wind_facts + row * s.program.words
    return s.program.group_facts + number * s.program.words
