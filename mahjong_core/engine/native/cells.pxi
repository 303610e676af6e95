# What the cells of a row say, beside its hand. See `formats/cell_codes.py`.

from libc.math cimport isnan

cdef enum:
    # What a column's codes are for: bits of the setting's key, the indicators, or kita.
    OF_SETTING, OF_DORA, OF_URA, OF_KITA

ROLES = {"setting": OF_SETTING, "dora": OF_DORA, "ura": OF_URA, "kita": OF_KITA}
cdef int64_t UNREAD = -1


cdef inline object cell_at(list cells, Py_ssize_t row):
    """Another thread may shorten a caller's list."""
    with cython.boundscheck(True):
        return cells[row]


@cython.final
cdef class ColumnReader:
    """Turns each cell into a code, asking `code_of` once for each different value."""

    cdef list cells
    cdef int role
    cdef object code_of
    # By type and value, because Python takes True for 1 and a case does not.
    cdef dict of_text, of_others
    # The codes of False and True, and of each text of one letter, plus two; 0 until it is known.
    cdef int64_t of_letter[128]
    cdef int64_t of_truth[2]

    def __cinit__(self, role, list cells not None, code_of):
        self.role, self.cells, self.code_of = ROLES[role], cells, code_of
        self.of_text, self.of_others = {}, {}

    cdef inline int64_t code(self, cell) except? -2:
        cdef int64_t* known = NULL
        if cell is None:
            return 0
        if type(cell) is bool:
            known = &self.of_truth[cell is True]
        elif is_ascii(cell) and PyUnicode_GET_LENGTH(cell) == 1:
            known = &self.of_letter[(<char*>PyUnicode_DATA(cell))[0] & 127]
        else:
            return self.looked_up(cell)
        if not known[0]:
            known[0] = self.code_of(cell) + 2
        return known[0] - 2

    cdef int64_t looked_up(self, cell) except? -2:
        cdef dict known = self.of_others
        if type(cell) is str:
            known, key = self.of_text, cell
        elif type(cell) is float and isnan(<double>cell):
            return 0
        elif type(cell) is int or type(cell) is float:
            key = cell
        elif (type(cell) is list or type(cell) is tuple) and holds_only_text(cell):
            key = tuple(cell)
        else:
            return self.code_of(cell)
        code = known.get(key)
        if code is None:
            code = known[key] = self.code_of(cell)
        return code


cdef inline bint holds_only_text(cell) except -1:
    for item in cell:
        if type(item) is not str:
            return False
    return True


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


cdef inline bint read_indicator_text(text, Beside* b, int which) noexcept:
    """Plain MPSZ, such as `3p7z`. There are too many such cells to ask Python about each."""
    if not is_ascii(text):
        return False
    cdef const char* at = <const char*>PyUnicode_DATA(text)
    cdef const char* end = at + PyUnicode_GET_LENGTH(text)
    cdef int shown = 0, index
    cdef Run run
    cdef uint8_t reds[3]
    reds[0] = reds[1] = reds[2] = 0
    while at < end:
        at = read_run(at, &run, reds)
        if at == NULL or run.kinds[0] >= KINDS or shown + run.size > 5:
            return False
        for index in range(run.size):
            b.indicators[which][shown + index] = run.kinds[index]
        shown += run.size
    b.shown[which] = shown
    for index in range(3):
        b.reds[index] += reds[index]
    return True


cdef int64_t read_row(list readers, Py_ssize_t row, Beside* b) except? -2:
    """Fills in what lies beside the hand, and returns the key of the row's setting."""
    cdef int64_t key = 0, code
    cdef ColumnReader reader
    memset(b, 0, sizeof(Beside))
    for reader in readers:
        cell = cell_at(reader.cells, row)
        if reader.role in (OF_DORA, OF_URA) and read_indicator_text(cell, b, reader.role == OF_URA):
            continue
        code = reader.code(cell)
        if code < 0:
            return UNREAD
        if reader.role == OF_SETTING:
            key |= code
        elif reader.role == OF_KITA:
            b.kita = min(code, COPIES + 1)
        elif not unpack_indicators(code, b, reader.role == OF_URA):
            return UNREAD
    return key
