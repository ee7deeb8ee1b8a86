#include <bits/stdc++.h>
using namespace std;

int main() {
  ios::sync_with_stdio(false);
  cin.tie(nullptr);
  int n, m;
  cin >> n >> m;
  vector<vector<pair<int, int>>> arcs(n + 1);
  for (int u, v, w; m-- && cin >> u >> v >> w;) arcs[u].push_back({v, w});
  vector<long long> distances(n + 1, LLONG_MAX);
  priority_queue<pair<long long, int>, vector<pair<long long, int>>, greater<>> queue;
  queue.push({distances[1] = 0, 1});
  while (!queue.empty()) {
    auto [distance, u] = queue.top();
    queue.pop();
    if (distance > distances[u]) continue;
    for (auto [v, w] : arcs[u])
      if (distance + w < distances[v]) queue.push({distances[v] = distance + w, v});
  }
  for (int u = 1; u <= n; u++) cout << (distances[u] < LLONG_MAX ? distances[u] : -1) << '\n';
}
