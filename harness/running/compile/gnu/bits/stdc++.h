// GCC's header of everything, and the extensions of its library that programs use, for libc++ and MSVC.
#pragma once
#define _USE_MATH_DEFINES
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cerrno>
#include <cfloat>
#include <chrono>
#include <cinttypes>
#include <climits>
#include <cmath>
#include <complex>
#include <cstdarg>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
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
#include <regex>
#include <set>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <valarray>
#include <variant>
#include <vector>
#if __cplusplus > 201703L
#include <bit>
#include <numbers>
#include <ranges>
#include <span>
#endif

namespace std {
template <class Number>
constexpr Number gnu_gcd(Number a, Number b) {
  return b == 0 ? a : gnu_gcd<Number>(b, a % b);
}

template <class Number>
constexpr Number gnu_lg(Number n) {
  return 63 - __builtin_clzll(n);
}

template <class Iterator>
void gnu_random_shuffle(Iterator first, Iterator last) {
  for (auto at = first; at != last; ++at) iter_swap(at, first + rand() % (at - first + 1));
}
}  // namespace std

// libc++ has a __gcd of its own, which refuses signed numbers, and has dropped random_shuffle.
#define __gcd gnu_gcd
#define __lg gnu_lg
#define random_shuffle gnu_random_shuffle

// glibc's short names.
typedef unsigned int uint;
typedef unsigned long ulong;
