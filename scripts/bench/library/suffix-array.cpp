// Prefix doubling with a counting sort, which stops once all ranks differ.
#include <bits/stdc++.h>
using namespace std;

int main() {
  ios::sync_with_stdio(false);
  cin.tie(nullptr);
  string text;
  cin >> text;
  text += '\0';
  int n = text.size();
  vector<int> suffixes(n), ranks(text.begin(), text.end()), shifted(n), newRanks(n);
  iota(suffixes.begin(), suffixes.end(), 0);
  for (int known = 0, kinds = 0; kinds < n; known = max(1, 2 * known)) {
    vector<int> ends(max(kinds, 128));
    for (int i = 0; i < n; i++) shifted[i] = (suffixes[i] - known + n) % n, ends[ranks[i]]++;
    partial_sum(ends.begin(), ends.end(), ends.begin());
    for (int i = n - 1; i >= 0; i--) suffixes[--ends[ranks[shifted[i]]]] = shifted[i];
    auto key = [&](int i) { return pair(ranks[suffixes[i]], ranks[(suffixes[i] + known) % n]); };
    kinds = 1;
    for (int i = 1; i < n; i++) newRanks[suffixes[i]] = (kinds += key(i) != key(i - 1)) - 1;
    newRanks[suffixes[0]] = 0;
    ranks.swap(newRanks);
  }
  vector<int> lengths(n);
  for (int i = 0, shared = 0; i < n - 1; i++, shared = max(shared - 1, 0)) {
    while (text[i + shared] == text[suffixes[ranks[i] - 1] + shared]) shared++;
    lengths[ranks[i]] = shared;
  }
  for (int i = 1; i < n; i++) cout << suffixes[i] << '\n';
  for (int i = 2; i < n; i++) cout << lengths[i] << '\n';
}
