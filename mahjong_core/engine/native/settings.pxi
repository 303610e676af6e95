# What follows from a situation alone. Python checks each situation once.

COUNTED = {
    "declared": DECLARED, "melds": MELDS, "kongs": KONGS, "copies": WINNING_COPIES,
    "concealed-copies": CONCEALED_COPIES, "indicators": INDICATORS,
    "winning-tiles": WINNING_TILES, "bonus-tiles": BONUS_TILES, "kita": KITA,
}
cdef Py_ssize_t MOST_SETTINGS = 20_000


@cython.final
cdef class Setting:
    cdef SettingData data
    cdef Memory memory
    cdef Values values


@cython.final
cdef class Settings:
    cdef object scorer
    cdef Tables tables
    cdef dict known, values

    def __cinit__(self, scorer, Tables tables not None):
        self.scorer, self.tables, self.known = scorer, tables, {}
        ways = [(dealer, drawn) for dealer in (False, True) for drawn in (False, True)]
        self.values = {way: Values(scorer, *way) for way in ways}

    cdef inline Setting of(self, situation):
        """Raises for a situation that cannot be."""
        key = slot(situation, KEY_AT) if type(situation) is SITUATION else situation.key
        cdef PyObject* found = PyDict_GetItem(self.known, key)
        return self.learn(key, situation) if found == NULL else <Setting>found

    cdef Setting learn(self, key, situation):
        cdef Program* p = &self.tables.program
        cdef Setting setting = Setting.__new__(Setting)
        cdef SettingData* data = &setting.data
        cdef list demands = self.scorer.admission.of_situation(situation)
        cdef int at, seat_wind, round_wind
        seat_wind, round_wind = self.scorer.winds(situation)
        setting.memory = Memory()
        setting.values = self.values[situation.seat == "E", bool(situation.self_draw)]
        data.facts = setting.memory.words_of(self.scorer.facts_of_situation(situation), p.words)
        data.seat_wind, data.self_draw = seat_wind & 3, situation.self_draw
        cdef int winds = 4 * data.seat_wind + (round_wind & 3)
        data.wind_facts = p.wind_facts + winds * WITH_WINDS * p.words
        data.demand_count = len(demands)
        data.demands = <Demand*>setting.memory.take(data.demand_count, sizeof(Demand))
        for at in range(data.demand_count):
            counts, data.demands[at].least, data.demands[at].most, _ = demands[at][0]
            data.demands[at].counts = sum([1 << COUNTED[name] for name in counts])
        if len(self.known) >= MOST_SETTINGS:
            self.known.clear()
        self.known[key] = setting
        return setting
