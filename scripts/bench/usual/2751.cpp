#include "input.h"

int main() {
  auto values = read_ints(read_int());
  std::sort(values.begin(), values.end());
  for (int value : values) std::cout << value << '\n';
}
