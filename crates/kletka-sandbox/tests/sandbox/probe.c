/* A small bounded program for the sandbox's tests: `probe ACTION [ARGUMENT]`.
   It exits with 0 if the action worked and with 1 if it was refused. */
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <dirent.h>
#include <fcntl.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/shm.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#include <utime.h>

#define MIB (1L << 20)
#define IS(name) (strcmp(action, name) == 0)
#define UNKNOWN (-1)

static const char *action, *text = "";
static long number;
static char block[MIB];

static void touch(volatile char *memory, long mib) {
    for (long at = 0; at < mib * MIB; at += 4096) memory[at] = 1;
}

static void *nap(void *unused) {
    sleep(20);
    return unused;
}

static void *hold_memory(void *unused) {
    touch(malloc(number * MIB), number);
    return nap(unused);
}

static void spin(long ms) {
    while (clock() < ms * (CLOCKS_PER_SEC / 1000)) {
        for (volatile int i = 0; i < 100000; i++) {}
    }
}

static long recurse(long depth) {
    volatile char frame[32] = {1};
    return depth == 0 ? 0 : recurse(depth - 1) + frame[0];
}

static int new_file(long index) {
    char name[32];
    sprintf(name, "file-%ld", index);
    return open(name, O_CREAT | O_RDWR, 0600);
}

static int copy_to_stdout(const char *path) {
    long size = read(open(path, O_RDONLY), block, sizeof block);
    return size >= 0 && write(1, block, size) == size;
}

static int files(void) {
    if (IS("read")) return copy_to_stdout(text);
    if (IS("list")) return opendir(text) != NULL;
    if (IS("write")) return write(open(text, O_WRONLY), "x", 1) == 1;
    if (IS("create")) return write(open(text, O_CREAT | O_WRONLY, 0600), "new", 3) == 3;
    if (IS("truncate")) return truncate(text, 0) == 0;
    if (IS("truncate-by-opening")) return open(text, O_RDONLY | O_TRUNC) >= 0;
    if (IS("delete")) return unlink(text) == 0;
    if (IS("rename")) return rename(text, strcat(strcpy(block, text), "-moved")) == 0;
    if (IS("link")) return link(text, "second-name") == 0;
    if (IS("symlink")) return symlink(text, "output.txt") == 0;
    if (IS("chmod")) return chmod(text, 0600) == 0;
    if (IS("fchmod")) return fchmod(open(text, O_RDONLY), 0600) == 0;
    if (IS("utime")) return utime(text, &(struct utimbuf){1, 1}) == 0;
    if (IS("futimens")) return futimens(open(text, O_RDONLY), (struct timespec[]){{1, 0}, {1, 0}}) == 0;
    if (IS("execute")) return execl(text, text, "--list", NULL) == 0;
    if (IS("descriptor")) return fcntl(number, F_GETFD) >= 0;
    if (IS("variable")) return getenv(text) != NULL;
    return UNKNOWN;
}

static int network(void) {
    struct sockaddr_in port = {AF_INET, htons(number), {htonl(INADDR_LOOPBACK)}, {0}};
    struct sockaddr_un path = {AF_UNIX, ""};
    strncpy(path.sun_path + IS("abstract"), text, sizeof path.sun_path - 2);
    socklen_t size = offsetof(struct sockaddr_un, sun_path) + 1 + strlen(text);
    if (IS("tcp")) return connect(socket(AF_INET, SOCK_STREAM, 0), (void *)&port, sizeof port) == 0;
    if (IS("udp")) return sendto(socket(AF_INET, SOCK_DGRAM, 0), "x", 1, 0, (void *)&port, sizeof port) == 1;
    if (IS("unix") || IS("abstract")) return connect(socket(AF_UNIX, SOCK_STREAM, 0), (void *)&path, size) == 0;
    return UNKNOWN;
}

