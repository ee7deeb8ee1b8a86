#include <bits/stdc++.h>
using namespace std;

const long long P = 1000000007;

long long power(long long base, long long exponent) {
  long long result = 1;
  for (; exponent > 0; exponent /= 2, base = base * base % P)
    if (exponent & 1) result = result * base % P;
  return result;
}

int main() {
  ios::sync_with_stdio(false);
  cin.tie(nullptr);
  int limit, count;
  cin >> limit >> count;
  vector<long long> factorials(limit + 1, 1), inverses(limit + 1);
  for (int n = 1; n <= limit; n++) factorials[n] = factorials[n - 1] * n % P;
  inverses[limit] = power(factorials[limit], P - 2);
  for (int n = limit; n > 0; n--) inverses[n - 1] = inverses[n] * n % P;
  for (int n, k; count-- && cin >> n >> k;) cout << factorials[n] * inverses[k] % P * inverses[n - k] % P << '\n';
}
