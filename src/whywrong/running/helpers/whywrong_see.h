// Prints a program's variables among its output, in the form that source/recording.py gives.
// It knows containers by their methods, since the names in their headers could clash with the user's.
#include <stdio.h>

#pragma GCC push_options
#pragma GCC optimize("O0")  // which halves the time to build

namespace whywrong {

const int LONGEST_UNTRIMMED = 12, ROOM = 1 << 16;  // more than any order or source needs

static char text[ROOM];
static int length, written, most_bytes, most_value_bytes, left[ROOM];
static unsigned long long last[ROOM];  // by a name's number, a hash of the text last printed

inline void read_order() {
    FILE* order = fopen("../seeing/order", "r");
    if (fscanf(order, "%d %d", &most_bytes, &most_value_bytes) == 2)
        for (int* count = left; fscanf(order, "%d", count) == 1;) count++;
    fclose(order);
}

inline bool is_full() { return length > most_value_bytes; }
inline void add(char c) { if (!is_full()) text[length++] = c; }
inline void add(const char* words) { while (*words) add(*words++); }
inline void add_letter(char c) { add(c < ' ' || c > '~' || c == '"' || c == '\\' ? '?' : c); }
inline void close(char bracket) { length -= !is_full() && text[length - 1] == ','; add(bracket); }

// Of the overloads of `show` that fit a value, the one with the highest rank is taken.
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};
template <class T> void put(const T& value) { show(value, Rank<8>()); }
template <class T> void put_item(const T& value) { put(value); add(','); }

template <class T> void show(const T&, Rank<0>) { add("null"); }
template <class T> auto show(const T& value, Rank<1>) -> decltype(void(value * 1), void((long long) value)) {
    if (!is_full()) length += snprintf(text + length, 32, "%lld", (long long) value);
}
inline void show(const double& value, Rank<1>) {
    if (!is_full()) length += snprintf(text + length, 32, value - value == 0 ? "%.12g" : "null", value);
}
inline void show(const char& value, Rank<1>) {
    if (value < ' ') return put(+value);
    add('"'), add_letter(value), add('"');
}

template <int> void get();  // so that `get<0>(tuple)` is read as a call
template <int N, class T> void put_places(const T&, Rank<0>) {}
template <int N, class T, int Left> void put_places(const T& tuple, Rank<Left>) {
    put_item(get<N>(tuple));
    put_places<N + 1>(tuple, Rank<Left - 1>());
}
template <template <class...> class Tuple, class... Types>
auto show(const Tuple<Types...>& tuple, Rank<2>) -> decltype(void(get<0>(tuple))) {
    add('['), put_places<0>(tuple, Rank<sizeof...(Types)>()), close(']');
}

template <class T> auto show(const T& queue, Rank<3>) -> decltype(void(T(queue).pop())) {
    struct Opened : T { static void put_all(const T& each) { put(each.*&Opened::c); } };
    Opened::put_all(queue);
}
template <class T> auto show(const T& items, Rank<4>) -> decltype(void(items.begin())) {
    add('[');
    for (auto at = items.begin(); at != items.end() && !is_full(); ++at) put_item(*at);
    close(']');
}
template <class T> auto show(const T& words, Rank<5>) -> decltype(void(words.c_str())) {
    add('"');
    for (char c : words) add_letter(c);
    add('"');
}

template <class T> bool is_zeros(const T& value) {
    const char* bytes = (const char*) &value;
    return !*bytes && !__builtin_memcmp(bytes, bytes + 1, sizeof value - 1);
}
template <class T, decltype(sizeof 0) N> void show(const T (&items)[N], Rank<6>) {
    long long used = N;
    if (N > LONGEST_UNTRIMMED && is_zeros(items)) used = 0;
    while (N > LONGEST_UNTRIMMED && used && is_zeros(items[used - 1])) used--;
    add('[');
    for (int at = 0; at < used && !is_full(); at++) put_item(items[at]);
    close(']');
}

// Each of the user's structs is given this method, which calls `field` for each member.
template <class T> auto show(const T& object, Rank<7>) -> decltype(object.whywrong_fields()) {
    add('{'), object.whywrong_fields(), close('}');
}
template <class T> void field(const char* name, const T& value) {
    add('"'), add(name), add("\":"), put_item(value);
}

inline bool at(int number) {
    if (!most_bytes) read_order();
    if (written > most_bytes || !left[number]) return false;
    left[number]--;
    written += printf("\2%d", number);
    return true;
}
template <class T> bool see(int number, const char* name, const T& value) {
    length = !most_value_bytes;  // which makes it full
    put(value);
    if (is_full()) return true;
    unsigned long long hash = 1;
    for (int at = 0; at < length; at++) hash = hash * 1000003 + text[at];
    written += hash == last[number] ? printf("\37%s", name) : printf("\37%s=%.*s", name, length, text);
    last[number] = hash;
    return true;
}
inline bool done() { return putchar('\3'), fflush(stdout), false; }

}  // namespace whywrong

#pragma GCC pop_options
