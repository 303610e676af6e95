# Reading a Hand and a Situation, and making a Result. Asking for an attribute by name would take a
# third of the time, so slots are read where they lie, and whatever they hold is checked.

from mahjong_core.model.hand import Hand as HandType
from mahjong_core.model.value import Value
from mahjong_core.notation.situation import Situation

cdef extern from "Python.h":
    """
    #include <structmember.h>
    static Py_ssize_t offset_of_member(PyObject* descriptor) {
        if (!Py_IS_TYPE(descriptor, &PyMemberDescr_Type)) return -1;
        PyMemberDef* member = ((PyMemberDescrObject*)descriptor)->d_member;
        return member->type == T_OBJECT_EX ? member->offset : -1;
    }
    static PyObject* allocate(PyObject* kind) {
        return ((PyTypeObject*)kind)->tp_alloc((PyTypeObject*)kind, 0);
    }
    """
    Py_ssize_t offset_of_member(object descriptor)
    object allocate(object kind)
    long long PyLong_AsLongLongAndOverflow(object number, int* overflow)


cdef Py_ssize_t offset_of(owner, name) except -1:
    descriptor = getattr(owner, name)
    cdef Py_ssize_t offset = offset_of_member(descriptor)
    if offset < 0 or descriptor.__objclass__ is not owner:
        raise ImportError(f"{owner.__name__}.{name} must be a slot")
    return offset


cdef object HAND = HandType, SITUATION = Situation, GROUP = model.Group, VALUE = Value
cdef Py_ssize_t COUNTS_AT = offset_of(HAND, "counts")
cdef Py_ssize_t DECLARED_AT = offset_of(HAND, "declared")
cdef Py_ssize_t WINNING_AT = offset_of(HAND, "winning_kind")
cdef Py_ssize_t BONUS_AT = offset_of(HAND, "bonus")
cdef Py_ssize_t REDS_AT = offset_of(HAND, "reds")
cdef Py_ssize_t IS_PLAIN_AT = offset_of(HAND, "is_plain")
cdef Py_ssize_t STATED_AT = offset_of(HAND, "stated")
cdef Py_ssize_t BY_COUNT_AT = offset_of(HAND, "flowers_by_count")
cdef Py_ssize_t KEY_AT = offset_of(SITUATION, "key")
cdef Py_ssize_t DORA_AT = offset_of(SITUATION, "dora_kinds")
cdef Py_ssize_t URA_AT = offset_of(SITUATION, "ura_kinds")
cdef Py_ssize_t SHOWN_REDS_AT = offset_of(SITUATION, "reds")
cdef Py_ssize_t HAS_COUNTS_AT = offset_of(SITUATION, "has_counts")
cdef Py_ssize_t KITA_AT = offset_of(SITUATION, "kita")
cdef Py_ssize_t NUMBER_AT = offset_of(GROUP, "number")
cdef Py_ssize_t TOTAL_AT = offset_of(VALUE, "total")
cdef Py_ssize_t RANK_AT = offset_of(VALUE, "rank")
cdef int RED_FIVE = FIRST_RED
cdef int64_t NO_NUMBER = -2


cdef inline object slot(owner, Py_ssize_t offset):
    """What the slot holds, or NotImplemented if it is empty."""
    cdef PyObject* held = (<PyObject**>(<char*><PyObject*>owner + offset))[0]
    return NotImplemented if held == NULL else <object>held


cdef inline void fetch(PyObject* small) noexcept:
    """Starts to load an object, so that several loads from memory overlap."""
    prefetch(small)
    prefetch(<char*>small + 64)


cdef inline void fetch_slot(owner, Py_ssize_t offset) noexcept:
    fetch((<PyObject**>(<char*><PyObject*>owner + offset))[0])


cdef inline bint read_objects(hand, situation, Scoring* s) except -1:
    if type(hand) is not HAND or type(situation) is not SITUATION:
        return False
    fetch_slot(hand, COUNTS_AT)
    fetch_slot(hand, DECLARED_AT)
    fetch_slot(hand, REDS_AT)
    fetch_slot(situation, KEY_AT)
    fetch_slot(situation, DORA_AT)
    fetch_slot(situation, URA_AT)
    s.hand_object, s.situation_object = <PyObject*>hand, <PyObject*>situation
    return read_situation(situation, &s.beside) and read_hand(hand, &s.hand)


cdef inline void fill_slot(owner, Py_ssize_t offset, value) noexcept:
    Py_INCREF(value)
    (<PyObject**>(<char*><PyObject*>owner + offset))[0] = <PyObject*>value


cdef inline int64_t as_number(number) noexcept:
    cdef int overflow = 0
    if type(number) is not int:
        return NO_NUMBER
    cdef int64_t value = PyLong_AsLongLongAndOverflow(number, &overflow)
    return NO_NUMBER if overflow else value


