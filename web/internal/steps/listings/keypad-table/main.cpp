#include <iostream>
#include <vector>

const int MOD = 1234567;
const std::vector<int> NEAR[10] = {
    {7}, {2, 4}, {1, 3, 5}, {2, 6}, {1, 5, 7},
    {2, 4, 6, 8}, {3, 5, 9}, {0, 4, 8}, {5, 7, 9}, {6, 8},
};
int dp[1001][10];

int main() {
    for (int k = 0; k < 10; k++) dp[1][k] = 1; // @base
    for (int n = 2; n <= 1000; n++)
        for (int k = 0; k < 10; k++)
            for (int j : NEAR[k])
                dp[n][k] = (dp[n][k] + dp[n - 1][j]) % MOD; // @fill

    int t, n;
    std::cin >> t;
    while (t-- > 0 && std::cin >> n) {
        int total = 0;
        for (int count : dp[n]) total += count;
        std::cout << total % MOD << '\n'; // @total
    }
}
