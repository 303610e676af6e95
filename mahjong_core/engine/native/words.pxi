# Long integers as arrays of 64-bit words, and memory that lasts as long as its owner.

ctypedef uint64_t word

cdef extern from *:
    """
    #if defined(_MSC_VER)
    #include <intrin.h>
    static int lowest_bit(uint64_t x) { unsigned long n; _BitScanForward64(&n, x); return n; }
    static int highest_bit(uint64_t x) { unsigned long n; _BitScanReverse64(&n, x); return n; }
    #define prefetch(address)
    #else
    #define prefetch(address) __builtin_prefetch(address)
    #define lowest_bit(x) __builtin_ctzll(x)
    #define highest_bit(x) (63 - __builtin_clzll(x))
    #endif
    """
    int lowest_bit(word x) noexcept
    int highest_bit(word x) noexcept
    void prefetch(const void* address) noexcept

cdef enum:
    # Past these, a program is left to the Python engine.
    MOST_WORDS = 64
    MOST_MATCHES = 4096
    MOST_MEASURES = 64
    MOST_SHAPES = 64
    MOST_TIERS = 20
    # Past this many contested matches in one reading, so is a hand.
    MOST_PRESENT = 64

cdef word ONE = 1


class TooLarge(Exception):
    """The program does not fit the kernel's arrays."""


cdef inline int count_bits(word x) noexcept:
    x -= x >> 1 & 0x5555555555555555ULL
    x = (x & 0x3333333333333333ULL) + (x >> 2 & 0x3333333333333333ULL)
    return ((x + (x >> 4)) & 0x0F0F0F0F0F0F0F0FULL) * 0x0101010101010101ULL >> 56


cdef inline bint has_bit(const word* words, int bit) noexcept:
    return words[bit >> 6] >> (bit & 63) & 1


cdef inline void set_bit(word* words, int bit) noexcept:
    words[bit >> 6] |= ONE << (bit & 63)


cdef inline void add_words(word* total, const word* more, int size) noexcept:
    """No counter lies across two words, so nothing carries from one to the next."""
    cdef int at
    for at in range(size):
        total[at] += more[at]


cdef int put_words(word* words, number, int size) except -1:
    cdef int at = 0
    while number:
        if at == size:
            raise TooLarge
        words[at] = PyLong_AsUnsignedLongLongMask(number)
        number >>= 64
        at += 1
    return 0


@cython.final
cdef class Memory:
    cdef list blocks

    def __cinit__(self):
        self.blocks = []

    cdef void* take(self, Py_ssize_t count, Py_ssize_t size) except NULL:
        """So many zeroed items."""
        cdef bytearray block = bytearray(count * size + sizeof(word))
        self.blocks.append(block)
        return <char*>block

    cdef word* words_of(self, number, int size) except NULL:
        cdef word* words = <word*>self.take(size, sizeof(word))
        put_words(words, number, size)
        return words
