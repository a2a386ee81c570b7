MOD = 1_234_567
NEAR = [
    [7], [2, 4], [1, 3, 5], [2, 6], [1, 5, 7],
    [2, 4, 6, 8], [3, 5, 9], [0, 4, 8], [5, 7, 9], [6, 8],
]

queries = [int(input()) for _ in range(int(input()))]
dp = [[0] * 10 for _ in range(max(queries) + 1)]
dp[1] = [1] * 10  # @base
for n in range(2, len(dp)):
    for k in range(10):
        dp[n][k] = sum(dp[n - 1][j] for j in NEAR[k]) % MOD  # @fill

for n in queries:
    print(sum(dp[n]) % MOD)  # @total
