#include "input.h"

long long sort_and_count(int* source, int* target, int from, int to) {
  if (to - from < 2) return 0;
  int middle = (from + to) / 2, low = from, high = to - 1;
  int left = from, right = middle, left_end = middle - 1, right_end = to - 1;
  long long count = sort_and_count(target, source, from, middle) + sort_and_count(target, source, middle, to);
  for (; low < high; low++, high--) {
    int a = source[left], b = source[right], c = source[left_end], d = source[right_end];
    int right_first = -(b < a), left_last = -(d < c);
    target[low] = a ^ ((a ^ b) & right_first), target[high] = d ^ ((c ^ d) & left_last);
    count += ((right - low) & right_first) + ((right_end - high) & ~left_last);
    left += 1 + right_first, right -= right_first, left_end += left_last, right_end += ~left_last;
  }
  if (low == high) target[low] = source[left <= left_end ? left : right], count += left > left_end ? right - low : 0;
  return count;
}

int main() {
  auto values = read_ints(read_int()), spare = values;
  printf("%lld\n", sort_and_count(spare.data(), values.data(), 0, values.size()));
}
