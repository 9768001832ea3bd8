/* What the code that is inserted into a traced C or C++ program calls.
 *
 * No standard header is included here, since it could take a name such as `index` from the program.
 * The macros are expanded among the program's own, so they avoid words like `int` that programs
 * redefine. */
#ifdef __cplusplus
extern "C" {
#endif

typedef __SIZE_TYPE__ kletka_size;
typedef const void *kletka_address;

/* Types lie in arrays: that of an array's items, or of a pointer's target, is the next element. */
struct kletka_type;
typedef void kletka_describer(kletka_address address, const struct kletka_type *type);
struct kletka_type {
    kletka_describer *describe;
    kletka_size size;
};

kletka_describer kletka_signed, kletka_unsigned, kletka_real, kletka_bool, kletka_char;
kletka_describer kletka_array, kletka_pointer, kletka_opaque;

/* Values. A group is a list, a set or a structure; `kletka_has_room` precedes each of its items. */
void kletka_open_group(char bracket);
int kletka_has_room(void);
void kletka_label(const char *text);
void kletka_close_group(void);
void kletka_text(const char *text, kletka_size length);

/* The variadic arguments are pairs of a describer and a size, from the outermost type inwards. */
void kletka_field(const char *label, kletka_address address, int type_count, ...);
/* `slot` is how many variables of the same call are in scope before this one. */
void kletka_watch(int call, int slot, const char *name, kletka_address address, int is_unset,
                  int type_count, ...);

/* Reports a C++ stream's position with `kletka_position`, or flushes it. */
typedef void kletka_stream_visitor(kletka_address stream, int must_flush);
enum kletka_channel { KLETKA_INPUT_FILE, KLETKA_OUTPUT_FILE, KLETKA_CIN, KLETKA_COUT };
/* For `cin` and `cout`, `bytes` is what their own buffers hold. */
void kletka_position(enum kletka_channel channel, long bytes);
/* Makes the variable that was watched last a stream. */
void kletka_as_stream(int call, kletka_stream_visitor *visit);

/* Steps. A call's number is its depth. `in_scope` is how many of its variables are alive. */
typedef int kletka_call;
kletka_call kletka_enter(const char *name);
void kletka_leave(kletka_call *call);
/* Does nothing if the call's last step was on the same line. */
void kletka_step(kletka_call call, int line, int in_scope);
/* A step even on the same line, for the next turn of a loop. */
void kletka_repeat(kletka_call call, int line, int in_scope);

extern const struct kletka_settings {
    const char *file_name;
    long max_steps, max_bytes;
} kletka_settings;

#ifdef __cplusplus
}
#endif

/* A watched variable needs an address. */
#define register
#define KLETKA_GLOBALS (-1)
#define KLETKA_ENTER(name) \
    kletka_call kletka_this_call __attribute__((__cleanup__(kletka_leave))) = kletka_enter(name);
#define KLETKA_ARRAY(x) kletka_array, sizeof(x)
#define KLETKA_POINTER(x) kletka_pointer, sizeof(kletka_address)

#ifndef __cplusplus
typedef _Bool kletka_b;
typedef char kletka_c;
typedef signed char kletka_i1;
typedef short kletka_i2;
typedef int kletka_i4;
typedef long kletka_i8;
typedef long long kletka_ii8;
typedef unsigned char kletka_u1;
typedef unsigned short kletka_u2;
typedef unsigned kletka_u4;
typedef unsigned long kletka_u8;
typedef unsigned long long kletka_uu8;
typedef float kletka_f4;
typedef double kletka_f8;
typedef long double kletka_f16;

#define KLETKA_VALUE(x)                                                                            \
    _Generic((x), kletka_b: kletka_bool, kletka_c: kletka_char, kletka_i1: kletka_signed,          \
             kletka_i2: kletka_signed, kletka_i4: kletka_signed, kletka_i8: kletka_signed,         \
             kletka_ii8: kletka_signed, kletka_u1: kletka_unsigned, kletka_u2: kletka_unsigned,    \
             kletka_u4: kletka_unsigned, kletka_u8: kletka_unsigned, kletka_uu8: kletka_unsigned,  \
             kletka_f4: kletka_real, kletka_f8: kletka_real, kletka_f16: kletka_real,              \
             default: kletka_opaque), sizeof(x)
#elif !defined(KLETKA_IS_RUNTIME)
#include "kletka_trace.hpp"
#endif
