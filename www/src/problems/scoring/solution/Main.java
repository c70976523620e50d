import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Scanner;

public class Main {
    static final int BOTTOM = 5;
    static final int EAST = 0, SOUTH = 1, WEST = 2, NORTH = 3;  // @hint:turn
    static final int[] DX = {0, 1, 0, -1};  // @hint:move
    static final int[] DY = {1, 0, -1, 0};  // @hint:move
    static int n, m;
    static int[][] board;

    static int[] roll(int[] dice, int d) {  // @hint:roll
        int top = dice[0], north = dice[1], east = dice[2];  // @faces @hint:roll
        int west = dice[3], south = dice[4], bottom = dice[5];  // @faces @hint:roll
        if (d == EAST)  // @ifEast @hint:roll
            return new int[] {west, north, top, bottom, south, east};  // @east @hint:roll
        if (d == WEST)  // @ifWest @hint:roll
            return new int[] {east, north, bottom, top, south, west};  // @west @hint:roll
        if (d == NORTH)  // @ifNorth @hint:roll
            return new int[] {south, top, east, west, bottom, north};  // @north @hint:roll
        return new int[] {north, bottom, east, west, top, south};  // @south @hint:roll
    }  // @hint:roll

    static boolean inside(int x, int y) {
        return 1 <= x && x <= n && 1 <= y && y <= m;  // @inside
    }

    static int bfs(int sx, int sy, int b) {  // @hint:score
        boolean[][] visited = new boolean[n + 1][m + 1];  // @beginSearch @hint:score
        visited[sx][sy] = true;  // @beginSearch @hint:score
        Queue<int[]> q = new ArrayDeque<>();  // @beginSearch @hint:score
        q.add(new int[] {sx, sy});  // @beginSearch @hint:score
        int size = 0;  // @beginSearch @hint:score
        while (!q.isEmpty()) {  // @visit @hint:score
            int[] cell = q.poll();  // @visit @hint:score
            int cx = cell[0], cy = cell[1];  // @visit @hint:score
            size++;  // @visit @hint:score
            for (int i = 0; i < 4; i++) {  // @visit @hint:score
                int nx = cx + DX[i], ny = cy + DY[i];  // @visit @hint:score
                boolean same = inside(nx, ny) && board[nx][ny] == b;  // @visit @hint:score
                if (same && !visited[nx][ny]) {  // @visit @hint:score
                    visited[nx][ny] = true;  // @join @hint:score
                    q.add(new int[] {nx, ny});  // @join @hint:score
                }  // @hint:score
            }  // @hint:score
        }  // @hint:score
        return size;  // @endSearch @hint:score
    }  // @hint:score

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);  // @read
        n = in.nextInt();  // @read
        m = in.nextInt();  // @read
        int k = in.nextInt();  // @read
        board = new int[n + 1][m + 1];  // @read
        for (int i = 1; i <= n; i++)  // @read
            for (int j = 1; j <= m; j++) board[i][j] = in.nextInt();  // @read

        int[] dice = {1, 2, 3, 4, 5, 6};  // @start
        int x = 1, y = 1, d = EAST;  // @start
        int total = 0;  // @start
        while (k-- > 0) {  // @lookAhead
            if (!inside(x + DX[d], y + DY[d]))  // @lookAhead @hint:move
                d = (d + 2) % 4;  // @reverse @hint:move
            x += DX[d];  // @roll @hint:move
            y += DY[d];  // @roll @hint:move
            dice = roll(dice, d);  // @roll @hint:roll

            int b = board[x][y];  // @score @hint:score
            int c = bfs(x, y, b);  // @score @hint:score
            total += b * c;  // @score @hint:score

            if (dice[BOTTOM] > b)  // @ifGreater @hint:turn
                d = (d + 1) % 4;  // @clockwise @hint:turn
            else if (dice[BOTTOM] < b)  // @ifLess @hint:turn
                d = (d + 3) % 4;  // @anticlockwise @hint:turn
        }
        System.out.println(total);  // @print
    }
}
