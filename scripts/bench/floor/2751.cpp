#include <charconv>
#include "input.h"

unsigned marks[2000000 / 32 + 1];

int main() {
  for (int value : read_ints(read_int())) marks[(value + 1000000) >> 5] |= 1u << ((value + 1000000) & 31);
  char* at = chunk;
  for (int word = 0; word <= 2000000 / 32; word++) {
    if (at + 512 > chunk + sizeof chunk) fwrite(chunk, 1, at - chunk, stdout), at = chunk;
    for (unsigned bits = marks[word]; bits; bits &= bits - 1) {
      at = std::to_chars(at, at + 12, 32 * word + __builtin_ctz(bits) - 1000000).ptr;
      *at++ = '\n';
    }
  }
  fwrite(chunk, 1, at - chunk, stdout);
}
