/* Part of kletka_trace.c: writes values as JSON into the line of the current step. */

/* Memory that the program has not set yet is filled with this. No CP1251 letter has this code. */
#define UNSET 0x98
#define MAX_DIMENSIONS 3
#define MAX_GROUPS 6
#define MAX_CHARACTERS 200
/* The items shown along each dimension of a list that has one, two or three dimensions. */
static const int MAX_ITEMS[MAX_DIMENSIONS] = {100, 24, 8};

static char line[1 << 20];
static size_t line_length;

static struct group {
    char bracket;
    /* Otherwise it is written as text inside one JSON string. */
    int is_list;
    int items, is_cut;
} groups[MAX_GROUPS + 1];
static int group_count, text_groups;
static size_t text_start;

/* About the variable that is being described. */
static int assumed_dimensions, found_dimensions, was_unset, is_opaque;

/* The bytes from `address` to the end of the variable or heap block that holds it, or 0. */
static size_t bytes_after(const char *address, int *is_array);
/* The same for the program's own code and constants, where its string literals lie. */
static size_t bytes_of_constants(const char *address);

static void put(const char *text) {
    while (*text && line_length < sizeof line) line[line_length++] = *text++;
}

static void put_escaped(const char *text, size_t length) {
    for (size_t index = 0; index < length; index++) {
        unsigned char byte = text[index];
        char escaped[8] = {(char)byte};
        if (byte < ' ' || byte == '"' || byte == '\\') snprintf(escaped, sizeof escaped, "\\u%04x", byte);
        put(escaped);
    }
}

static void put_number(unsigned __int128 number) {
    char digits[40], *start = digits + sizeof digits - 1;
    *start = 0;
    do *--start = '0' + number % 10;
    while (number /= 10);
    put(start);
}

/* Opens or closes the JSON string of a value, unless the value is part of a longer text. */
static void quote(void) {
    if (!text_groups) put("\"");
}

static void put_plain(const char *text) {
    quote();
    put_escaped(text, strlen(text));
    quote();
}

/* A small number may have the marker's value by chance, so it counts only where it was put. */
static int put_if_unset(const void *address, size_t size, int is_marker_possible) {
    const unsigned char *bytes = (const unsigned char *)address;
    if (is_marker_possible && !was_unset) return 0;
    for (size_t index = 0; index < size; index++) {
        if (bytes[index] != UNSET) return 0;
    }
    put(text_groups ? "?" : "null");
    return 1;
}

static void put_whole(const void *address, size_t size, int is_signed) {
    if (put_if_unset(address, size, size < 4)) return;
    int is_negative = is_signed && ((const signed char *)address)[size - 1] < 0;
    unsigned __int128 number = is_negative ? ~(unsigned __int128)0 : 0;
    memcpy(&number, address, size);
    quote();
    if (is_negative) put("-");
    put_number(is_negative ? -number : number);
    quote();
}

void kletka_signed(const void *address, const struct kletka_type *type) {
    put_whole(address, type->size, 1);
}

void kletka_unsigned(const void *address, const struct kletka_type *type) {
    put_whole(address, type->size, 0);
}

void kletka_real(const void *address, const struct kletka_type *type) {
    char text[40];
    if (put_if_unset(address, type->size, 0)) return;
    if (type->size == sizeof(float)) {
        snprintf(text, sizeof text, "%.7g", *(const float *)address);
    } else if (type->size == sizeof(double)) {
        snprintf(text, sizeof text, "%.15g", *(const double *)address);
    } else {
        snprintf(text, sizeof text, "%.15Lg", *(const long double *)address);
    }
    put_plain(text);
}

void kletka_bool(const void *address, const struct kletka_type *type) {
    if (!put_if_unset(address, type->size, 0)) put_plain(*(const char *)address ? "true" : "false");
}

void kletka_char(const void *address, const struct kletka_type *type) {
    unsigned char code = *(const unsigned char *)address;
    char text[8];
    if (put_if_unset(address, type->size, 0)) return;
    if (code == '\n') {
        strcpy(text, "'\\n'");
    } else {
        snprintf(text, sizeof text, code < ' ' ? "'\\%o'" : "'%c'", code);
    }
    put_plain(text);
}

