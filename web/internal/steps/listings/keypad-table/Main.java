import java.util.Scanner;

public class Main {
    static final int MOD = 1_234_567;
    static final int[][] NEAR = {
        {7}, {2, 4}, {1, 3, 5}, {2, 6}, {1, 5, 7},
        {2, 4, 6, 8}, {3, 5, 9}, {0, 4, 8}, {5, 7, 9}, {6, 8},
    };

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[][] dp = new int[1001][10];
        for (int k = 0; k < 10; k++) dp[1][k] = 1; // @base
        for (int n = 2; n <= 1000; n++)
            for (int k = 0; k < 10; k++)
                for (int j : NEAR[k])
                    dp[n][k] = (dp[n][k] + dp[n - 1][j]) % MOD; // @fill

        for (int t = in.nextInt(); t > 0; t--) {
            int total = 0;
            for (int count : dp[in.nextInt()]) total += count;
            System.out.println(total % MOD); // @total
        }
    }
}
