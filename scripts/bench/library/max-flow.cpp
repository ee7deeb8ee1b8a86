#include <bits/stdc++.h>
using namespace std;

struct Arc {
  int to, twin;
  long long room;
};
vector<vector<Arc>> arcs;
vector<int> levels, nextArc;
int sink;

bool findLevels() {
  levels.assign(arcs.size(), 0);
  levels[0] = 1;
  queue<int> waiting({0});
  for (; !waiting.empty() && !levels[sink]; waiting.pop())
    for (Arc& arc : arcs[waiting.front()])
      if (arc.room && !levels[arc.to]) levels[arc.to] = levels[waiting.front()] + 1, waiting.push(arc.to);
  return levels[sink];
}

long long send(int node, long long most) {
  if (node == sink) return most;
  for (int& i = nextArc[node]; i < arcs[node].size(); i++) {
    Arc& arc = arcs[node][i];
    if (!arc.room || levels[arc.to] != levels[node] + 1) continue;
    if (long long sent = send(arc.to, min(most, arc.room))) {
      arc.room -= sent;
      arcs[arc.to][arc.twin].room += sent;
      return sent;
    }
  }
  return 0;
}

int main() {
  ios::sync_with_stdio(false);
  cin.tie(nullptr);
  int n, m;
  cin >> n >> m;
  arcs.resize(n);
  sink = n - 1;
  for (int u, v, capacity; m-- && cin >> u >> v >> capacity;) {
    arcs[u].push_back({v, (int)arcs[v].size(), capacity});
    arcs[v].push_back({u, (int)arcs[u].size() - 1, 0});
  }
  long long total = 0;
  while (findLevels()) {
    nextArc.assign(n, 0);
    while (long long sent = send(0, LLONG_MAX)) total += sent;
  }
  cout << total << '\n';
}
