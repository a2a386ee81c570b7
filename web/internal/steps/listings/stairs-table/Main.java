import java.util.Scanner;

public class Main {
    static final long MOD = 1_000_000_000;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int length = in.nextInt();
        long[][] dp = new long[length + 1][10];
        for (int k = 1; k < 10; k++) dp[1][k] = 1; // @base
        for (int n = 2; n <= length; n++) {
            for (int k = 0; k < 10; k++) {
                long below = k > 0 ? dp[n - 1][k - 1] : 0;
                long above = k < 9 ? dp[n - 1][k + 1] : 0;
                dp[n][k] = (below + above) % MOD; // @fill
            }
        }

        long total = 0;
        for (long count : dp[length]) total += count;
        System.out.println(total % MOD); // @total
    }
}
