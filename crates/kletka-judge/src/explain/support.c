/* Linked into checked builds. The sanitizers read their environment from /proc, which the
 * sandbox lacks, so their options are compiled in. They print bare addresses, and addr2line
 * turns those into lines afterwards. */
#ifdef __cplusplus
extern "C" {
#endif

const char *__asan_default_options(void) {
    return "symbolize=0:detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:"
           "detect_odr_violation=0:detect_stack_use_after_return=0:malloc_context_size=0:"
           "disable_coredump=0:quarantine_size_mb=16:handle_abort=1:handle_sigill=1:print_legend=0";
}

const char *__ubsan_default_options(void) {
    return "symbolize=0:print_stacktrace=1:disable_coredump=0";
}

#if defined __cplusplus && __GNUC__ < 12
int dprintf(int, const char *, ...);

/* Older C++ libraries print a failed assertion to standard output, where the abort loses it.
 * This replaces their inline std::__replacement_assert. */
void _ZSt20__replacement_assertPKciS0_S0_(const char *, int, const char *, const char *condition) {
    dprintf(2, "Assertion '%s' failed.\n", condition);
    __builtin_abort();
}
#endif

#ifdef __cplusplus
}
#endif
