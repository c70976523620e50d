package dicecheck;

import java.util.StringJoiner;

/** Writes one JSON object, in ASCII and on one line. */
final class Json {
    private final StringJoiner members = new StringJoiner(",", "{", "}");

    /** Adds a member, unless `value` is null. Numbers, booleans and collections print as JSON by themselves. */
    Json put(String name, Object value) {
        if (value != null) members.add(quote(name) + ":" + (value instanceof String ? quote((String) value) : value));
        return this;
    }

    private static String quote(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (char letter : text.toCharArray()) {
            if (letter == '\n') quoted.append("\\n");
            else if (letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\') quoted.append(letter);
            else quoted.append("\\u").append(Integer.toHexString(0x10000 | letter).substring(1));
        }
        return quoted.append('"').toString();
    }

    @Override
    public String toString() {
        return members.toString();
    }
}
