import java.util.Scanner;

public class Main {
    static final long MOD = 1_000_000_000;
    static final Long[][] dp = new Long[101][10];

    static long f(int n, int k) {
        if (n == 1) return k > 0 ? 1 : 0; // @base
        if (dp[n][k] != null) return dp[n][k]; // @hit
        long total = 0;
        for (int j : new int[] {k - 1, k + 1})
            if (0 <= j && j <= 9) total += f(n - 1, j); // @call
        return dp[n][k] = total % MOD; // @fill
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        long total = 0;
        for (int k = 0; k < 10; k++) total += f(n, k);
        System.out.println(total % MOD); // @total
    }
}
