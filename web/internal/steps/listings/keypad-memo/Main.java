import java.util.Scanner;

public class Main {
    static final int MOD = 1_234_567;
    static final int[][] NEAR = {
        {7}, {2, 4}, {1, 3, 5}, {2, 6}, {1, 5, 7},
        {2, 4, 6, 8}, {3, 5, 9}, {0, 4, 8}, {5, 7, 9}, {6, 8},
    };
    static final Integer[][] dp = new Integer[1001][10];

    static int f(int n, int k) {
        if (n == 1) return 1; // @base
        if (dp[n][k] != null) return dp[n][k]; // @hit
        int total = 0;
        for (int j : NEAR[k]) total += f(n - 1, j); // @call
        return dp[n][k] = total % MOD; // @fill
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int t = in.nextInt(); t > 0; t--) {
            int n = in.nextInt(), total = 0;
            for (int k = 0; k < 10; k++) total += f(n, k);
            System.out.println(total % MOD); // @total
        }
    }
}
