#include "input.h"

int high_counts[1 << 16], low_counts[1 << 16];

int main() {
  int n = read_int(), rank = read_int() - 1, high = 0, low = 0;
  auto values = read_ints(n);
  for (int value : values) high_counts[(value >> 16) + 0x8000]++;
  while (rank >= high_counts[high]) rank -= high_counts[high++];
  high -= 0x8000;
  for (int value : values) if (value >> 16 == high) low_counts[value & 0xffff]++;
  while (rank >= low_counts[low]) rank -= low_counts[low++];
  printf("%d\n", high * 0x10000 + low);
}
