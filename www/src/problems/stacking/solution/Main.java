import java.util.Scanner;

public class Main {
    static final int[] OPPOSITE = {5, 3, 4, 1, 2, 0};  // @hint:opposite

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);  // @read
        int n = in.nextInt();  // @read
        int[][] dice = new int[n][6];  // @read
        for (int[] faces : dice)  // @read
            for (int j = 0; j < 6; j++) faces[j] = in.nextInt();  // @read

        int best = 0;  // @noBest @hint:best
        for (int first = 1; first <= 6; first++) {  // @beginTower @hint:best
            int top = first;  // @beginTower @hint:tower @hint:best
            int total = 0;  // @beginTower @hint:best
            for (int[] die : dice) {  // @nextDie @hint:tower
                int bottom = top;  // @tip @hint:tower
                int i = 0;  // @tip @hint:opposite @hint:tower
                while (die[i] != bottom) i++;  // @tip @hint:opposite @hint:tower
                top = die[OPPOSITE[i]];  // @tip @hint:opposite @hint:tower

                int side = 6;  // @side @hint:side
                while (side == bottom || side == top) side--;  // @side @hint:side
                total += side;  // @add @hint:side
            }
            best = Math.max(best, total);  // @keepBest @hint:best
        }
        System.out.println(best);  // @print
    }
}
