/* Linked into a traced C or C++ program. Writes its steps, in the form that the model of a trace
 * documents. It allocates nothing and moves no stream, so the program runs as it does untraced. */

/* Optimising this file would take longer than running it. */
#pragma GCC optimize("O0")

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define KLETKA_IS_RUNTIME
#include "kletka_trace.h"
#include "kletka_values.c"

#define MAX_TYPES 4
#define MAX_GLOBALS 256
#define MAX_VARIABLES 65536
#define MAX_CALLS 8192
#define MAX_BLOCKS 1024
#define MAX_FILES 16
/* Filling more of a large array would only use up memory: the rest of it is never shown. */
#define MAX_FILLED_BYTES (4 << 20)

struct variable {
    /* Null if the program jumped over the declaration. */
    const char *name;
    const char *address;
    struct kletka_type types[MAX_TYPES];
    kletka_stream_visitor *visit_stream;
    int was_unset, dimensions;
};

/* What the trace has last said about a name. */
struct shown {
    const char *name;
    unsigned long long hash;
};

/* The globals, or a call. Its parts of `variables` and `shown` follow those of its caller. */
struct scope {
    const char *name;
    struct variable *variables;
    struct shown *shown;
    int variable_count, shown_count, last_line;
};

static struct variable variables[MAX_VARIABLES];
static struct shown shown[MAX_VARIABLES];
/* The first holds the globals, and the second is `main`. */
static struct scope scopes[MAX_CALLS] = {
    {0, variables, shown, 0, 0, 0},
    {0, variables + MAX_GLOBALS, shown + MAX_GLOBALS, 0, 0, 0},
};
#define SCOPE(call) (&scopes[(call) + 1])
static int depth, is_in_main;

static struct block {
    const char *start;
    size_t size;
} blocks[MAX_BLOCKS];
static int block_count;

static struct file {
    FILE *stream;
    enum kletka_channel channel;
} files[MAX_FILES];
static long positions[KLETKA_COUT + 1];

static int trace_file;
static long step_count, byte_count;
/* Only the first thread is traced. */
static __thread int is_traced;
#define NOT_TRACED (-2)

/* Streams */

void kletka_position(enum kletka_channel channel, long bytes) {
    if (channel >= KLETKA_CIN || bytes > positions[channel]) positions[channel] = bytes;
}

static void visit_streams(int must_flush) {
    for (struct scope *scope = scopes; scope <= SCOPE(depth); scope++) {
        for (int slot = 0; slot < scope->variable_count; slot++) {
            struct variable *variable = &scope->variables[slot];
            if (variable->visit_stream) variable->visit_stream(variable->address, must_flush);
        }
    }
    for (struct file *file = files; file < files + MAX_FILES; file++) {
        if (file->stream) kletka_position(file->channel, ftell(file->stream));
    }
    if (must_flush) fflush(0);
}

static void put_positions(void) {
    static long printed;
    visit_streams(0);
    /* A closed standard stream has no descriptor, and no position either. */
    if (fileno(stdin) >= 0) kletka_position(KLETKA_INPUT_FILE, ftell(stdin) - positions[KLETKA_CIN]);
    if (fileno(stdout) >= 0) printed = ftell(stdout) + positions[KLETKA_COUT];
    put(",\"read\":");
    put_number(positions[KLETKA_INPUT_FILE]);
    put(",\"printed\":");
    /* As in judging, a file that is not empty wins over standard output. */
    put_number(positions[KLETKA_OUTPUT_FILE] ? positions[KLETKA_OUTPUT_FILE] : printed > 0 ? printed : 0);
}

/* Any line that is not a step marks the trace as cut. */
static void cut_trace(void) {
    visit_streams(1);
    _exit(write(trace_file, "cut\n", 4) < 0);
}

/* What the steps have shown as printed must not be lost in a buffer. */
static void flush_and_crash(int signal_number) {
    is_traced = 0;
    signal(signal_number, SIG_DFL);
    visit_streams(1);
    raise(signal_number);
}

__attribute__((constructor(101))) static void start_trace(void) {
    trace_file = open(kletka_settings.file_name, O_WRONLY | O_CREAT, 0600);
    is_traced = 1;
    signal(SIGSEGV, flush_and_crash);
    signal(SIGFPE, flush_and_crash);
    signal(SIGABRT, flush_and_crash);
}

/* Variables */

static void read_types(struct kletka_type *types, int count, va_list arguments) {
    for (int index = 0; index < count; index++) {
        types[index].describe = va_arg(arguments, kletka_describer *);
        types[index].size = va_arg(arguments, size_t);
    }
}

