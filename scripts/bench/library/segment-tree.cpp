#include <bits/stdc++.h>
using namespace std;

int main() {
  ios::sync_with_stdio(false);
  cin.tie(nullptr);
  int n, count;
  cin >> n;
  vector<int> nodes(2 * n);
  for (int i = 0; i < n; i++) cin >> nodes[n + i];
  for (int i = n - 1; i > 0; i--) nodes[i] = min(nodes[2 * i], nodes[2 * i + 1]);
  cin >> count;
  for (int kind, a, b; count-- && cin >> kind >> a >> b;) {
    if (kind == 0) {
      for (nodes[a += n] = b; a /= 2;) nodes[a] = min(nodes[2 * a], nodes[2 * a + 1]);
      continue;
    }
    int least = INT_MAX;
    for (a += n, b += n; a < b; a /= 2, b /= 2) {
      if (a & 1) least = min(least, nodes[a++]);
      if (b & 1) least = min(least, nodes[--b]);
    }
    cout << least << '\n';
  }
}
