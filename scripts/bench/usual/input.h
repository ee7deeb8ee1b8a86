#include <algorithm>
#include <iostream>
#include <vector>

inline int read_int() {
  static bool unsynced = (std::ios::sync_with_stdio(false), std::cin.tie(nullptr), true);
  int value;
  std::cin >> value;
  return value;
}

inline std::vector<int> read_ints(int count) {
  std::vector<int> values(count);
  for (int& value : values) std::cin >> value;
  return values;
}