static int processes(void) {
    cpu_set_t cores;
    sched_getaffinity(0, sizeof cores, &cores);
    if (IS("signal")) return kill(number, SIGCONT) == 0;
    if (IS("signal-thread")) return syscall(SYS_tgkill, number, number, SIGCONT) == 0;
    if (IS("signal-by-file")) return fcntl(0, F_SETOWN, (int)number) == 0;
    if (IS("signal-parent")) return kill(getppid(), 0) == 0;
    if (IS("pidfd")) return syscall(SYS_pidfd_open, number, 0) >= 0;
    if (IS("trace")) return ptrace(PTRACE_SEIZE, number, 0, 0) == 0;
    if (IS("renice")) return setpriority(PRIO_PROCESS, number, 19) == 0;
    if (IS("pin")) return sched_setaffinity(number, sizeof cores, &cores) == 0;
    if (IS("limit")) return prlimit(number, RLIMIT_NOFILE, &(struct rlimit){9, 9}, NULL) == 0;
    if (IS("allow-core")) return setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0}) == 0;
    if (IS("fork")) return fork() >= 0;
    if (IS("is-root")) return geteuid() == 0 || getegid() == 0;
    if (IS("bystander")) {
        prctl(PR_SET_PTRACER, PR_SET_PTRACER_ANY);
        return write(1, "\n", 1) == 1 && nap(NULL) == NULL;
    }
    if (IS("linger")) {
        /* The grandchild keeps standard output open until its input ends. */
        if (fork() == 0) {
            if (setsid() < 0) setpgid(0, 0);
            if (fork() == 0) alarm(20), (void)!read(0, block, 1);
            _exit(0);
        }
        wait(NULL);
        return 1;
    }
    return UNKNOWN;
}

static int memory(void) {
    int both = PROT_READ | PROT_WRITE;
    pthread_t thread;
    if (IS("memfd")) return memfd_create("held", 0) >= 0;
    if (IS("shared-mapping")) return mmap(0, MIB, both, MAP_SHARED | MAP_ANONYMOUS, -1, 0) != MAP_FAILED;
    if (IS("shared-zero")) return mmap(0, MIB, both, MAP_SHARED, open("/dev/zero", O_RDWR), 0) != MAP_FAILED;
    if (IS("system-v")) return shmctl(shmget(IPC_PRIVATE, MIB, 0600), IPC_RMID, NULL) == 0;
    if (IS("touch")) return touch(malloc(number * MIB), number), 1;
    if (IS("reserve")) return touch(malloc(number * MIB), 1), 1;
    if (IS("recurse")) return recurse(number) == number;
    if (IS("hold-in-last-thread")) pthread_create(&thread, NULL, hold_memory, NULL), pthread_exit(NULL);
    if (IS("hold-in-children")) return fork(), fork(), hold_memory(NULL), 1;
    if (IS("page-tables")) {
        volatile char *sparse = mmap(0, number * 512 * MIB, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        for (long at = 0; at < number * 512 * MIB; at += 2 * MIB) (void)sparse[at];
        return nap(NULL), 1;
    }
    return UNKNOWN;
}

static int appetites(void) {
    pthread_t thread;
    long done = 0;
    if (IS("abort")) abort();
    if (IS("exit")) exit(number);
    if (IS("spin")) return spin(number), 1;
    if (IS("spin-in-children")) return fork(), fork(), spin(number), nap(NULL), 1;
    if (IS("sleep")) return nap(NULL), 1;
    if (IS("print")) return write(1, block, number) == number;
    if (IS("print-deafly")) {
        for (signal(SIGXFSZ, SIG_IGN); done < 100; done++) (void)!write(number, block, MIB);
        return 1;
    }
    if (IS("long-file")) return write(new_file(0), block, MIB) + write(3, block, MIB) == 2 * MIB;
    if (IS("threads")) {
        while (done < number && pthread_create(&thread, NULL, nap, NULL) == 0) done++;
        return done > 8 ? nap(NULL), 1 : done == number;
    }
    if (IS("many-files")) {
        while (done < number) close(new_file(done++));
        return 1;
    }
    if (IS("big-files") || IS("deleted-files") || IS("mapped-files")) {
        for (; done < number; done++) {
            int file = new_file(IS("big-files") ? done : 0);
            if (write(file, block, MIB) != MIB) return 0;
            if (!IS("big-files")) unlink("file-0");
            if (IS("mapped-files")) mmap(0, 4096, PROT_READ, MAP_PRIVATE, file, 0), close(file);
        }
        return IS("big-files") || nap(NULL) == NULL;
    }
    if (IS("litter")) {
        mkdir("closed", 0300);
        close(open("closed/file", O_CREAT | O_WRONLY, 0));
        while (done < number && mkdir("deep", 0700) == 0 && chdir("deep") == 0) done++;
        return done == number;
    }
    return UNKNOWN;
}

int main(int count, char **words) {
    int (*kinds[])(void) = {files, network, processes, memory, appetites};
    action = words[1];
    if (count > 2) number = atol(text = words[2]);
    alarm(120);
    for (size_t kind = 0; kind < sizeof kinds / sizeof *kinds; kind++) {
        int worked = kinds[kind]();
        if (worked != UNKNOWN) return !worked;
    }
    return 2;
}
