// Comes before every program: what GCC on 64-bit Linux has and we lack, and what our edits refer to.
// It includes nothing, and its names are reserved ones, so it takes no name from the program.
#ifndef __JUDGE_H
#define __JUDGE_H
#pragma GCC system_header

typedef unsigned long long __size64;

#ifdef __cplusplus
namespace std {
using ::__size64;
template <class T> constexpr T __gcd(T a, T b) { return b == 0 ? a : __gcd(b, a % b); }
constexpr int __lg(unsigned long long n) { return 63 - __builtin_clzll(n); }
}

// `x->*__wide` is x, with 64 bits if it is a size. No size reaches 2^31, so the top bit means npos.
constexpr struct __Wide {} __wide;
template <class T> constexpr decltype(auto) operator->*(T &&value, __Wide) {
  if constexpr (__is_same(__remove_cvref(T), unsigned long)) return (__size64)(long)value;
  else return static_cast<T>(static_cast<T &&>(value));
}

extern "C" {
#endif

// The worker that runs the program supplies these. Merged calls would lose their lines.
__attribute__((nomerge, cold)) void __bad_index(const char *container, long index, long length);
__attribute__((nomerge, cold)) void __no_item(const char *container);
void __no_memory(void);

// The linker leads calls of `f` to `__wrap_f`.
void *__real_malloc(unsigned long size);
int __next_character(void) __asm__("getchar");

// A judge's blocks have room to spare, which forgives a write just past the end.
__attribute__((weak)) void *__wrap_malloc(unsigned long size) {
  void *block = __real_malloc(size + 16 < size ? size : size + 16);
  if (!block) __no_memory();
  return block;
}

__attribute__((weak)) char *__wrap_gets(char *line) {
  char *end = line;
  int next;
  while ((next = __next_character()) != -1 && next != '\n') *end++ = next;
  if (next == -1 && end == line) return 0;
  *end = 0;
  return line;
}

// `system("pause")` fails, and the program goes on.
__attribute__((weak)) int __wrap_system(const char *command) { return -1; }

#ifdef __cplusplus
}
#endif

#endif
