import sys

sys.setrecursionlimit(5000)
MOD = 1_234_567
NEAR = [
    [7], [2, 4], [1, 3, 5], [2, 6], [1, 5, 7],
    [2, 4, 6, 8], [3, 5, 9], [0, 4, 8], [5, 7, 9], [6, 8],
]
dp: dict[tuple[int, int], int] = {}


def f(n: int, k: int) -> int:
    if n == 1:
        return 1  # @base
    if (n, k) in dp:
        return dp[n, k]  # @hit
    total = 0
    for j in NEAR[k]:
        total += f(n - 1, j)  # @call
    dp[n, k] = total % MOD  # @fill
    return dp[n, k]


for _ in range(int(input())):
    n = int(input())
    print(sum(f(n, k) for k in range(10)) % MOD)  # @total
