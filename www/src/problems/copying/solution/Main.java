import java.util.Scanner;

public class Main {
    static final int TOP = 0, BOTTOM = 5;
    static final int EAST = 1, WEST = 2, NORTH = 3, SOUTH = 4;
    static final int[] DX = {0, 0, 0, -1, 1};
    static final int[] DY = {0, 1, -1, 0, 0};

    static int[] roll(int[] dice, int d) {
        int top = dice[0], north = dice[1], east = dice[2];
        int west = dice[3], south = dice[4], bottom = dice[5];
        if (d == EAST)
            return new int[] {west, north, top, bottom, south, east};
        if (d == WEST)
            return new int[] {east, north, bottom, top, south, west};
        if (d == NORTH)
            return new int[] {south, top, east, west, bottom, north};
        return new int[] {north, bottom, east, west, top, south};
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        int x = in.nextInt(), y = in.nextInt(), k = in.nextInt();
        int[][] board = new int[n][m];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++) board[i][j] = in.nextInt();

        int[] dice = new int[6];
        while (k-- > 0) {
            int d = in.nextInt();
            int nx = x + DX[d], ny = y + DY[d];
            if (nx < 0 || nx >= n || ny < 0 || ny >= m)
                continue;
            x = nx;
            y = ny;
            dice = roll(dice, d);

            if (board[x][y] == 0) {
                board[x][y] = dice[BOTTOM];
            } else {
                dice[BOTTOM] = board[x][y];
                board[x][y] = 0;
            }
            System.out.println(dice[TOP]);
        }
    }
}
