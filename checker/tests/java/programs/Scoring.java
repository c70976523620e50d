package boj.gold;

import java.io.*;
import java.util.*;

import boj.gold.Main.Way;

// 주사위 굴리기 2
public class Main {
    enum Way { EAST, SOUTH, WEST, NORTH }

    private static final int[] DX = {0, 1, 0, -1}, DY = {1, 0, -1, 0};
    private static int[][] map;
    private static int 점수;

    private static int region(int x, int y, int value, boolean[][] seen) {
        if (x < 0 || y < 0 || x >= map.length || y >= map[0].length || seen[x][y] || map[x][y] != value) return 0;
        seen[x][y] = true;
        int size = 1;
        for (int i = 0; i < 4; i++) size += region(x + DX[i], y + DY[i], value, seen);
        return size;
    }

    public static void main(String[] args) throws IOException {
        System.setIn(new FileInputStream("res/입력_23288"));
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt(), k = in.nextInt();
        map = new int[n][m];
        for (int[] row : map) for (int j = 0; j < m; j++) row[j] = in.nextInt();
        Die die = new Die();
        int x = 0, y = 0, d = 0;
        while (k-- > 0) {
            if (x + DX[d] < 0 || x + DX[d] >= n || y + DY[d] < 0 || y + DY[d] >= m) d = (d + 2) % 4;
            x += DX[d];
            y += DY[d];
            die.roll(Way.values()[d]);
            점수 += map[x][y] * region(x, y, map[x][y], new boolean[n][m]);
            if (die.bottom > map[x][y]) d = (d + 1) % 4;
            else if (die.bottom < map[x][y]) d = (d + 3) % 4;
        }
        System.out.println(점수);
        System.exit(0);
    }
}

class Die {
    int top = 1, north = 2, east = 3, west = 4, south = 5, bottom = 6;

    void roll(Main.Way way) {
        int old = top;
        switch (way) {
            case EAST: top = west; west = bottom; bottom = east; east = old; break;
            case WEST: top = east; east = bottom; bottom = west; west = old; break;
            case SOUTH: top = north; north = bottom; bottom = south; south = old; break;
            default: top = south; south = bottom; bottom = north; north = old;
        }
    }
}
