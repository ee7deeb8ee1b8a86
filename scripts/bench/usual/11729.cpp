#include <cstdio>

void hanoi(int n, int from, int to) {
  if (n == 0) return;
  hanoi(n - 1, from, 6 - from - to);
  printf("%d %d\n", from, to);
  hanoi(n - 1, 6 - from - to, to);
}

int main() {
  int n;
  if (scanf("%d", &n) != 1) return 1;
  printf("%d\n", (1 << n) - 1);
  hanoi(n, 1, 3);
}
