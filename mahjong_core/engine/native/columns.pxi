# Whole columns of cases, with no Python object made for a row. See `formats/columns.py`.

from libc.math cimport isnan

cdef enum:
    # What a column's codes are for: bits of the setting's key, the indicators, or kita.
    OF_SETTING, OF_DORA, OF_URA, OF_KITA

cdef enum:
    COMPLETE, NO_SHAPE, NO_WINNING_TILE

ROLES = {"setting": OF_SETTING, "dora": OF_DORA, "ura": OF_URA, "kita": OF_KITA}
cdef int64_t UNREAD = -1


@cython.final
cdef class ColumnReader:
    """Turns each cell into a code, asking `code_of` once for each different value."""

    cdef list cells
    cdef int role
    cdef object code_of
    cdef dict known
    # Python takes True for 1, and a case does not.
    cdef dict known_truths

    def __cinit__(self, role, list cells not None, code_of):
        self.role, self.cells, self.code_of = ROLES[role], list(cells), code_of
        self.known, self.known_truths = {}, {}

    cdef inline int64_t code(self, Py_ssize_t row) except? -2:
        cell = self.cells[row]
        key = cell
        if type(cell) is list:
            key = tuple(<list>cell)
        elif type(cell) is float and isnan(<double>cell):
            key = None
        cdef dict known = self.known_truths if type(cell) is bool else self.known
        cdef PyObject* found = PyDict_GetItem(known, key)
        if found != NULL:
            return <object>found
        code = self.code_of(cell)
        try:
            known[key] = code
        except TypeError:  # an array or a mapping, which has to be read each time
            pass
        return code


cdef inline bint unpack_indicators(word code, Beside* b, int which) noexcept:
    """Three bits for each suit's red fives, then six for each kind plus one."""
    cdef int suit
    for suit in range(3):
        b.reds[suit] += code & 7
        code >>= 3
    b.shown[which] = 0
    while code:
        if b.shown[which] == 5 or not 0 < code & 63 <= KINDS:
            return False
        b.indicators[which][b.shown[which]] = (code & 63) - 1
        b.shown[which] += 1
        code >>= 6
    return True


cdef int64_t read_row(list readers, Py_ssize_t row, Beside* b) except? -2:
    """Fills in what lies beside the hand, and returns the key of the row's setting."""
    cdef int64_t key = 0, code
    cdef ColumnReader reader
    memset(b, 0, sizeof(Beside))
    for reader in readers:
        code = reader.code(row)
        if code < 0:
            return UNREAD
        if reader.role == OF_SETTING:
            key |= code
        elif reader.role == OF_KITA:
            b.kita = min(code, COPIES + 1)
        elif not unpack_indicators(code, b, reader.role == OF_URA):
            return UNREAD
    return key


cdef list fill_columns(Settings settings, list hands, list sources, situation_of, outcome_of, list columns):
    cdef list rows = list(hands), left = [], column
    cdef list readers = [ColumnReader(*source) for source in sources]
    cdef dict by_key = {}
    cdef list outcomes = [{}, {}, {}]
    cdef Scoring s
    cdef Py_ssize_t row, at
    cdef int64_t key
    cdef int state
    cdef tuple outcome
    cdef PyObject* known
    if any(len((<ColumnReader>reader).cells) != len(rows) for reader in readers):
        raise ValueError("the columns differ in length")
    s.situation_object = NULL
    for row in range(len(rows)):
        value = None
        key = read_row(readers, row, &s.beside)
        if key >= 0 and read_text(rows[row], &s.hand):
            boxed = <object>key
            known = PyDict_GetItem(by_key, boxed)
            if known == NULL:
                by_key[boxed] = setting = setting_or_none(settings, situation_of(boxed))
            else:
                setting = <object>known
            state = NO_WINNING_TILE if s.hand.winning < 0 else NO_SHAPE
            if setting is not None:
                s.hand_object = NULL
                value = best_value(settings.tables, <Setting>setting, &s)
        if value is None:
            left.append(row)
            continue
        if s.complete:
            state = COMPLETE
        known = PyDict_GetItem(outcomes[state], value)
        if known == NULL:
            outcomes[state][value] = outcome = tuple(outcome_of(value, state))
        else:
            outcome = <tuple>known
        with cython.boundscheck(True):
            for at in range(len(outcome)):
                column = columns[at]
                column[row] = outcome[at]
    return left


cdef object setting_or_none(Settings settings, situation):
    try:
        return None if situation is None else settings.of(situation)
    except ValueError:  # the Python engine will say why
        return None
