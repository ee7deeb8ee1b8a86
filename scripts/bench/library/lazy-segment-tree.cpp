#include <bits/stdc++.h>
using namespace std;

vector<long long> sums, waiting;

void build(int node, int low, int high) {
  if (high - low == 1) return void(cin >> sums[node]);
  int middle = (low + high) / 2;
  build(2 * node, low, middle);
  build(2 * node + 1, middle, high);
  sums[node] = sums[2 * node] + sums[2 * node + 1];
}

void add(int node, int length, long long amount) {
  sums[node] += amount * length;
  waiting[node] += amount;
}

int push(int node, int low, int high) {
  int middle = (low + high) / 2;
  if (waiting[node]) {
    add(2 * node, middle - low, waiting[node]);
    add(2 * node + 1, high - middle, waiting[node]);
    waiting[node] = 0;
  }
  return middle;
}

void update(int node, int low, int high, int from, int to, int amount) {
  if (to <= low || high <= from) return;
  if (from <= low && high <= to) return add(node, high - low, amount);
  int middle = push(node, low, high);
  update(2 * node, low, middle, from, to, amount);
  update(2 * node + 1, middle, high, from, to, amount);
  sums[node] = sums[2 * node] + sums[2 * node + 1];
}

long long query(int node, int low, int high, int from, int to) {
  if (to <= low || high <= from) return 0;
  if (from <= low && high <= to) return sums[node];
  int middle = push(node, low, high);
  return query(2 * node, low, middle, from, to) + query(2 * node + 1, middle, high, from, to);
}

int main() {
  ios::sync_with_stdio(false);
  cin.tie(nullptr);
  int n, count, amount;
  cin >> n;
  sums.resize(4 * n);
  waiting.resize(4 * n);
  build(1, 0, n);
  cin >> count;
  for (int kind, from, to; count-- && cin >> kind >> from >> to;) {
    if (kind == 0) cin >> amount, update(1, 0, n, from, to, amount);
    else cout << query(1, 0, n, from, to) << '\n';
  }
}
