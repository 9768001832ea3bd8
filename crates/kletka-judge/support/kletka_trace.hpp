// Finds the describer of a C++ type. The standard containers are recognised by their members,
// because their headers may not be included. No function of the pupil's is ever called.

#define KLETKA_SCALAR(type, describer) \
    inline kletka_describer *kletka_describer_of(const type *) { return describer; }
KLETKA_SCALAR(bool, kletka_bool)
KLETKA_SCALAR(char, kletka_char)
KLETKA_SCALAR(signed char, kletka_signed)
KLETKA_SCALAR(short, kletka_signed)
KLETKA_SCALAR(int, kletka_signed)
KLETKA_SCALAR(long, kletka_signed)
KLETKA_SCALAR(long long, kletka_signed)
KLETKA_SCALAR(__int128, kletka_signed)
KLETKA_SCALAR(unsigned char, kletka_unsigned)
KLETKA_SCALAR(unsigned short, kletka_unsigned)
KLETKA_SCALAR(unsigned, kletka_unsigned)
KLETKA_SCALAR(unsigned long, kletka_unsigned)
KLETKA_SCALAR(unsigned long long, kletka_unsigned)
KLETKA_SCALAR(unsigned __int128, kletka_unsigned)
KLETKA_SCALAR(float, kletka_real)
KLETKA_SCALAR(double, kletka_real)
KLETKA_SCALAR(long double, kletka_real)

// Of the overloads that fit a type, the one with the highest rank is taken.
template <int rank> struct kletka_rank : kletka_rank<rank - 1> {};
template <> struct kletka_rank<0> {};
typedef kletka_rank<7> kletka_best;

template <class T> void kletka_object(kletka_address address, const kletka_type *) {
    kletka_show(*static_cast<const T *>(address), kletka_best());
}

template <class T> kletka_describer *kletka_describer_of(const T *) {
    return __is_enum(T) ? kletka_signed : kletka_object<T>;
}

template <class T> kletka_size kletka_size_of(const T *) { return sizeof(T); }

// A function's declaration may have been taken for a variable's.
inline kletka_describer *kletka_describer_of(...) { return kletka_opaque; }
inline kletka_size kletka_size_of(...) { return 0; }

#define KLETKA_VALUE(x) kletka_describer_of((__typeof__(x) *)0), kletka_size_of((__typeof__(x) *)0)

template <class T> void kletka_item(const T &item) {
    const kletka_type type = {KLETKA_VALUE(item)};
    type.describe((kletka_address)__builtin_addressof(item), &type);
}

template <class T> void kletka_items(const T &container, char bracket) {
    kletka_open_group(bracket);
    for (auto place = container.begin(); place != container.end() && kletka_has_room(); ++place) {
        kletka_item(*place);
    }
    kletka_close_group();
}

template <class T> void kletka_show(const T &, kletka_rank<0>) { kletka_opaque(0, 0); }

template <class T, kletka_size count> void kletka_show(const T (&items)[count], kletka_best) {
    const kletka_type types[] = {{kletka_array, sizeof items}, {KLETKA_VALUE(items[0])}};
    kletka_array((kletka_address)items, types);
}

template <class T, kletka_size = sizeof(T)> void kletka_show(T *const &pointer, kletka_rank<1>) {
    const kletka_type types[] = {{kletka_pointer, sizeof pointer}, {KLETKA_VALUE(*pointer)}};
    kletka_pointer(&pointer, types);
}

// The pupil's own structures get this member as the source is instrumented.
template <class T>
auto kletka_show(const T &object, kletka_best) -> decltype(object.kletka_fields()) {
    kletka_open_group('{');
    object.kletka_fields();
    kletka_close_group();
}

template <class T, class = typename T::const_iterator>
auto kletka_show(const T &text, kletka_rank<6>)
    -> decltype(text.substr(), kletka_text(text.data(), text.size())) {
    kletka_text(text.data(), text.size());
}

template <class T, class = typename T::mapped_type> void kletka_show(const T &map, kletka_rank<5>) {
    kletka_open_group('{');
    for (auto place = map.begin(); place != map.end() && kletka_has_room(); ++place) {
        kletka_item(place->first);
        kletka_label(": ");
        kletka_item(place->second);
    }
    kletka_close_group();
}

template <class T, class = typename T::key_type> void kletka_show(const T &set, kletka_rank<4>) {
    kletka_items(set, '{');
}

template <class T, class = typename T::const_iterator>
auto kletka_show(const T &list, kletka_rank<3>) -> decltype(list.begin(), list.size(), void()) {
    kletka_items(list, '[');
}

// A stack or a queue keeps its items in the protected member `c`.
template <class T, class = typename T::container_type, class = typename T::size_type>
void kletka_show(const T &adaptor, kletka_rank<2>) {
    struct opened : T {
        static const typename T::container_type &items(const T &it) { return it.*&opened::c; }
    };
    kletka_item(opened::items(adaptor));
}

template <class T, class = typename T::second_type>
void kletka_show(const T &pair, kletka_rank<2>) {
    kletka_open_group('(');
    if (kletka_has_room()) kletka_item(pair.first);
    if (kletka_has_room()) kletka_item(pair.second);
    kletka_close_group();
}

// Streams. Seeking in `cin` would clear the end-of-file flag, so its buffer is measured instead.

template <class Buffer> struct kletka_buffer : Buffer {
    static long unread(Buffer *it) {
        return (it->*&kletka_buffer::egptr)() - (it->*&kletka_buffer::gptr)();
    }
    static long unwritten(Buffer *it) {
        return (it->*&kletka_buffer::pptr)() - (it->*&kletka_buffer::pbase)();
    }
    static bool is_writing(Buffer *it) { return it->*&kletka_buffer::_M_writing; }
};

template <class T, kletka_channel channel>
void kletka_visit_standard(kletka_address stream, int must_flush) {
    auto *buffer = ((T *)stream)->rdbuf();
    typedef kletka_buffer<__typeof__(*buffer)> measure;
    if (!buffer) return;
    if (channel == KLETKA_COUT && must_flush) buffer->pubsync();
    kletka_position(channel, channel == KLETKA_CIN ? measure::unread(buffer) : measure::unwritten(buffer));
}

template <class T> void kletka_visit_file(kletka_address stream, int must_flush) {
    auto *buffer = ((T *)stream)->rdbuf();
    typedef kletka_buffer<__typeof__(*buffer)> measure;
    if (!buffer->is_open()) return;
    if (must_flush) buffer->pubsync();
    kletka_position(measure::is_writing(buffer) ? KLETKA_OUTPUT_FILE : KLETKA_INPUT_FILE,
                    buffer->pubseekoff(0, T::cur));
}

template <kletka_channel channel, class T> bool kletka_watch_standard(int slot, T &stream) {
    kletka_watch(KLETKA_GLOBALS, slot, "", &stream, 0, 1, kletka_opaque, sizeof stream);
    kletka_as_stream(KLETKA_GLOBALS, kletka_visit_standard<T, channel>);
    return true;
}
