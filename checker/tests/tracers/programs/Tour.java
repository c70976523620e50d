import java.util.*;

public class Tour {
    static int[] dice = {1, 2, 3, 4, 5, 6};
    static int[][] board = new int[9][9];
    static int 점수;

    static class Die {
        final int top, bottom;

        Die(int top, int bottom) {
            this.top = top;
            this.bottom = bottom;
        }
    }

    static void roll(int[] faces) {
        faces[0] += 10; // @parameter
    }

    static void descend(int depth) {
        if (depth > 0) descend(depth - 1);
    }

    static boolean inside(int row) {
        return row >= 0 && row < 2; // @inside
    }

    static int find() {
        for (int index = 0; ; index++) if (index == 1) return index;
    }

    public static void main(String[] args) {
        int count = new Scanner(System.in).nextInt();
        Die die = new Die(1, 6);
        List<Integer> path = new ArrayList<>(Arrays.asList(7, 8));
        Map<Character, Integer> turns = new HashMap<>();
        char heading = 'E';
        int[] row = board[1];
        while (count > 0) {
            if (--count == 1) continue;
            roll(dice);
            die = new Die(die.bottom, die.top + 1); // @object
            row[2]++; // @alias
            board[8][8]++;
            점수 += 5; // @korean
        }
        path.remove(1); // @shrink
        turns.put('U', 4); // @map
        heading = 'N'; // @word
        descend(2);
        find();
        boolean[][] seen = new boolean[3][3];
        Set<List<Integer>> cells = Collections.singleton(Arrays.asList(0, 1));
        for (int next : new int[] {1, 2}) {
            if (!inside(next)) continue; // @guard
            seen[next][0] = true; // @seen
            if (next + 1 > 5 || heading == 'S') // @either
                heading = 'W'; // @skipped
        }
        System.out.println(dice[0] + " " + die.top + " " + 점수);
        while (count == -1) 점수++;
        System.out.println(dice[-count]); // @crash
    }
}
