#include <iostream>
#include <vector>

const int MOD = 1234567;
const std::vector<int> NEAR[10] = {
    {7}, {2, 4}, {1, 3, 5}, {2, 6}, {1, 5, 7},
    {2, 4, 6, 8}, {3, 5, 9}, {0, 4, 8}, {5, 7, 9}, {6, 8},
};
int dp[1001][10];
bool known[1001][10];

int f(int n, int k) {
    if (n == 1) return 1; // @base
    if (known[n][k]) return dp[n][k]; // @hit
    int total = 0;
    for (int j : NEAR[k]) total += f(n - 1, j); // @call
    known[n][k] = true;
    return dp[n][k] = total % MOD; // @fill
}

int main() {
    int t, n;
    std::cin >> t;
    while (t-- > 0 && std::cin >> n) {
        int total = 0;
        for (int k = 0; k < 10; k++) total += f(n, k);
        std::cout << total % MOD << '\n'; // @total
    }
}