cdef bint read_hand(hand, Hand* h) except -1:
    """False for anything but a plain hand whose text said nothing else."""
    if slot(hand, IS_PLAIN_AT) is not True:
        return False
    if slot(hand, STATED_AT) is not None or slot(hand, BY_COUNT_AT) is not False:
        return False
    counts, declared = slot(hand, COUNTS_AT), slot(hand, DECLARED_AT)
    if type(counts) is not bytes or PyBytes_GET_SIZE(counts) < KINDS:
        return False
    if type(declared) is not tuple or len(<tuple>declared) > MOST_DECLARED:
        return False
    memcpy(h.counts, PyBytes_AS_STRING(counts), KINDS)
    cdef int64_t number
    h.declared_count = 0
    for group in <tuple>declared:
        number = as_number(slot(group, NUMBER_AT)) if type(group) is GROUP else NO_NUMBER
        if not 0 <= number < COMMON or not GROUPS[number].declared:
            return False
        h.declared[h.declared_count] = number
        h.declared_count += 1
    cdef int64_t winning = as_number(slot(hand, WINNING_AT))
    cdef int64_t bonus = as_number(slot(hand, BONUS_AT))
    if not -1 <= winning < KINDS or bonus < 0:
        return False
    h.winning, h.bonus = winning, bonus
    return read_reds(slot(hand, REDS_AT), h.reds) and count_concealed(h)


cdef bint count_concealed(Hand* h) noexcept:
    """Fills in the tiles beside the declared groups. False if the counts cannot be a hand's."""
    cdef uint8_t loose[KINDS]
    cdef int at, kind, size = 0, suit, rank
    cdef word packed, kinds = 0
    cdef Group* g
    cdef bint too_many = False
    memcpy(loose, h.counts, KINDS)
    for at in range(h.declared_count):
        g = &GROUPS[h.declared[at]]
        for kind in range(g.size):
            loose[g.first + kind * g.step] -= 1  # too few wrap round to too many
    for suit in range(SUITS):
        packed = 0
        for rank in range(9 if suit < 3 else 7):
            kind = 9 * suit + rank
            too_many |= (loose[kind] > COPIES) | (h.counts[kind] > COPIES)
            packed |= <word>loose[kind] << 4 * rank
            kinds |= <word>(loose[kind] != 0) << kind
            size += loose[kind]
        h.suits[suit] = packed
    h.kinds, h.size = kinds, size
    return not too_many and (h.winning < 0 or loose[h.winning] > 0)


cdef inline bint read_reds(reds, uint8_t* by_suit) except -1:
    cdef int64_t suit
    by_suit[0] = by_suit[1] = by_suit[2] = 0
    if type(reds) is not tuple or len(<tuple>reds) > 3 * COPIES:
        return False
    for red in <tuple>reds:
        suit = as_number(red) - RED_FIVE
        if not 0 <= suit < 3:
            return False
        by_suit[suit] += 1
    return True


cdef inline bint read_indicators(kinds, Beside* b, int which) except -1:
    cdef int64_t kind
    b.shown[which] = 0
    if type(kinds) is not tuple or len(<tuple>kinds) > 5:
        return False
    for one in <tuple>kinds:
        kind = as_number(one)
        if not 0 <= kind < KINDS:
            return False
        b.indicators[which][b.shown[which]] = kind
        b.shown[which] += 1
    return True


cdef bint read_situation(situation, Beside* b) except -1:
    if type(slot(situation, KEY_AT)) is not str or slot(situation, HAS_COUNTS_AT) is not False:
        return False
    cdef int64_t kita = as_number(slot(situation, KITA_AT))
    b.kita = kita
    return (
        0 <= kita <= COPIES
        and read_indicators(slot(situation, DORA_AT), b, 0)
        and read_indicators(slot(situation, URA_AT), b, 1)
        and read_reds(slot(situation, SHOWN_REDS_AT), b.reds)
    )


cdef inline object part_of_value(value, Py_ssize_t offset, name):
    held = slot(value, offset) if type(value) is VALUE else NotImplemented
    return getattr(value, name) if held is NotImplemented else held


cdef struct ResultSlots:
    Py_ssize_t rules, hand, situation, total, winning_value
    # Those that start as None.
    Py_ssize_t later[16]
    int later_count


cdef ResultSlots slots_of_result(result_type) except *:
    cdef ResultSlots at
    names = ("rules", "hand", "situation", "total", "_winning_value")
    at.rules, at.hand, at.situation, at.total, at.winning_value = [
        offset_of(result_type, name) for name in names
    ]
    later = sorted(set(result_type.__slots__).difference(names))
    if len(later) > 16:
        raise TooLarge
    at.later_count = len(later)
    for index, name in enumerate(later):
        at.later[<int>index] = offset_of(result_type, name)
    return at


cdef inline object new_result(kind, ResultSlots* at, rules, hand, situation, value, bint complete):
    cdef int index
    total = part_of_value(value, TOTAL_AT, "total")
    result = allocate(kind)
    fill_slot(result, at.rules, rules)
    fill_slot(result, at.hand, hand)
    fill_slot(result, at.situation, situation)
    fill_slot(result, at.total, total)
    fill_slot(result, at.winning_value, value if complete else None)
    for index in range(at.later_count):
        fill_slot(result, at.later[index], None)
    return result
