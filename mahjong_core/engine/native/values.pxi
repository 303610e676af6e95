# From a packed tally to its value. The ruleset's valuation is asked once for each.

from mahjong_core.model.value import Tally

cdef enum:
    RECENT_BITS = 11
    MOST_COLUMNS = 64

cdef object TALLY = Tally
cdef Py_ssize_t QUALIFYING_AT = offset_of(TALLY, "qualifying")
cdef Py_ssize_t BONUSES_AT = offset_of(TALLY, "bonus")
cdef Py_ssize_t TIER_AT = offset_of(TALLY, "tier")
cdef Py_ssize_t COMPLETE_AT = offset_of(TALLY, "complete")
cdef Py_ssize_t DEALER_AT = offset_of(TALLY, "dealer")
cdef Py_ssize_t SELF_DRAW_AT = offset_of(TALLY, "self_draw")
cdef Py_ssize_t MOST_VALUES = 20_000
cdef word SCATTER = 0x9E3779B97F4A7C15ULL

cdef struct Column:
    word mask
    int shift
    bint bonus

cdef struct Recent:
    word tally
    # Borrowed from `Values.known`, or NULL.
    PyObject* value


@cython.final
@cython.no_gc_clear
cdef class Values:
    """Those of a dealer or of another seat, by self-draw or not."""

    cdef dict known, zeros
    cdef object valuation, dealer, self_draw
    cdef list units, tiers
    cdef int header_shift
    cdef Column columns[MOST_COLUMNS]
    # By a hash of the tally. It spares making an integer and searching the dict.
    cdef Recent recent[1 << RECENT_BITS]

    def __cinit__(self, scorer, bint dealer, bint self_draw):
        program = scorer.program
        if len(program.columns) > MOST_COLUMNS:
            raise TooLarge
        self.valuation, self.dealer, self.self_draw = scorer.code.value, dealer, self_draw
        self.known, self.zeros = {}, dict.fromkeys(program.units, 0)
        self.tiers, self.header_shift = list(program.tier_ids), program.header_shift
        self.units = [column.unit for column in program.columns]
        for at in range(len(self.units)):
            self.columns[at] = program.columns[at]._asdict()

    cdef inline object of(self, word tally):
        cdef Recent* recent = &self.recent[tally * SCATTER >> 64 - RECENT_BITS]
        if recent.value != NULL and recent.tally == tally:
            return <object>recent.value
        key = <object>tally
        value = self.known.get(key)
        if value is None:
            value = self.valuation(self.unpacked(tally))
            if len(self.known) >= MOST_VALUES:
                memset(self.recent, 0, sizeof(self.recent))
                self.known = {}
            value = self.known.setdefault(key, value)  # another thread may have been first
        recent.tally, recent.value = tally, <PyObject*>value
        return value

    cdef object unpacked(self, word packed):
        cdef dict qualifying = self.zeros.copy(), bonuses = self.zeros.copy(), sums
        cdef word amount, header = packed >> self.header_shift
        cdef Py_ssize_t at
        for at in range(len(self.units)):
            amount = packed >> self.columns[at].shift & self.columns[at].mask
            if amount:
                sums = bonuses if self.columns[at].bonus else qualifying
                sums[self.units[at]] += amount
        with cython.boundscheck(True):
            tier = self.tiers[<Py_ssize_t>(header >> 1)]
        tally = allocate(TALLY)
        fill_slot(tally, QUALIFYING_AT, qualifying)
        fill_slot(tally, BONUSES_AT, bonuses)
        fill_slot(tally, TIER_AT, tier)
        fill_slot(tally, COMPLETE_AT, header & 1 == 1)
        fill_slot(tally, DEALER_AT, self.dealer)
        fill_slot(tally, SELF_DRAW_AT, self.self_draw)
        return tally
