/* The C library of Visual Studio and Dev-C++, where it has more than Linux's.
 *
 * Each name NAME is defined here as kletka_NAME. A program gets `#define NAME kletka_NAME` only for
 * the names that it uses without declaring, so it may have an `itoa` of its own. The compiler's
 * built-in functions stand in for <string.h> and <stdlib.h>, whose names a program may use too.
 *
 * The functions that end in _s do what the plain ones do. Windows stops a program whose buffer is
 * too small for them, and so do they. */
#include <stdarg.h>
#include <stdio.h>

typedef int kletka_errno_t;
typedef size_t kletka_rsize_t;

#define kletka__TRUNCATE ((size_t)-1)
#define kletka__CRT_INT_MAX __INT_MAX__
#define kletka__I32_MAX __INT_MAX__
#define kletka__I32_MIN (-__INT_MAX__ - 1)
#define kletka__I64_MAX __LONG_LONG_MAX__
#define kletka__I64_MIN (-__LONG_LONG_MAX__ - 1)
#define kletka__UI64_MAX (~0ULL)
#define kletka_CLK_TCK CLOCKS_PER_SEC
#define kletka__countof(array) (sizeof(array) / sizeof((array)[0]))
#define kletka___max(a, b) ((a) > (b) ? (a) : (b))
#define kletka___min(a, b) ((a) < (b) ? (a) : (b))
#ifndef __cplusplus
#define kletka_max kletka___max
#define kletka_min kletka___min
#endif

/* Numbers */

#define kletka__abs64 __builtin_llabs
#define kletka__hypot __builtin_hypot
#define kletka__isnan __builtin_isnan
#define kletka__finite __builtin_isfinite
#define kletka___popcnt __builtin_popcount
#define kletka___popcnt64 __builtin_popcountll

long long kletka__atoi64(const char *) __asm__("atoll");
long long kletka__strtoi64(const char *, char **, int) __asm__("strtoll");
unsigned long long kletka__strtoui64(const char *, char **, int) __asm__("strtoull");

/* Strings */

#define kletka__strdup __builtin_strdup
#define kletka__stricmp __builtin_strcasecmp
#define kletka_stricmp __builtin_strcasecmp
#define kletka__strcmpi __builtin_strcasecmp
#define kletka_strcmpi __builtin_strcasecmp
#define kletka__strnicmp __builtin_strncasecmp
#define kletka_strnicmp __builtin_strncasecmp

size_t kletka_strnlen_s(const char *, size_t) __asm__("strnlen");
char *kletka_strtok_s(char *, const char *, char **) __asm__("strtok_r");

static inline char *kletka_strrev(char *text) {
    for (size_t left = 0, right = __builtin_strlen(text); left + 1 < right; left++, right--) {
        char letter = text[left];
        text[left] = text[right - 1];
        text[right - 1] = letter;
    }
    return text;
}
static inline char *kletka_strlwr(char *text) {
    for (char *at = text; *at; at++) *at = __builtin_tolower((unsigned char)*at);
    return text;
}
static inline char *kletka_strupr(char *text) {
    for (char *at = text; *at; at++) *at = __builtin_toupper((unsigned char)*at);
    return text;
}
static inline char *kletka_strset(char *text, int letter) {
    return (char *)__builtin_memset(text, letter, __builtin_strlen(text));
}
static inline int kletka__strlwr_s(char *text, size_t room) { return kletka_strlwr(text), 0; }
static inline int kletka__strupr_s(char *text, size_t room) { return kletka_strupr(text), 0; }
#define kletka__strrev kletka_strrev
#define kletka__strlwr kletka_strlwr
#define kletka__strupr kletka_strupr
#define kletka__strset kletka_strset

static inline int kletka_memmove_s(void *to, size_t room, const void *from, size_t count) {
    if (count > room) __builtin_abort();
    __builtin_memmove(to, from, count);
    return 0;
}
#define kletka_memcpy_s kletka_memmove_s

static inline int kletka_strncpy_s(char *to, size_t room, const char *from, size_t count) {
    size_t length = kletka_strnlen_s(from, count == kletka__TRUNCATE ? room - 1 : count);
    if (length >= room) __builtin_abort();
    __builtin_memmove(to, from, length);
    to[length] = 0;
    return 0;
}
static inline int kletka_strncat_s(char *to, size_t room, const char *from, size_t count) {
    size_t used = __builtin_strlen(to);
    return kletka_strncpy_s(to + used, room - used, from, count);
}
static inline int kletka_strcpy_s(char *to, size_t room, const char *from) {
    return kletka_strncpy_s(to, room, from, room);
}
static inline int kletka_strcat_s(char *to, size_t room, const char *from) {
    return kletka_strncat_s(to, room, from, room);
}

