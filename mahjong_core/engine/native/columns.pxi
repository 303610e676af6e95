# Whole columns of cases, with no Python object made for a row. See `formats/columns.py`.

cdef enum:
    COMPLETE, NO_SHAPE, NO_WINNING_TILE

cdef struct Row:
    Beside beside
    # Borrowed, or NULL for a row that is left to Python.
    PyObject* setting


cdef dict read_rows(Settings settings, list sources, situation_of, Row* rows, Py_ssize_t size):
    """Returns the settings by their keys, which must be kept for as long as the rows."""
    cdef list readers = [ColumnReader(*source) for source in sources]
    cdef dict by_key = {}
    cdef Py_ssize_t row
    cdef PyObject* setting
    cdef int64_t key
    for row in range(size):
        key = read_row(readers, row, &rows[row].beside)
        if key != UNREAD:
            boxed = <object>key
            setting = PyDict_GetItem(by_key, boxed)
            if setting == NULL:
                learnt = by_key[boxed] = setting_or_none(settings, situation_of(boxed))
                setting = <PyObject*>learnt
            if setting != <PyObject*>None:
                rows[row].setting = setting
    return by_key


cdef object setting_or_none(Settings settings, situation):
    try:
        return None if situation is None else settings.of(situation)
    except ValueError:  # the Python engine will say why
        return None


cdef list value_rows(Settings settings, list hands, list sources, situation_of, outcome_of):
    cdef Py_ssize_t size = len(hands), row
    cdef Memory memory = Memory()
    cdef Row* rows = <Row*>memory.take(size, sizeof(Row))
    cdef dict kept = read_rows(settings, sources, situation_of, rows, size), known
    cdef list outcomes = [None] * size, by_state = [{}, {}, {}]
    cdef Scoring s
    cdef int state
    s.hand_object = s.situation_object = NULL
    for row in range(size):
        if row + 1 < len(hands):
            fetch(<PyObject*>hands[row + 1])
        if rows[row].setting == NULL or not read_text(cell_at(hands, row), &s.hand):
            continue
        s.beside = rows[row].beside
        state = NO_WINNING_TILE if s.hand.winning < 0 else NO_SHAPE
        value = best_value(settings.tables, <Setting>rows[row].setting, &s)
        if value is None:
            continue
        state = COMPLETE if s.complete else state
        known = by_state[state]
        outcome = known.get(value)
        if outcome is None:
            outcome = known[value] = outcome_of(value, state)
        outcomes[row] = outcome
    kept.clear()
    return outcomes
