/* Linked into a program that names a locale and needs it: std::locale("Russian") would throw, and
 * wide text would print as question marks. The linker sends the calls here, and a locale that this
 * machine lacks is replaced by one that has all letters and the usual decimal point. */
#include <locale.h>

#ifdef __cplusplus
extern "C" {
#endif

char *__real_setlocale(int category, const char *name);

char *__wrap_setlocale(int category, const char *name) {
    char *chosen = __real_setlocale(category, name);
    return chosen ? chosen : __real_setlocale(category, "C.UTF-8");
}

/* The C++ library calls newlocale by this name. */
locale_t __wrap___newlocale(int categories, const char *name, locale_t base) {
    locale_t made = newlocale(categories, name, base);
    if (!made) made = newlocale(categories, "C.UTF-8", base);
    return made ? made : newlocale(categories, "C", base);
}

#ifdef __cplusplus
}
#endif
