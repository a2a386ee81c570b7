MOD = 1_000_000_000
dp: dict[tuple[int, int], int] = {}


def f(n: int, k: int) -> int:
    if n == 1:
        return 1 if k > 0 else 0  # @base
    if (n, k) in dp:
        return dp[n, k]  # @hit
    total = 0
    for j in (k - 1, k + 1):
        if 0 <= j <= 9:
            total += f(n - 1, j)  # @call
    dp[n, k] = total % MOD  # @fill
    return dp[n, k]


n = int(input())
print(sum(f(n, k) for k in range(10)) % MOD)  # @total
