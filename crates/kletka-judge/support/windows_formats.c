/* Linked into a program that has %I64d in a format, as Windows spells %lld. glibc would read it as
 * a wide 32-bit number. The linker sends the program's calls here (see windows_formats.flags), and
 * the format is translated on its way to the library. The program's strings stay as they are. */
#undef _FORTIFY_SOURCE
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#ifdef __cplusplus
extern "C" {
#endif

int __real_vfprintf(FILE *, const char *, va_list);
int __real_vsprintf(char *, const char *, va_list);
int __real_vsnprintf(char *, size_t, const char *, va_list);

/* `copy` needs as much room as `format` takes. */
static const char *translate(const char *format, char *copy) {
    char *end = copy;
    while (*format) {
        if ((*end++ = *format++) != '%') continue;
        while (*format && strchr("-+ #0123456789.*", *format)) *end++ = *format++;
        if (strncmp(format, "I64", 3) == 0) {
            *end++ = 'l';
            *end++ = 'l';
            format += 3;
        } else if (strncmp(format, "I32", 3) == 0) {
            format += 3;
        } else if (*format == '%') {
            *end++ = *format++;
        }
    }
    *end = 0;
    return copy;
}

#define FORMAT translate(format, (char *)__builtin_alloca(strlen(format) + 1))

/* Each defines a function that does `call`. Its parameters before the format follow `call`. */
#define WITH_DOTS(name, call, ...) \
    int __wrap_##name(__VA_ARGS__ const char *format, ...) { \
        va_list values; \
        va_start(values, format); \
        const char *translated = FORMAT; \
        int result = call; \
        va_end(values); \
        return result; \
    }
#define WITH_LIST(name, call, ...) \
    int __wrap_##name(__VA_ARGS__ const char *format, va_list values) { \
        const char *translated = FORMAT; \
        return call; \
    }
#define PRINTING(name, list_name, ...) WITH_DOTS(name, __VA_ARGS__) WITH_LIST(list_name, __VA_ARGS__)

#define TO_STDOUT __real_vfprintf(stdout, translated, values)
#define TO_FILE __real_vfprintf(file, translated, values)
#define TO_TEXT __real_vsprintf(text, translated, values)
#define TO_SIZED_TEXT __real_vsnprintf(text, size, translated, values)

PRINTING(printf, vprintf, TO_STDOUT, )
PRINTING(fprintf, vfprintf, TO_FILE, FILE *file, )
PRINTING(sprintf, vsprintf, TO_TEXT, char *text, )
PRINTING(snprintf, vsnprintf, TO_SIZED_TEXT, char *text, size_t size, )

/* What those become where the compiler checks buffers by default, as Ubuntu's does. */
PRINTING(__printf_chk, __vprintf_chk, TO_STDOUT, int level, )
PRINTING(__fprintf_chk, __vfprintf_chk, TO_FILE, FILE *file, int level, )
PRINTING(__sprintf_chk, __vsprintf_chk, TO_TEXT, char *text, int level, size_t room, )
PRINTING(__snprintf_chk, __vsnprintf_chk, TO_SIZED_TEXT, char *text, size_t size, int level, size_t room, )

/* glibc gives these a prefix that depends on its version and on the language's standard. */
#define SCANNING(prefix) \
    WITH_DOTS(prefix##scanf, vfscanf(stdin, translated, values), ) \
    WITH_DOTS(prefix##fscanf, vfscanf(file, translated, values), FILE *file, ) \
    WITH_DOTS(prefix##sscanf, vsscanf(text, translated, values), const char *text, )

SCANNING()
SCANNING(__isoc99_)
SCANNING(__isoc23_)

#ifdef __cplusplus
}
#endif
