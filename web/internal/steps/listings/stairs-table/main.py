MOD = 1_000_000_000

length = int(input())
dp = [[0] * 10 for _ in range(length + 1)]
dp[1] = [0] + [1] * 9  # @base
for n in range(2, length + 1):
    for k in range(10):
        below = dp[n - 1][k - 1] if k > 0 else 0
        above = dp[n - 1][k + 1] if k < 9 else 0
        dp[n][k] = (below + above) % MOD  # @fill

print(sum(dp[length]) % MOD)  # @total
