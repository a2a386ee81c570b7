#include <iostream>

const long long MOD = 1000000000;
long long dp[101][10];

int main() {
    int length;
    std::cin >> length;
    for (int k = 1; k < 10; k++) dp[1][k] = 1; // @base
    for (int n = 2; n <= length; n++) {
        for (int k = 0; k < 10; k++) {
            long long below = k > 0 ? dp[n - 1][k - 1] : 0;
            long long above = k < 9 ? dp[n - 1][k + 1] : 0;
            dp[n][k] = (below + above) % MOD; // @fill
        }
    }

    long long total = 0;
    for (long long count : dp[length]) total += count;
    std::cout << total % MOD << '\n'; // @total
}