void kletka_field(const char *label, const void *address, int type_count, ...) {
    struct kletka_type types[MAX_TYPES];
    va_list arguments;
    va_start(arguments, type_count);
    read_types(types, type_count, arguments);
    va_end(arguments);
    if (!kletka_has_room()) return;
    kletka_label(label);
    types->describe(address, types);
}

/* Objects have constructors, so only numbers, pointers and arrays of them can be without a value. */
static int can_be_unset(const struct kletka_type *type) {
    while (type->describe == kletka_array) type++;
    kletka_describer *kind = type->describe;
    return kind == kletka_signed || kind == kletka_unsigned || kind == kletka_real ||
           kind == kletka_bool || kind == kletka_char || kind == kletka_pointer;
}

void kletka_watch(int call, int slot, const char *name, const void *address, int is_unset,
                  int type_count, ...) {
    if (!is_traced || call == NOT_TRACED) return;
    struct scope *scope = SCOPE(call);
    while (scope->variable_count <= slot) {
        memset(&scope->variables[scope->variable_count++], 0, sizeof(struct variable));
    }
    /* Constructors of globals need not run in order. */
    if (call != KLETKA_GLOBALS) scope->variable_count = slot + 1;
    struct variable *variable = &scope->variables[slot];
    va_list arguments;
    va_start(arguments, type_count);
    read_types(variable->types, type_count, arguments);
    va_end(arguments);
    variable->name = name;
    variable->address = (const char *)address;
    variable->visit_stream = 0;
    variable->dimensions = 1;
    variable->was_unset = is_unset && can_be_unset(variable->types);
    size_t size = variable->types->size;
    if (variable->was_unset) memset((void *)address, UNSET, size < MAX_FILLED_BYTES ? size : MAX_FILLED_BYTES);
}

void kletka_as_stream(int call, kletka_stream_visitor *visit) {
    if (!is_traced || call == NOT_TRACED) return;
    SCOPE(call)->variables[SCOPE(call)->variable_count - 1].visit_stream = visit;
}

static size_t bytes_after(const char *address, int *is_array) {
    *is_array = 1;
    for (struct block *block = blocks; block < blocks + block_count; block++) {
        size_t offset = address - block->start;
        if (offset < block->size) return block->size - offset;
    }
    for (struct scope *scope = scopes; scope <= SCOPE(depth); scope++) {
        for (int slot = 0; slot < scope->variable_count; slot++) {
            struct variable *variable = &scope->variables[slot];
            size_t offset = address - variable->address;
            *is_array = variable->types->describe == kletka_array;
            if (offset < variable->types->size) return variable->types->size - offset;
        }
    }
    return 0;
}

/* Returns 0, and writes nothing, for a variable that has nothing to show. */
static int put_value(struct variable *variable) {
    size_t start = line_length;
    was_unset = variable->was_unset;
    do {
        line_length = start;
        is_opaque = 0;
        assumed_dimensions = found_dimensions = variable->dimensions;
        variable->types->describe(variable->address, variable->types);
        variable->dimensions = found_dimensions;
    } while (found_dimensions > assumed_dimensions);
    return !is_opaque && line[start] != 'n';
}

static int is_hidden(const struct scope *scope, int slot) {
    const char *name = scope->variables[slot].name;
    for (int inner = slot + 1; name && inner < scope->variable_count; inner++) {
        if (scope->variables[inner].name && !strcmp(scope->variables[inner].name, name)) return 1;
    }
    return !name;
}

static const struct shown *find(const struct shown *list, int count, const char *name) {
    for (; count > 0; list++, count--) {
        if (!strcmp(list->name, name)) return list;
    }
    return 0;
}

static void put_name(const char *name) {
    put(line[line_length - 1] == '[' ? "[\"" : ",[\"");
    put(name);
    put("\",");
}

static void put_changes(const char *key, struct scope *scope) {
    struct shown now[MAX_GLOBALS];
    int count = 0;
    put(key);
    for (int slot = 0; slot < scope->variable_count; slot++) {
        if (is_hidden(scope, slot)) continue;
        size_t start = line_length;
        struct shown entry = {scope->variables[slot].name, 0};
        put_name(entry.name);
        size_t value_start = line_length;
        int has_value = put_value(&scope->variables[slot]);
        for (size_t index = value_start; index < line_length; index++) {
            entry.hash = (entry.hash ^ (unsigned char)line[index]) * 0x100000001b3;
        }
        put("]");
        const struct shown *before = find(scope->shown, scope->shown_count, entry.name);
        if (has_value) now[count++] = entry;
        if (!has_value || (before && before->hash == entry.hash)) line_length = start;
    }
    for (struct shown *old = scope->shown; old < scope->shown + scope->shown_count; old++) {
        if (find(now, count, old->name)) continue;
        put_name(old->name);
        put("null]");
    }
    put("]");
    memcpy(scope->shown, now, count * sizeof *now);
    scope->shown_count = count;
}

