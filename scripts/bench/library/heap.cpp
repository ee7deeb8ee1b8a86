#include <bits/stdc++.h>
using namespace std;

int main() {
  ios::sync_with_stdio(false);
  cin.tie(nullptr);
  int count;
  cin >> count;
  priority_queue<int> heap;
  for (int kind, value; count-- && cin >> kind >> value;) {
    if (kind < 2) heap.push(value);
    else if (heap.empty()) cout << "-1\n";
    else cout << heap.top() << '\n', heap.pop();
  }
}
