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

#ifdef __cplusplus
}
#endif
