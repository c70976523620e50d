package dicecheck;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.Stack;

/** What one path held when it was last compared: a plain value, or an object and a shadow for each of its parts. */
final class Shadow {
    private static final int MOST_PARTS = 4;
    private static final int LONGEST_WORD = 12;
    private static final int LONGEST_TEXT = 24;

    /** By part, such as ".top". Of the JDK's classes only java.awt.Point has fields that are followed. */
    private static final ClassValue<Map<String, Field>> FIELDS = new ClassValue<Map<String, Field>>() {
        @Override
        protected Map<String, Field> computeValue(Class<?> type) {
            Map<String, Field> fields = new LinkedHashMap<>();
            for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
                boolean isOwn = owner.getClassLoader() instanceof Loader;
                if (!isOwn && !owner.getName().equals("java.awt.Point")) continue;
                for (Field field : owner.getDeclaredFields()) {
                    if (field.isSynthetic() || Modifier.isStatic(field.getModifiers())) continue;
                    if (isOwn) field.setAccessible(true);
                    fields.putIfAbsent("." + field.getName(), field);
                }
            }
            return fields;
        }
    };

    final String path;
    long heldSince;

    private final Trace trace;
    private final int depth;
    private final boolean isInSequence;
    /** By index, or by the part as it is written. */
    private final Map<Object, Shadow> parts = new LinkedHashMap<>();
    /** A Long, or a word with its quote mark. */
    private Object plain;
    private Object object;
    /** A copy of the followed items of an int[], which is most of what there is to compare. */
    private int[] numbers;
    private long comparedAt;
    private long changedAt;
    private int changedOnLine;

    Shadow(Trace trace, String path) {
        this(trace, path, 0, false);
    }

    private Shadow(Trace trace, String path, int depth, boolean isInSequence) {
        this.trace = trace;
        this.path = path;
        this.depth = depth;
        this.isInSequence = isInSequence;
    }

    static Object read(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException impossible) {
            throw new AssertionError(impossible);
        }
    }

    private static Object plainOf(Object value) {
        boolean isWhole = value instanceof Integer || value instanceof Long || value instanceof Short || value instanceof Byte;
        if (isWhole) return ((Number) value).longValue();
        if (value instanceof Enum) return "'" + ((Enum<?>) value).name();
        if (!isWord(value)) return null;
        String word = value.toString();
        return word.chars().allMatch(letter -> letter >= '0' && letter <= '9') ? Long.valueOf(word) : "'" + word;
    }

    /** A record has any plain value as Java writes it. */
    static Object shownOf(Object value) {
        if (value instanceof Boolean || value instanceof Double || value instanceof Float) return "'" + value;
        if (!(value instanceof String || value instanceof Character)) return plainOf(value);
        String quote = value instanceof String ? "\"" : "'";
        String text = value.toString().replaceAll("\\p{Cntrl}", "?");
        return "'" + quote + (text.length() > LONGEST_TEXT ? text.substring(0, LONGEST_TEXT) + "..." : text + quote);
    }

    /** A record also has the kind and the size of a container. */
    private Object recorded(Object value) {
        if (value instanceof Map) return ":" + ((Map<?, ?>) value).size();
        if (value != null && value.getClass().isArray()) return "[" + Array.getLength(value);
        if (!(value instanceof Collection)) return shownOf(value);
        String bracket = value instanceof Set ? "{" : value instanceof Queue || value instanceof Stack ? "<" : "[";
        try {
            return bracket + ((Collection<?>) value).size();
        } catch (ConcurrentModificationException staleView) {
            return null;
        }
    }

    private static boolean isWord(Object value) {
        if (!(value instanceof String || value instanceof Character)) return false;
        String text = value.toString();
        return !text.isEmpty()
                && text.length() <= LONGEST_WORD
                && text.chars().noneMatch(letter -> Character.isSpaceChar(letter) || Character.isISOControl(letter));
    }

    private static String partOfKey(Object key) {
        if (key instanceof Enum) return "[" + ((Enum<?>) key).name() + "]";
        if (isWord(key)) return key instanceof String ? "[\"" + key + "\"]" : "['" + key + "']";
        return plainOf(key) == null ? null : "[" + key + "]";
    }

    private boolean hasParts(Object value) {
        if (value == null || value instanceof Enum) return false;
        if (value instanceof List || value instanceof Queue || value instanceof Map) return true;
        if (value instanceof Set || value instanceof boolean[] || value instanceof double[] || value instanceof float[]) {
            return trace.isRecord;
        }
        return value.getClass().isArray() || !FIELDS.get(value.getClass()).isEmpty();
    }

    boolean is(Object value) {
        return value != null && value == object;
    }

    boolean holds(Object value) {
        if (is(value)) return true;
        for (Shadow part : parts.values()) if (part.holds(value)) return true;
        return false;
    }

    void compare(Object value, int line) {
        compare(value, line, null, 0);
    }

    void compareContents(int line) {
        if (object != null) compare(object, line);
    }

    /**
     * In `next[0] = dice[3]; ...; dice = next;` the line to read is the first. `origin` is then the same part of
     * `next`, and lends its line if it was written after the moment `originSince`.
     */
    private void compare(Object value, int line, Shadow origin, long originSince) {
        comparedAt = trace.now;
        Object newPlain = trace.isRecord ? recorded(value) : plainOf(value);
        if (newPlain == null ? plain != null : !newPlain.equals(plain)) {
            plain = newPlain;
            changedAt = trace.now;
            changedOnLine = origin != null && origin.changedAt > originSince ? origin.changedOnLine : line;
            trace.change(path, plain, changedOnLine);
        }
        Object newObject = depth < MOST_PARTS && hasParts(value) ? value : null;
        if (newObject == null && object == null) return;
        if (newObject != object) {
            Shadow holder = origin == null && object != null ? trace.newerHolder(newObject, heldSince) : null;
            object = newObject;
            heldSince = trace.now;
            numbers = null;
            if (holder == null) compareParts(trace.lineThatBuilt(value, line), origin, originSince);
            else compareParts(line, holder, holder.heldSince);
        } else if (!hasSameNumbers()) {
            compareParts(line, origin, originSince);
        }
    }

    private boolean hasSameNumbers() {
        if (numbers == null) return false;
        int[] items = (int[]) object;
        for (int index = 0; index < numbers.length; index++) if (items[index] != numbers[index]) return false;
        return true;
    }

    private void compareParts(int line, Shadow origin, long originSince) {
        List<Object> keys = new ArrayList<>();
        List<Object> values = new ArrayList<>();
        try {
            if (object != null) listParts(keys, values);
        } catch (ConcurrentModificationException staleView) {
            // A subList whose list has changed since holds nothing that can be read.
        }
        if (object instanceof int[]) numbers = Arrays.copyOf((int[]) object, keys.size());
        for (int index = 0; index < keys.size(); index++) {
            Object key = keys.get(index);
            partAt(key).compare(values.get(index), line, origin == null ? null : origin.parts.get(key), originSince);
        }
        if (parts.size() == keys.size()) return;
        for (Iterator<Shadow> each = parts.values().iterator(); each.hasNext(); ) {
            Shadow part = each.next();
            if (part.comparedAt == trace.now) continue;
            part.compare(null, line);
            each.remove();
        }
    }

    private Shadow partAt(Object key) {
        Shadow part = parts.get(key);
        if (part == null) {
            boolean isIndex = key instanceof Integer;
            part = new Shadow(trace, path + " " + (isIndex ? "[" + key + "]" : key), depth + 1, isIndex);
            parts.put(key, part);
        }
        return part;
    }

    private void listParts(List<Object> keys, List<Object> values) {
        int mostIfFlat = trace.mostItems * trace.mostItems;
        if (object instanceof Map) {
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) object).entrySet()) {
                String part = partOfKey(entry.getKey());
                if (part == null || keys.size() == mostIfFlat) break;
                keys.add(part);
                values.add(entry.getValue());
            }
        } else if (object instanceof Collection || object.getClass().isArray()) {
            int most = isInSequence ? trace.mostItems : mostIfFlat;
            for (Object item : firstItems(most)) {
                if (hasParts(item) && !trace.isRecord) most = trace.mostItems;
                if (keys.size() >= most) break;
                keys.add(keys.size());
                values.add(item);
            }
        } else {
            for (Map.Entry<String, Field> field : FIELDS.get(object.getClass()).entrySet()) {
                keys.add(field.getKey());
                values.add(read(field.getValue(), object));
            }
        }
    }

    /** At least the first `most`. */
    private Iterable<?> firstItems(int most) {
        if (object instanceof Iterable) return (Iterable<?>) object;
        if (object instanceof Object[]) return Arrays.asList((Object[]) object);
        Object[] items = new Object[Math.min(most, Array.getLength(object))];
        for (int index = 0; index < items.length; index++) {
            items[index] = object instanceof int[] ? ((int[]) object)[index] : Array.get(object, index);
        }
        return Arrays.asList(items);
    }
}
