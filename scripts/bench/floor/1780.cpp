#include "input.h"

int pieces[3], bands[8][729];

int main() {
  int n = read_int();
  for (int row = 1; row <= n; row++) {
    for (int column = 0; column < n; column++) {
      int value = read_int() + 1;
      bands[0][column / 3] |= 1 << value, pieces[value]++;
    }
    for (int level = 0, side = 3; row % side == 0; level++, side *= 3) {
      for (int block = 0; block < n / side; block++) {
        int& values = bands[level][block];
        if (!(values & (values - 1))) pieces[values >> 1] -= 8;
        bands[level + 1][block / 3] |= values, values = 0;
      }
    }
  }
  for (int count : pieces) printf("%d\n", count);
}
