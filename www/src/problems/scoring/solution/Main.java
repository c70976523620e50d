import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Scanner;

public class Main {
    static final int BOTTOM = 5;
    static final int EAST = 0, SOUTH = 1, WEST = 2, NORTH = 3;
    static final int[] DX = {0, 1, 0, -1};
    static final int[] DY = {1, 0, -1, 0};
    static int n, m;
    static int[][] board;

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

    static boolean inside(int x, int y) {
        return 1 <= x && x <= n && 1 <= y && y <= m;
    }

    static int bfs(int sx, int sy, int b) {
        boolean[][] visited = new boolean[n + 1][m + 1];
        visited[sx][sy] = true;
        Queue<int[]> q = new ArrayDeque<>();
        q.add(new int[] {sx, sy});
        int size = 0;
        while (!q.isEmpty()) {
            int[] cell = q.poll();
            int cx = cell[0], cy = cell[1];
            size++;
            for (int i = 0; i < 4; i++) {
                int nx = cx + DX[i], ny = cy + DY[i];
                boolean same = inside(nx, ny) && board[nx][ny] == b;
                if (same && !visited[nx][ny]) {
                    visited[nx][ny] = true;
                    q.add(new int[] {nx, ny});
                }
            }
        }
        return size;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        m = in.nextInt();
        int k = in.nextInt();
        board = new int[n + 1][m + 1];
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++) board[i][j] = in.nextInt();

        int[] dice = {1, 2, 3, 4, 5, 6};
        int x = 1, y = 1, d = EAST;
        int total = 0;
        while (k-- > 0) {
            if (!inside(x + DX[d], y + DY[d]))
                d = (d + 2) % 4;
            x += DX[d];
            y += DY[d];
            dice = roll(dice, d);

            int b = board[x][y];
            int c = bfs(x, y, b);
            total += b * c;

            if (dice[BOTTOM] > b)
                d = (d + 1) % 4;
            else if (dice[BOTTOM] < b)
                d = (d + 3) % 4;
        }
        System.out.println(total);
    }
}
