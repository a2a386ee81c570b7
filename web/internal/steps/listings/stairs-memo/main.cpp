#include <iostream>

const long long MOD = 1000000000;
long long dp[101][10];
bool known[101][10];

long long f(int n, int k) {
    if (n == 1) return k > 0 ? 1 : 0; // @base
    if (known[n][k]) return dp[n][k]; // @hit
    long long total = 0;
    for (int j : {k - 1, k + 1})
        if (0 <= j && j <= 9) total += f(n - 1, j); // @call
    known[n][k] = true;
    return dp[n][k] = total % MOD; // @fill
}

int main() {
    int n;
    std::cin >> n;
    long long total = 0;
    for (int k = 0; k < 10; k++) total += f(n, k);
    std::cout << total % MOD << '\n'; // @total
}
