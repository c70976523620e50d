import java.util.Scanner;

public class Main {
    static final int[] OPPOSITE = {5, 3, 4, 1, 2, 0};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int[][] dice = new int[n][6];
        for (int[] faces : dice)
            for (int j = 0; j < 6; j++) faces[j] = in.nextInt();

        int best = 0;
        for (int first = 1; first <= 6; first++) {
            int top = first;
            int total = 0;
            for (int[] die : dice) {
                int bottom = top;
                int i = 0;
                while (die[i] != bottom) i++;
                top = die[OPPOSITE[i]];

                int side = 6;
                while (side == bottom || side == top) side--;
                total += side;
            }
            best = Math.max(best, total);
        }
        System.out.println(best);
    }
}
