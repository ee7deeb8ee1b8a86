// The floors use the same algorithms as problems/lib, with fread and fwrite.
#include <algorithm>
#include <cstdio>
#include <cstring>
#include <vector>

static char chunk[1 << 16], *head, *tail;

inline int next_byte() {
  if (head == tail && (tail = (head = chunk) + fread(chunk, 1, sizeof chunk, stdin)) == head) return 0;
  return *head++;
}

inline int read_int() {
  int byte = next_byte(), value = 0;
  while (byte && byte <= ' ') byte = next_byte();
  int negative = byte == '-';
  for (value = negative ? 0 : byte - '0'; (byte = next_byte()) >= '0';) value = value * 10 + byte - '0';
  return negative ? -value : value;
}

inline std::vector<int> read_ints(int count) {
  std::vector<int> values(count);
  for (int& value : values) value = read_int();
  return values;
}