/* Numbers as text. Only a decimal number gets a minus; any other shows its bits. */

static inline char *kletka__ui64toa(unsigned long long number, char *text, int base) {
    char *end = text;
    do *end++ = "0123456789abcdefghijklmnopqrstuvwxyz"[number % base];
    while (number /= base);
    *end = 0;
    return kletka_strrev(text);
}
static inline char *kletka__i64toa(long long number, char *text, int base) {
    if (number >= 0 || base != 10) return kletka__ui64toa(number, text, base);
    *text = '-';
    return kletka__ui64toa(0ULL - number, text + 1, base) - 1;
}
static inline char *kletka_itoa(int number, char *text, int base) {
    return kletka__i64toa(base == 10 ? (long long)number : (unsigned)number, text, base);
}
/* A long has 32 bits on Windows. */
static inline char *kletka_ltoa(long number, char *text, int base) {
    return number == (int)number ? kletka_itoa(number, text, base) : kletka__i64toa(number, text, base);
}
#define kletka__itoa kletka_itoa
#define kletka__ltoa kletka_ltoa
#define kletka_lltoa kletka__i64toa
#define kletka_ultoa kletka__ui64toa
#define kletka__ultoa kletka__ui64toa
#define kletka_ulltoa kletka__ui64toa

#define KLETKA_WITH_ROOM(name, type, convert) \
    static inline int name(type number, char *text, size_t room, int base) { \
        char digits[66]; \
        return kletka_strcpy_s(text, room, convert(number, digits, base)); \
    }
KLETKA_WITH_ROOM(kletka__itoa_s, int, kletka_itoa)
KLETKA_WITH_ROOM(kletka__ltoa_s, long, kletka_ltoa)
KLETKA_WITH_ROOM(kletka__i64toa_s, long long, kletka__i64toa)
KLETKA_WITH_ROOM(kletka__ui64toa_s, unsigned long long, kletka__ui64toa)
#define kletka__ultoa_s kletka__ui64toa_s

/* Files and the console */

#define kletka__fileno fileno
#define kletka__getchar_nolock getchar_unlocked
#define kletka__putchar_nolock putchar_unlocked
#define kletka__getc_nolock getc_unlocked
#define kletka__fread_nolock fread_unlocked
#define kletka__fwrite_nolock fwrite_unlocked
#define kletka__O_TEXT 0
#define kletka__O_BINARY 0
#define kletka_O_TEXT 0
#define kletka_O_BINARY 0
#define kletka__O_WTEXT 1
#define kletka__O_U8TEXT 1
#define kletka__O_U16TEXT 1

char *KLETKA_setlocale(int, const char *) __asm__("setlocale");

static inline int kletka__setmode(int file, int is_wide) {
    const int letters_category = 0;
    if (is_wide) KLETKA_setlocale(letters_category, "C.UTF-8");
    return 0;
}
#define kletka_setmode kletka__setmode

static inline int kletka__flushall(void) { return fflush(NULL); }
static inline int kletka__fcloseall(void) { return fflush(NULL); }
static inline void kletka__sleep(unsigned long milliseconds) {}
#define kletka_flushall kletka__flushall

static inline int kletka_fopen_s(FILE **file, const char *name, const char *mode) {
    const int no_such_file = 2;
    return (*file = fopen(name, mode)) ? 0 : no_such_file;
}
static inline int kletka_freopen_s(FILE **file, const char *name, const char *mode, FILE *old) {
    const int no_such_file = 2;
    return (*file = freopen(name, mode, old)) ? 0 : no_such_file;
}
static inline size_t kletka_fread_s(void *to, size_t room, size_t size, size_t count, FILE *file) {
    return fread(to, size, count, file);
}

static inline char *kletka_gets_s(char *line, size_t room) {
    size_t length = 0;
    int letter;
    while ((letter = getchar_unlocked()) != EOF && letter != '\n') {
        if (length + 1 >= room) __builtin_abort();
        line[length++] = letter;
    }
    if (letter == EOF && length == 0) return NULL;
    line[length] = 0;
    return line;
}
static inline char *kletka_gets(char *line) { return kletka_gets_s(line, (size_t)-1); }

/* Printing */

#define kletka_printf_s printf
#define kletka_fprintf_s fprintf
#define kletka_vprintf_s vprintf
#define kletka_vfprintf_s vfprintf
#define kletka_wprintf_s wprintf
#define kletka__snprintf snprintf
#define kletka__vsnprintf vsnprintf