void kletka_opaque(const void *address, const struct kletka_type *type) {
    (void)address, (void)type;
    is_opaque = !group_count;
    /* The file may be read as CP1251, so everything of ours in it is ASCII. */
    quote();
    put("\\u2026");
    quote();
}

void kletka_text(const char *text, size_t length) {
    int is_cut = length > MAX_CHARACTERS;
    put(text_groups ? "\\\"" : "{\"double_quotes\":true,\"text\":\"");
    put_escaped(text, is_cut ? MAX_CHARACTERS : length);
    if (text_groups) {
        put(is_cut ? "\\u2026\\\"" : "\\\"");
    } else {
        put(is_cut ? "\",\"cut\":true}" : "\"}");
    }
}

void kletka_label(const char *text) { put_escaped(text, strlen(text)); }

void kletka_open_group(char bracket) {
    const char opening[] = {bracket, 0};
    struct group group = {bracket, bracket == '[' && !text_groups && group_count < MAX_DIMENSIONS, 0, 0};
    groups[group_count++] = group;
    if (group.is_list) {
        if (group_count > found_dimensions) found_dimensions = group_count;
        put("{\"items\":[");
        return;
    }
    if (!text_groups) text_start = line_length;
    quote();
    text_groups++;
    put(opening);
}

int kletka_has_room(void) {
    struct group *group = &groups[group_count - 1];
    group->is_cut = group->is_list ? group->items == MAX_ITEMS[assumed_dimensions - 1]
                                   : line_length - text_start > MAX_CHARACTERS || text_groups > 3;
    /* A variable with more dimensions than were assumed is described again. */
    group->is_cut |= group_count > MAX_GROUPS || found_dimensions > assumed_dimensions;
    group->is_cut |= line_length == sizeof line;
    if (!group->is_cut && group->items++) put(group->is_list ? "," : ", ");
    return !group->is_cut;
}

void kletka_close_group(void) {
    struct group group = groups[--group_count];
    if (group.is_list) {
        put(group.is_cut ? "],\"cut\":true}" : "]}");
        return;
    }
    if (group.is_cut) put(group.items ? ", \\u2026" : "\\u2026");
    put(group.bracket == '[' ? "]" : group.bracket == '(' ? ")" : "}");
    text_groups--;
    quote();
}

/* Characters make a string, which ends at a zero or where they are not set yet. */
static void put_items(const char *first, size_t bytes, const struct kletka_type *item) {
    if (item->describe == kletka_char) {
        size_t length = 0;
        for (; length < bytes && length <= MAX_CHARACTERS && first[length]; length++) {
            int may_end_letter = length && (first[length - 1] & 0xfe) == 0xd0;
            if ((unsigned char)first[length] == UNSET && !may_end_letter) break;
        }
        if (length || !put_if_unset(first, 1, 0)) kletka_text(first, length);
        return;
    }
    kletka_open_group('[');
    for (size_t end = item->size; item->size && end <= bytes && kletka_has_room(); end += item->size) {
        item->describe(first + end - item->size, item);
    }
    kletka_close_group();
}

void kletka_array(const void *address, const struct kletka_type *type) {
    put_items((const char *)address, type->size, type + 1);
}

/* A pointer is followed only into memory that is known to be there. */
void kletka_pointer(const void *address, const struct kletka_type *type) {
    const char *target = *(const char *const *)address;
    const struct kletka_type *item = type + 1;
    if (put_if_unset(address, type->size, 0)) return;
    if (!target) {
        put_plain("NULL");
        return;
    }
    int is_array = 0;
    size_t bytes = bytes_after(target, &is_array);
    if (item->describe == kletka_char && !bytes) bytes = bytes_of_constants(target);
    if (bytes && (is_array || item->describe == kletka_char) && bytes >= 2 * item->size) {
        put_items(target, bytes, item);
        return;
    }
    if (!text_groups) text_start = line_length;
    quote();
    text_groups++;
    put("\\u2192 ");
    if (bytes && bytes >= item->size && text_groups <= 4) {
        item->describe(target, item);
    } else {
        put("\\u2026");
    }
    text_groups--;
    quote();
}
