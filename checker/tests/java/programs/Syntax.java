package 연습;

import static java.lang.System.exit;

import java.awt.Point;
import java.io.*;
import java.util.*;
import java.util.function.IntUnaryOperator;

/** Whatever a call could be put in the wrong place in. The copy must compile, and print the same. */
public class Syntax extends Base {
    enum Way { 동, WEST; static int made = 2; }

    interface Table { int[] ROW = {1}; static int first() { return ROW[0]; } }

    class Inner { static final int CONSTANT = 1; }

    static int[] dice = {1, 2, 3}, spare;
    static Way way = Way.WEST;
    static int unwritten;
    int[] faces = {4, 5};

    Syntax() { this(1); }

    Syntax(int... sizes) { super(sizes.length); }

    static int endless(int to) { while (true) { if (++to > 3) return to; } }

    static int[] flipped(int[] old) {
        return new int[] {old[2], old[1], old[0]}; // @built
    }

    void solve() {
        faces[1] = 9; // @field
    }

    public static void main(String[] args) throws IOException {
        int late, never, k = 3;
        final int once;
        byte small = 1;
        char letter = 'a';
        Integer boxed = 1000;
        double half = 0.5;
        List<Integer> list = new ArrayList<>(Arrays.asList(5, 0, 7));
        do late = 1; while (late < 0);
        for (int unset, i = 0; i < 1; i++, half *= 2) { unset = i; }
        for (;;) { once = 2; break; }
        outer: for (int i = 0; i < 3; i++) for (int j : dice) if (j == 2) continue outer; else late += j;
        while (k-- > 0);
        if (k < 0) for (int i = 0; i < 2; i++) if (i > 0) late++; else late--; else late = 0;
        switch (k) { case -1: int inCase = 4; late += inCase; default: inCase = 5; small += inCase; }
        k = 1;
        list.remove(k++);
        if (k > 5 && (never = 1) > 0) late = never;
        IntUnaryOperator twice = n -> n *= 2;
        Runnable bump = () -> dice[1]++;
        bump.run();
        list.sort(new Comparator<Integer>() { public int compare(Integer a, Integer b) { return b - a; } });
        try { for (int i = 0; ; i++) late += dice[i]; } catch (ArrayIndexOutOfBoundsException e) { late++; }
        try (BufferedReader reader = new BufferedReader(new FileReader("res/input_2116"))) { // @file
            for (String line; (line = reader.readLine()) != null; ) late += line.length();
        }
        Point at = new Point(1, 2);
        at.x++; // @point
        way = Way.동; // @enum
        spare = dice;
        spare = flipped(spare);
        int[] next = dice.clone();
        next[0] = 8; // @copy
        dice = next;
        new Syntax().solve();
        System.out.println(late + " " + once + small + letter++ + ++letter + boxed++ + half + list + twice.applyAsInt(Table.first()));
        try { exit(0); } finally { System.out.println("after the end"); }
    }
}

class Base {
    static int count;

    Base(int n) {
        count += n; // @other
    }
}
