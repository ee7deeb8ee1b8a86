#include <bits/stdc++.h>
using namespace std;

const int P = 998244353;

long long power(long long base, long long exponent) {
  long long result = 1;
  for (; exponent > 0; exponent /= 2, base = base * base % P)
    if (exponent & 1) result = result * base % P;
  return result;
}

void transform(vector<int>& terms, bool back) {
  int n = terms.size();
  for (int i = 1, j = 0; i < n; i++) {
    int bit = n / 2;
    for (; j & bit; bit /= 2) j ^= bit;
    if (i < (j ^= bit)) swap(terms[i], terms[j]);
  }
  vector<int> roots(n / 2, 1);
  for (int half = 1; half < n; half *= 2) {
    long long step = power(back ? power(3, P - 2) : 3, (P - 1) / (2 * half));
    for (int i = 1; i < half; i++) roots[i] = roots[i - 1] * step % P;
    for (int start = 0; start < n; start += 2 * half)
      for (int i = 0; i < half; i++) {
        int u = terms[start + i], v = 1LL * terms[start + i + half] * roots[i] % P;
        terms[start + i] = u + v < P ? u + v : u + v - P;
        terms[start + i + half] = u - v >= 0 ? u - v : u - v + P;
      }
  }
}

int main() {
  ios::sync_with_stdio(false);
  cin.tie(nullptr);
  int n, size = 1;
  cin >> n;
  while (size < 2 * n - 1) size *= 2;
  vector<int> a(size), b(size);
  for (int i = 0; i < n; i++) cin >> a[i];
  for (int i = 0; i < n; i++) cin >> b[i];
  transform(a, false);
  transform(b, false);
  long long scale = power(size, P - 2);
  for (int i = 0; i < size; i++) a[i] = 1LL * a[i] * b[i] % P * scale % P;
  transform(a, true);
  for (int i = 0; i < 2 * n - 1; i++) cout << a[i] << '\n';
}
