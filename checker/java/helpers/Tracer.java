package dicecheck;

/** What a traced copy calls. With no trace asked for, the calls only end a run that is over. */
public final class Tracer {
    private Tracer() {}

    private static Trace trace() {
        Run run = Run.current;
        if (run.isOver() || --run.callsLeft < 0) throw run.end("interrupted");
        return run.trace;
    }

    /** After the declaration of a static field. */
    public static void field(int line, String variable, Class<?> type, String name) {
        Trace trace = trace();
        if (trace != null) trace.follow(variable, type, name, line);
    }

    /** At the start of `main`, for a class whose static fields need nothing of the program's. */
    public static void load(Class<?> type) {
        try {
            Class.forName(type.getName(), true, type.getClassLoader());
        } catch (ClassNotFoundException impossible) {
            throw new AssertionError(impossible);
        }
    }

    /** After a statement with a call in it, which may have changed any container. */
    public static void ran(int line) {
        Trace trace = trace();
        if (trace != null) trace.compareAll(line);
    }

    public static void local(int line, String variable, Object value) {
        Trace trace = trace();
        if (trace != null) trace.assign(variable, value, line);
    }

    public static void parameter(int line, String variable, Object value) {
        Trace trace = trace();
        if (trace != null) trace.pass(variable, value, line);
    }

    /** Around what a method builds and returns. */
    public static <T> T built(T value, int line) {
        Trace trace = trace();
        if (trace != null) trace.noteBuilt(value, line);
        return value;
    }

    /** Around an assignment, whose type and value it keeps. `local` is null for a field or an item. */
    public static <T> T wrote(T result, int line, String local, Object value) {
        if (local == null) ran(line);
        else local(line, local, value);
        return result;
    }

    public static boolean wrote(boolean result, int line, String local, Object value) {
        wrote(null, line, local, value);
        return result;
    }

    public static byte wrote(byte result, int line, String local, Object value) {
        wrote(null, line, local, value);
        return result;
    }

    public static char wrote(char result, int line, String local, Object value) {
        wrote(null, line, local, value);
        return result;
    }

    public static short wrote(short result, int line, String local, Object value) {
        wrote(null, line, local, value);
        return result;
    }

    public static int wrote(int result, int line, String local, Object value) {
        wrote(null, line, local, value);
        return result;
    }

    public static long wrote(long result, int line, String local, Object value) {
        wrote(null, line, local, value);
        return result;
    }

    public static float wrote(float result, int line, String local, Object value) {
        wrote(null, line, local, value);
        return result;
    }

    public static double wrote(double result, int line, String local, Object value) {
        wrote(null, line, local, value);
        return result;
    }

    private static Trace record() {
        Run run = Run.current;
        return run.trace != null && run.trace.isRecord && !run.isOver() ? run.trace : null;
    }

    /** Before each statement, and when a loop comes back to its head. `visible` is the locals in scope: " x y ". */
    public static boolean at(int statement, String visible) {
        Trace record = record();
        if (record != null) record.stop("at " + statement, 0, visible);
        return true;
    }

    public static void in(int method) {
        Trace record = record();
        if (record != null) record.stop("in " + method, 1, "");
    }

    public static void out() {
        Trace record = record();
        if (record != null) record.stop("out", -1, "");
    }

    public static boolean test(int condition, boolean result) {
        Trace record = record();
        if (record != null) record.write("test " + condition + " " + result);
        return result;
    }

    /** Around a side of a comparison. A number must stay one, or `==` would compare boxes. */
    public static <T> T operand(int condition, int place, T value) {
        Trace record = record();
        Object shown = record == null ? null : Shadow.shownOf(value);
        if (shown != null) record.write("operand " + condition + " " + place + " " + shown);
        return value;
    }

    public static boolean operand(int condition, int place, boolean value) {
        return record() == null ? value : operand(condition, place, Boolean.valueOf(value));
    }

    public static char operand(int condition, int place, char value) {
        return record() == null ? value : operand(condition, place, Character.valueOf(value));
    }

    public static int operand(int condition, int place, int value) {
        return record() == null ? value : operand(condition, place, Integer.valueOf(value));
    }

    public static long operand(int condition, int place, long value) {
        return record() == null ? value : operand(condition, place, Long.valueOf(value));
    }

    public static double operand(int condition, int place, double value) {
        return record() == null ? value : operand(condition, place, Double.valueOf(value));
    }

    public static void mark(String kind, int site) {
        Trace trace = trace();
        if (trace != null) trace.mark(kind, site);
    }

    /** An exception is passing through, so the `close` that follows writes no mark. An exit is no exception. */
    public static void unwind() {
        Run run = Run.current;
        if (run.trace != null) run.trace.isUnwinding = !run.hasExited;
    }

    /** In the `finally` of a loop or a recursive method. */
    public static void close(String kind, int site) {
        Trace trace = Run.current.trace;
        if (trace != null) trace.close(kind, site);
    }
}
