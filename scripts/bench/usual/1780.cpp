#include "input.h"

int n, counts[3];
std::vector<int> cells;

bool uniform(int top, int left, int size) {
  for (int row = top; row < top + size; row++)
    for (int column = left; column < left + size; column++)
      if (cells[row * n + column] != cells[top * n + left]) return false;
  return true;
}

void cut(int top, int left, int size) {
  if (uniform(top, left, size)) counts[cells[top * n + left] + 1]++;
  else for (int part = 0; part < 9; part++) cut(top + part / 3 * size / 3, left + part % 3 * size / 3, size / 3);
}

int main() {
  n = read_int();
  cells = read_ints(n * n);
  cut(0, 0, n);
  for (int count : counts) std::cout << count << '\n';
}
