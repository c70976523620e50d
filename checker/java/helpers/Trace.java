package dicecheck;

import java.lang.reflect.Field;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;

/** The trace of one run, as docs/tracing.md describes it. A variable is named by its scope and name: "main x". */
final class Trace {
    private static final int DEEPEST_CALL = 100;

    final boolean isRecord;
    final int mostItems;
    /** How many statements have run. It tells which of two changes came first. */
    long now;
    boolean isUnwinding;

    private final Run run;
    private final int mostMarks;
    private final long mostStatements;
    private final StringBuilder events = new StringBuilder();
    private final Map<String, Shadow> variables = new LinkedHashMap<>();
    private final Map<String, Field> statics = new HashMap<>();
    private final Map<String, Integer> pathIds = new HashMap<>();
    private final Map<Integer, Integer> marks = new HashMap<>();
    /** For each path that has changed since the last mark, its value and line. */
    private final Map<String, String> pending = new LinkedHashMap<>();
    private int stops;
    private int depth;
    private Object lastBuilt;
    private int lastBuiltLine;

    Trace(Run run, String request) {
        String[] words = request.trim().split(" ");
        this.run = run;
        isRecord = words[0].equals("record");
        events.append(words[0] + " 1\n");
        mostMarks = Integer.parseInt(words[2]);
        mostItems = Integer.parseInt(words[3]);
        mostStatements = Long.parseLong(words[4]);
    }

    private void count() {
        if (++now > mostStatements && !isRecord) throw run.end("interrupted");
    }

    /** In a record each call has variables of its own. */
    private Shadow shadowOf(String name) {
        String variable = isRecord && !name.startsWith("-") ? depth + ":" + name : name;
        if (!variables.containsKey(variable)) variables.put(variable, new Shadow(this, variable));
        return variables.get(variable);
    }

    synchronized void follow(String variable, Class<?> type, String name, int line) {
        try {
            Field field = type.getDeclaredField(name);
            field.setAccessible(true);
            statics.put(variable, field);
            assign(variable, Shadow.read(field, null), line);
        } catch (NoSuchFieldException impossible) {
            throw new AssertionError(impossible);
        }
    }

    synchronized void assign(String variable, Object value, int line) {
        count();
        shadowOf(variable).compare(value, line);
    }

    /**
     * A parameter that only names what another variable holds is left out. `this` is followed only where no variable
     * leads to it, as after `new Main().solve()`.
     */
    synchronized void pass(String variable, Object value, int line) {
        boolean isThis = variable.endsWith(" this");
        boolean isAlias = false;
        for (Shadow other : variables.values()) {
            isAlias |= !other.path.equals(variable) && (isThis ? other.holds(value) : other.is(value));
        }
        assign(variable, isAlias && !isRecord ? null : value, line);
    }

    synchronized void compareAll(int line) {
        count();
        for (Shadow variable : variables.values()) {
            Field field = statics.get(variable.path);
            if (field == null) variable.compareContents(line);
            else variable.compare(Shadow.read(field, null), line);
        }
    }

    /** Variables that are out of scope are dropped after the event, so that the statement before still shows them. */
    synchronized void stop(String event, int calls, String visible) {
        if (++stops > mostStatements || depth > DEEPEST_CALL) throw run.end("interrupted");
        compareAll(0);
        write(event);
        String scope = (calls > 0 ? ++depth : calls < 0 ? depth-- : depth) + ":";
        for (Iterator<Shadow> each = variables.values().iterator(); each.hasNext(); ) {
            Shadow variable = each.next();
            String name = variable.path.substring(variable.path.indexOf(' '));
            if (!variable.path.startsWith(scope) || visible.contains(name + " ")) continue;
            variable.compare(null, 0);
            each.remove();
        }
    }

    synchronized void noteBuilt(Object value, int line) {
        lastBuilt = value;
        lastBuiltLine = line;
    }

    /** After `dice = rolled(dice)`, the line to read is the one that built the array. */
    int lineThatBuilt(Object value, int otherwise) {
        return value != null && value == lastBuilt ? lastBuiltLine : otherwise;
    }

    /** The variable that was given `value` after the moment `since`: `next`, for `dice = next`. */
    Shadow newerHolder(Object value, long since) {
        for (Shadow variable : variables.values()) {
            if (variable.is(value) && variable.heldSince > since && variable.heldSince < now) return variable;
        }
        return null;
    }

    void change(String path, Object value, int line) {
        pending.put(path, (value == null ? "-" : value) + " " + line);
    }

    synchronized void mark(String kind, int site) {
        count();
        writeMark(kind, site);
    }

    synchronized void close(String kind, int site) {
        if (!isUnwinding) writeMark(kind, site);
        isUnwinding = false;
    }

    private void writeMark(String kind, int site) {
        int count = marks.getOrDefault(site, 0);
        if (count == mostMarks) return;
        marks.put(site, count + 1);
        write(kind + " " + site);
    }

    synchronized void write(String event) {
        for (Map.Entry<String, String> change : pending.entrySet()) {
            String path = change.getKey();
            if (pathIds.putIfAbsent(path, pathIds.size()) == null) {
                events.append("path " + pathIds.get(path) + " " + path + "\n");
            }
            events.append("set " + pathIds.get(path) + " " + change.getValue() + "\n");
        }
        pending.clear();
        events.append(event + "\n");
    }

    synchronized String finish(boolean wasCut) {
        write(wasCut ? "cut" : "end");
        return events.toString();
    }
}