/* Calls and steps */

kletka_call kletka_enter(const char *name) {
    if (!is_traced) return NOT_TRACED;
    if (!is_in_main && !strcmp(name, "main")) {
        is_in_main = 1;
        return depth = 0;
    }
    struct scope *caller = SCOPE(depth), *scope = caller + 1;
    int used = caller->variable_count > caller->shown_count ? caller->variable_count : caller->shown_count;
    struct scope call = {name, caller->variables + used, caller->shown + used, 0, 0, 0};
    if (scope == scopes + MAX_CALLS || call.variables + MAX_GLOBALS > variables + MAX_VARIABLES) cut_trace();
    *scope = call;
    return ++depth;
}

void kletka_leave(kletka_call *call) {
    if (*call > 0) depth = *call - 1;
    /* Destructors of globals run after `main`, when the variables are going. */
    if (*call == 0) is_traced = 0;
}

void kletka_repeat(kletka_call call, int line_number, int in_scope) {
    if (call != NOT_TRACED) SCOPE(call)->last_line = 0;
    kletka_step(call, line_number, in_scope);
}

void kletka_step(kletka_call call, int line_number, int in_scope) {
    if (!is_traced || call == NOT_TRACED) return;
    struct scope *scope = SCOPE(call);
    depth = call;
    if (scope->variable_count > in_scope) scope->variable_count = in_scope;
    if (scope->last_line == line_number) return;
    scope->last_line = line_number;
    if (++step_count > kletka_settings.max_steps || byte_count > kletka_settings.max_bytes) cut_trace();

    int programs_errno = errno;
    line_length = 0;
    put("{\"line\":");
    put_number(line_number);
    put(",\"depth\":");
    put_number(depth);
    if (scope->name) {
        put(",\"call\":\"");
        put(scope->name);
        put("\"");
        scope->name = 0;
    }
    put_changes(",\"globals\":[", SCOPE(KLETKA_GLOBALS));
    put_changes(",\"locals\":[", scope);
    put_positions();
    put("}\n");
    if (line_length == sizeof line) cut_trace();
    byte_count += write(trace_file, line, line_length);
    errno = programs_errno;
}

/* The linker sends the program's calls of these functions here (--wrap), which tells how long an
 * array on the heap is, and which files are open. */

static void *remember_block(void *start, size_t size) {
    struct block block = {(const char *)start, size};
    if (is_traced && start && block_count < MAX_BLOCKS) blocks[block_count++] = block;
    return start;
}

static void forget_block(void *start) {
    for (int index = is_traced ? block_count : 0; index-- > 0;) {
        if (blocks[index].start != start) continue;
        blocks[index] = blocks[--block_count];
        return;
    }
}

#ifdef __cplusplus
extern "C" {
#endif

/* Set by the linker. */
extern const char __executable_start[], __init_array_start[];
void *__real_malloc(size_t), *__real_calloc(size_t, size_t), *__real_realloc(void *, size_t);
void __real_free(void *);
FILE *__real_fopen(const char *, const char *);
int __real_fclose(FILE *);

void *__wrap_malloc(size_t size) { return remember_block(__real_malloc(size), size); }

void *__wrap_calloc(size_t count, size_t size) {
    return remember_block(__real_calloc(count, size), count * size);
}

void *__wrap_realloc(void *start, size_t size) {
    forget_block(start);
    return remember_block(__real_realloc(start, size), size);
}

void __wrap_free(void *start) {
    forget_block(start);
    __real_free(start);
}

FILE *__wrap_fopen(const char *name, const char *mode) {
    struct file opened = {__real_fopen(name, mode), *mode == 'r' ? KLETKA_INPUT_FILE : KLETKA_OUTPUT_FILE};
    struct file *file = files;
    while (file < files + MAX_FILES && file->stream) file++;
    if (is_traced && file < files + MAX_FILES) *file = opened;
    return opened.stream;
}

int __wrap_fclose(FILE *stream) {
    for (struct file *file = files; file < files + MAX_FILES; file++) {
        if (file->stream == stream) file->stream = 0;
    }
    return __real_fclose(stream);
}

#ifdef __cplusplus
}
#endif

static size_t bytes_of_constants(const char *address) {
    return address >= __executable_start && address < __init_array_start ? __init_array_start - address : 0;
}
