// GCC's catch-all header, which libc++ lacks. It leaves out what is slow to compile and of no use
// to a puzzle: threads, regular expressions and the file system.
#pragma once

#include <cassert>
#include <cctype>
#include <cfloat>
#include <cinttypes>
#include <climits>
#include <cmath>
#include <cstdarg>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <algorithm>
#include <array>
#include <bitset>
#include <chrono>
#include <complex>
#include <deque>
#include <forward_list>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <string_view>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <valarray>
#include <variant>
#include <vector>

#if __cplusplus >= 202002L
#include <bit>
#include <numbers>
#include <ranges>
#include <span>
#endif

namespace std {
template <class T> constexpr T __gcd(T a, T b) { return b == 0 ? a : __gcd(b, a % b); }
constexpr int __lg(unsigned long long n) { return 63 - __builtin_clzll(n); }
}
