package 백준.구현;

import java.util.Scanner;

// 주사위 굴리기: class Main { 똠방각하
public class 주사위_굴리기 {
    static int[] dice = new int[6]; // 위, 바닥, 북, 남, 동, 서
    static int[][] CYCLES = {{}, {0, 5, 1, 4}, {0, 4, 1, 5}, {0, 3, 1, 2}, {0, 2, 1, 3}};
    static int[] DX = {0, 0, 0, -1, 1};
    static int[] DY = {0, 1, -1, 0, 0};

    static void roll(int[] cycle) {
        int first = dice[cycle[0]];
        for (int i = 0; i < 3; i++) dice[cycle[i]] = dice[cycle[i + 1]];
        dice[cycle[3]] = first;
    }

    public static void main(String[] args) throws Exception {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt(), x = in.nextInt(), y = in.nextInt(), k = in.nextInt();
        int[][] map = new int[n][m];
        for (int[] row : map) for (int j = 0; j < m; j++) row[j] = in.nextInt();
        while (k-- > 0) {
            int command = in.nextInt();
            int nx = x + DX[command], ny = y + DY[command];
            if (nx < 0 || nx >= n || ny < 0 || ny >= m) continue;
            x = nx;
            y = ny;
            roll(CYCLES[command]);
            if (map[x][y] == 0) {
                map[x][y] = dice[1];
            } else {
                dice[1] = map[x][y];
                map[x][y] = 0;
            }
            System.out.println(dice[0]);
        }
    }
}
