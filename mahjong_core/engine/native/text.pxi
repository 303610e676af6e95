# Reads a hand in plain MPSZ, such as `(123m) [1111z] 23p55789s 15f +4p`. Anything else, and any
# fault, is for `mahjong_core/notation` to read.

cdef extern from "Python.h":
    bint PyUnicode_IS_COMPACT_ASCII(object text)
    void* PyUnicode_DATA(object text)
    Py_ssize_t PyUnicode_GET_LENGTH(object text)

cdef enum:
    LONGEST_TEXT = 200
    LONGEST_RUN = 17
    FIRST_FLOWER = KINDS

cdef struct Run:
    uint8_t kinds[LONGEST_RUN]
    int size


cdef inline bint is_ascii(text) noexcept:
    """Such a text ends in a zero byte, which no reading goes past."""
    return type(text) is str and PyUnicode_IS_COMPACT_ASCII(text)


cdef inline const char* read_run(const char* at, Run* run, uint8_t* red_fives) noexcept:
    """Digits and their suit. Returns where they end, or NULL."""
    cdef const char* end = at
    cdef int first, highest, rank, index, reds = 0
    while c'0' <= end[0] <= c'9':
        end += 1
    run.size = end - at
    first = 0 if end[0] == c'm' else 9 if end[0] == c'p' else 18 if end[0] == c's' else -1
    highest = 9
    if end[0] == c'z':
        first, highest = EAST, 7
    elif end[0] == c'f':
        first, highest = FIRST_FLOWER, 8
    if first < 0 or not 0 < run.size <= LONGEST_RUN:
        return NULL
    for index in range(run.size):
        rank = at[index] - c'0'
        if rank == 0 and first < EAST:
            rank, reds = 5, reds + 1
            red_fives[first // 9] += 1
        if not 0 < rank <= highest or reds > 1:  # two zeros may be tiles face down
            return NULL
        run.kinds[index] = first + rank - 1
    return end + 1


cdef inline bint count_run(Run* run, Hand* h) noexcept:
    """False for a second copy of a flower."""
    cdef int at, kind
    for at in range(run.size):
        kind = run.kinds[at]
        if kind < FIRST_FLOWER:
            h.counts[kind] += 1
        elif h.bonus >> kind & 1:
            return False
        else:
            h.bonus |= ONE << kind
    return True


cdef inline int as_meld(Run* run, bint exposed) noexcept:
    """The number of the declared group, or -1."""
    cdef word kinds = 0
    cdef int at
    for at in range(run.size):
        kinds |= ONE << run.kinds[at]
    cdef int low = lowest_bit(kinds)
    if low >= KINDS or not 3 <= run.size <= COPIES:
        return -1
    if kinds >> low == 1 and exposed:
        return EXPOSED_ALIKE[run.size][low]
    if kinds >> low == 1 and run.size == COPIES:
        return ALIKE[COPIES][low]
    if kinds >> low == 7 and exposed and run.size == 3 and low < EAST:
        return EXPOSED_CHOW[low]
    return -1


cdef bint read_text(text, Hand* h) noexcept:
    if not is_ascii(text) or PyUnicode_GET_LENGTH(text) > LONGEST_TEXT:
        return False
    cdef const char* at = <const char*>PyUnicode_DATA(text)
    cdef const char* end = at + PyUnicode_GET_LENGTH(text)
    cdef char mark, closing
    cdef int last_loose = -1, meld
    cdef Run run
    memset(h, 0, sizeof(Hand))
    h.winning = -1
    while at < end:
        mark = at[0]
        if mark == c' ':
            at += 1
            continue
        if h.winning >= 0:
            return False
        at = read_run(at if c'0' <= mark <= c'9' else at + 1, &run, h.reds)
        if at == NULL or not count_run(&run, h):
            return False
        if mark == c'(' or mark == c'[':
            meld = as_meld(&run, mark == c'(')
            closing = c')' if mark == c'(' else c']'
            if meld < 0 or at[0] != closing or h.declared_count == MOST_DECLARED:
                return False
            h.declared[h.declared_count] = meld
            h.declared_count += 1
            at, last_loose = at + 1, -1
        elif mark == c'+' and run.size == 1 and run.kinds[0] < KINDS:
            h.winning = run.kinds[0]
        elif not c'0' <= mark <= c'9':
            return False
        elif run.kinds[0] < KINDS:
            last_loose = run.kinds[run.size - 1]
    if not count_concealed(h):
        return False
    if h.winning < 0 and h.size % 3 == 2:
        h.winning = last_loose
        return last_loose >= 0
    return True
