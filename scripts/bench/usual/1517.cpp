#include "input.h"

std::vector<int> values, merged;

long long count(int from, int to) {
  if (to - from < 2) return 0;
  int middle = (from + to) / 2, left = from, right = middle;
  long long swaps = count(from, middle) + count(middle, to);
  for (int at = from; at < to; at++) {
    if (right == to || (left < middle && values[left] <= values[right])) merged[at] = values[left++];
    else merged[at] = values[right++], swaps += middle - left;
  }
  std::copy(merged.begin() + from, merged.begin() + to, values.begin() + from);
  return swaps;
}

int main() {
  merged = values = read_ints(read_int());
  std::cout << count(0, values.size()) << '\n';
}
