#include "input.h"

char text[4 << 20], *first_at[21][4][4];

char* tower(int n, int from, int to, char* at) {
  if (n == 0) return at;
  size_t length = 4 * ((1 << n) - 1);
  if (first_at[n][from][to]) return (char*)memcpy(at, first_at[n][from][to], length) + length;
  char* middle = tower(n - 1, from, 6 - from - to, first_at[n][from][to] = at);
  middle[0] = '0' + from, middle[1] = ' ', middle[2] = '0' + to, middle[3] = '\n';
  return tower(n - 1, 6 - from - to, to, middle + 4);
}

int main() {
  int n = read_int();
  printf("%d\n", (1 << n) - 1);
  fwrite(text, 1, tower(n, 1, 3, text) - text, stdout);
}
