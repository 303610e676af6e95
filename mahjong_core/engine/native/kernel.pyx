# cython: language_level=3, boundscheck=False, wraparound=False, cdivision=True, auto_pickle=False
"""Runs a program on a hand, over arrays of machine words. Each included file has one job.

It answers only what it is sure of. A hand that the rules refuse, or that may have a shape which is
not built in, is *undecided*, and goes to the Python engine. So does any object that is not as
expected, which is why no input can crash it.

A call keeps its state on the C stack, and tables never change once loaded. So a thread may take
over whenever the kernel calls back into Python.
"""

cimport cython
from cpython.bytes cimport PyBytes_AS_STRING, PyBytes_FromStringAndSize, PyBytes_GET_SIZE
from cpython.dict cimport PyDict_GetItem
from cpython.long cimport PyLong_AsUnsignedLongLongMask
from cpython.object cimport Py_GT, PyObject, PyObject_RichCompareBool
from cpython.ref cimport Py_INCREF, Py_XDECREF
from libc.stdint cimport int16_t, int64_t, uint8_t, uint64_t
from libc.string cimport memcpy, memset

include "words.pxi"
include "groups.pxi"
include "tables.pxi"
include "loading.pxi"
include "objects.pxi"
include "values.pxi"
include "settings.pxi"
include "admission.pxi"
include "waits.pxi"
include "measures.pxi"
include "matching.pxi"
include "counting.pxi"
include "shapes.pxi"
include "text.pxi"
include "cells.pxi"
include "columns.pxi"


cdef class Kernel:
    """`in_python` scores what is left undecided. A program past the limits is `TooLarge`."""

    cdef Tables tables
    cdef Settings settings
    cdef object rules, in_python, plain, result_type
    cdef ResultSlots result_slots

    def __init__(self, scorer, rules, in_python, result_type):
        self.tables = load_tables(scorer)
        self.settings = Settings(scorer, self.tables)
        self.rules, self.in_python, self.plain = rules, in_python, Situation()
        self.result_type, self.result_slots = result_type, slots_of_result(result_type)

    def score(self, hand, situation=None):
        """The best reading of a hand. One that does not win is a result too."""
        cdef Scoring s
        if self.tables is None:
            raise TypeError("the kernel has no program")
        if situation is None:
            situation = self.plain
        if type(hand) is str:
            hand = self.rules.parse(hand)
        if not read_objects(hand, situation, &s):
            return self.in_python(hand, situation)
        cdef Setting setting = self.settings.of(situation)
        value = best_value(self.tables, setting, &s)
        if value is None:
            return self.in_python(hand, situation)
        return new_result(
            self.result_type, &self.result_slots, self.rules, hand, situation, value, s.complete
        )

    def score_rows(self, list hands not None, list readers not None, situation_of, outcome_of):
        """For each row `outcome_of(value, state)`, or None where it is undecided."""
        if self.tables is None:
            raise TypeError("the kernel has no program")
        return value_rows(self.settings, hands, readers, situation_of, outcome_of)


cdef object best_value(Tables tables, Setting setting, Scoring* s):
    """The value of the reading that stands, or None if that is undecided."""
    s.tables, s.program, s.setting = <PyObject*>tables, &tables.program, &setting.data
    s.values, s.best = <PyObject*>setting.values, NULL
    s.complete = s.undecided = False
    if not is_admitted(s) or may_have_another_shape(s, s.hand.suits, s.hand.kinds, False):
        return None
    try:
        if s.hand.winning >= 0:
            share_facts(s)
            try_shapes(s)
        if not (s.complete or s.undecided):
            score_loser(s)
        return None if s.undecided or s.best == NULL else <object>s.best
    finally:
        Py_XDECREF(s.best)
