/* Preloaded into mono, which gives up if it cannot learn about its own threads.
 *
 * The sandbox has no /proc and no calls on scheduling. This library answers those questions inside
 * the process, so the sandbox allows mono nothing that it refuses to other programs. */

#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <pthread.h>
#include <sched.h>
#include <stdint.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

extern void *__libc_stack_end;

/* Arguments and variables lie above __libc_stack_end, and count towards the stack's limit. */
enum { ABOVE_STACK_BYTES = 256 << 10 };

/* mono checks that this file exists before it does anything else. */
int access(const char *path, int mode) {
    return strcmp(path, "/proc/self/maps") == 0 ? 0 : faccessat(AT_FDCWD, path, mode, 0);
}

/* For the main thread the C library looks for the stack in /proc/self/maps. */
int pthread_getattr_np(pthread_t thread, pthread_attr_t *attributes) {
    if (syscall(SYS_gettid) != getpid() || !pthread_equal(thread, pthread_self())) {
        int (*original)(pthread_t, pthread_attr_t *) = dlsym(RTLD_NEXT, "pthread_getattr_np");
        return original(thread, attributes);
    }
    struct rlimit limit;
    getrlimit(RLIMIT_STACK, &limit);
    uintptr_t page = sysconf(_SC_PAGESIZE);
    uintptr_t top = ((uintptr_t)__libc_stack_end / page + 1) * page;
    size_t size = (limit.rlim_cur - ABOVE_STACK_BYTES) / page * page;
    pthread_attr_init(attributes);
    return pthread_attr_setstack(attributes, (void *)(top - size), size);
}

int pthread_getschedparam(pthread_t thread, int *policy, struct sched_param *parameters) {
    *policy = SCHED_OTHER;
    parameters->sched_priority = 0;
    return 0;
}

int pthread_setschedparam(pthread_t thread, int policy, const struct sched_param *parameters) {
    return 0;
}

int sched_get_priority_min(int policy) { return 0; }

int sched_get_priority_max(int policy) { return 0; }
