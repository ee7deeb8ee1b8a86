#include <bits/stdc++.h>
using namespace std;

int main() {
  ios::sync_with_stdio(false);
  cin.tie(nullptr);
  int count;
  cin >> count;
  multiset<int> values;
  for (int kind, value; count-- && cin >> kind >> value;) {
    if (kind == 0) {
      values.insert(value);
      continue;
    }
    auto found = values.lower_bound(value);
    if (kind == 1) cout << (found == values.end() ? -1 : *found) << '\n';
    else if (found != values.end() && *found == value) values.erase(found);
  }
}
