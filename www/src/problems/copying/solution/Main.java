import java.util.Scanner;

public class Main {
    static final int TOP = 0, BOTTOM = 5;
    static final int EAST = 1, WEST = 2, NORTH = 3, SOUTH = 4;
    static final int[] DX = {0, 0, 0, -1, 1};  // @hint:move
    static final int[] DY = {0, 1, -1, 0, 0};  // @hint:move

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

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);  // @read
        int n = in.nextInt(), m = in.nextInt();  // @read
        int x = in.nextInt(), y = in.nextInt(), k = in.nextInt();  // @read
        int[][] board = new int[n][m];  // @read
        for (int i = 0; i < n; i++)  // @read
            for (int j = 0; j < m; j++) board[i][j] = in.nextInt();  // @read

        int[] dice = new int[6];  // @blankDie
        while (k-- > 0) {  // @command
            int d = in.nextInt();  // @command
            int nx = x + DX[d], ny = y + DY[d];  // @lookAhead @hint:move
            if (nx < 0 || nx >= n || ny < 0 || ny >= m)  // @lookAhead @hint:move @hint:print
                continue;  // @skip @hint:move @hint:print
            x = nx;  // @roll @hint:move
            y = ny;  // @roll @hint:move
            dice = roll(dice, d);  // @roll @hint:roll

            if (board[x][y] == 0) {  // @ifEmpty @hint:copy
                board[x][y] = dice[BOTTOM];  // @toCell @hint:copy
            } else {  // @hint:copy
                dice[BOTTOM] = board[x][y];  // @toBottom @hint:copy
                board[x][y] = 0;  // @toBottom @hint:copy
            }  // @hint:copy
            System.out.println(dice[TOP]);  // @print @hint:print
        }
    }
}
