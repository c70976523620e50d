import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        int x = in.nextInt(), y = in.nextInt(), k = in.nextInt();
        int[][] board = new int[n][m];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++) board[i][j] = in.nextInt();
        int[] commands = new int[k];
        for (int i = 0; i < k; i++) commands[i] = in.nextInt();

    }
}
