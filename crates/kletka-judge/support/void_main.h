/* Put before a C++ program that has `void main`, as Windows compilers allow. The program defines
 * one of these functions. They are weak, so the others have a null address. */
#define KLETKA_WEAK __attribute__((weak))
KLETKA_WEAK void void_main();
KLETKA_WEAK void void_main(int);
KLETKA_WEAK void void_main(int, char **);
KLETKA_WEAK void void_main(int, const char **);
KLETKA_WEAK void void_main(int, wchar_t **);
KLETKA_WEAK void void_main(int, char **, char **);

template <class... Arguments> static void kletka_call_if_defined(Arguments... arguments) {
    void (*function)(Arguments...) = void_main;
    if (function) function(arguments...);
}

/* Weak, because this header is put before each of the program's files. */
KLETKA_WEAK int main(int count, char **arguments, char **environment) {
    wchar_t name[] = L"solution", *wide_arguments[] = {name, 0};
    kletka_call_if_defined();
    kletka_call_if_defined(count);
    kletka_call_if_defined(count, arguments);
    kletka_call_if_defined(count, const_cast<const char **>(arguments));
    kletka_call_if_defined(1, &wide_arguments[0]);
    kletka_call_if_defined(count, arguments, environment);
}

#define main void_main
