import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int[][] dice = new int[n][6];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < 6; j++) dice[i][j] = in.nextInt();

    }
}
