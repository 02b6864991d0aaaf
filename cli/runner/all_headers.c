#include "core/base/text.h"
#include "runner/language.h"

/* Those of C++17 and C++20 that a solver could use. */
static const char names[] =
    "algorithm any array atomic bit bitset cassert cctype cerrno cfloat charconv chrono cinttypes "
    "climits cmath compare complex concepts condition_variable csetjmp csignal cstdarg cstddef "
    "cstdint cstdio cstdlib cstring ctime deque exception forward_list fstream functional future "
    "initializer_list iomanip ios iostream istream iterator limits list locale map memory mutex "
    "new numbers numeric optional ostream queue random ranges ratio regex set span sstream stack "
    "stdexcept streambuf string string_view thread tuple type_traits typeinfo unordered_map "
    "unordered_set utility valarray variant vector";

/* Programs call it, though it is GCC's own. libc++ has one of that name that takes no int. */
static const char gcd_of_gcc[] = "#ifndef __gcd\n#define __gcd __gcd_of_gcc\n"
                                 "namespace std { template <class T> T __gcd(T a, T b) { return b "
                                 "? __gcd<T>(b, a % b) : a; } }\n"
                                 "#endif\n";

Span all_headers(Work *work) {
    Buffer text = buffer_new(work);
    for (Span rest = span_of(names); rest.size && work_ok(work);) {
        const Span name = text_take_piece(work, &rest, " ");
        buffer_printf(&text, "#if __has_include(<%.*s>)\n#include <%.*s>\n#endif\n",
                      SPAN_ARGUMENTS(name), SPAN_ARGUMENTS(name));
    }
    buffer_add_text(&text, gcd_of_gcc);
    return buffer_span(&text);
}