static inline int kletka_vsprintf_s(char *text, size_t room, const char *format, va_list values) {
    int length = vsnprintf(text, room, format, values);
    if ((size_t)length >= room) __builtin_abort();
    return length;
}
static inline int kletka_sprintf_s(char *text, size_t room, const char *format, ...) {
    va_list values;
    va_start(values, format);
    int length = kletka_vsprintf_s(text, room, format, values);
    va_end(values);
    return length;
}
static inline int kletka__snprintf_s(char *text, size_t room, size_t count, const char *format, ...) {
    va_list values;
    va_start(values, format);
    if (count < room) room = count + 1;
    int length = vsnprintf(text, room, format, values);
    va_end(values);
    return (size_t)length < room ? length : -1;
}

/* Reading. After the place for a %s, %c or %[ comes its size, which scanf must not be given. */

#define KLETKA_MAX_PLACES 64
#define KLETKA_EIGHT(p) (p)[0], (p)[1], (p)[2], (p)[3], (p)[4], (p)[5], (p)[6], (p)[7]
#define KLETKA_HALF(p) KLETKA_EIGHT(p), KLETKA_EIGHT(p + 8), KLETKA_EIGHT(p + 16), KLETKA_EIGHT(p + 24)

static inline void KLETKA_take_places(void **places, const char *format, va_list arguments) {
    int count = 0;
    while ((format = __builtin_strchr(format, '%'))) {
        format++;
        int has_place = *format != '*' && *format != '%';
        format += __builtin_strspn(format, "*0123456789hlLjztIw");
        char kind = *format;
        if (kind == '[') {
            /* A bracket that comes first in the set is one of its letters. */
            format += format[1] == '^' ? 2 : 1;
            format = *format ? __builtin_strchr(format + 1, ']') : NULL;
        }
        if (!kind || !format) return;
        format++;
        if (!has_place) continue;
        if (count == KLETKA_MAX_PLACES) __builtin_abort();
        places[count++] = va_arg(arguments, void *);
        if (__builtin_strchr("sScC[", kind)) (void)va_arg(arguments, unsigned);
    }
}

#define KLETKA_SCAN(scan, source) \
    void *places[KLETKA_MAX_PLACES] = {0}; \
    va_list arguments; \
    va_start(arguments, format); \
    KLETKA_take_places(places, format, arguments); \
    va_end(arguments); \
    return scan(source, format, KLETKA_HALF(places), KLETKA_HALF(places + 32))

static inline int kletka_scanf_s(const char *format, ...) { KLETKA_SCAN(fscanf, stdin); }
static inline int kletka_fscanf_s(FILE *file, const char *format, ...) { KLETKA_SCAN(fscanf, file); }
static inline int kletka_sscanf_s(const char *text, const char *format, ...) { KLETKA_SCAN(sscanf, text); }

/* In C++, an array brings its size along. */
#ifdef __cplusplus
#define KLETKA_FOR_ARRAYS(name) \
    template <size_t room, class... Rest> \
    static inline int name(char (&text)[room], const char *first, Rest... rest) { \
        return name(&text[0], room, first, rest...); \
    }
KLETKA_FOR_ARRAYS(kletka_strcpy_s)
KLETKA_FOR_ARRAYS(kletka_strcat_s)
KLETKA_FOR_ARRAYS(kletka_strncpy_s)
KLETKA_FOR_ARRAYS(kletka_strncat_s)
KLETKA_FOR_ARRAYS(kletka_sprintf_s)
KLETKA_FOR_ARRAYS(kletka_vsprintf_s)

#define KLETKA_NUMBER_FOR_ARRAYS(name) \
    template <class Number, size_t room> \
    static inline int name(Number number, char (&text)[room], int base) { \
        return name(number, text, room, base); \
    }
KLETKA_NUMBER_FOR_ARRAYS(kletka__itoa_s)
KLETKA_NUMBER_FOR_ARRAYS(kletka__ltoa_s)
KLETKA_NUMBER_FOR_ARRAYS(kletka__i64toa_s)
KLETKA_NUMBER_FOR_ARRAYS(kletka__ui64toa_s)

template <size_t room> static inline char *kletka_gets_s(char (&line)[room]) {
    return kletka_gets_s(line, room);
}
template <size_t room, class... Values>
static inline int kletka__snprintf_s(char (&text)[room], size_t count, const char *format, Values... values) {
    return kletka__snprintf_s(&text[0], room, count, format, values...);
}
static inline int kletka__strlwr_s(char *text) { return kletka_strlwr(text), 0; }
static inline int kletka__strupr_s(char *text) { return kletka_strupr(text), 0; }

namespace std {
using ::kletka_gets;
}
#endif
