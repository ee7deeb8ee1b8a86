#include "input.h"

int main() {
  int n = read_int(), k = read_int();
  auto values = read_ints(n);
  std::nth_element(values.begin(), values.begin() + k - 1, values.end());
  std::cout << values[k - 1] << '\n';
}
