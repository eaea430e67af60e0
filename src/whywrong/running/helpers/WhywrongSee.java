/** Prints a program's variables among its output, in the form that source/recording.py gives. */
final class WhywrongSee {
    private static final int DEEPEST = 5, LONGEST_UNTRIMMED = 12;
    private static final java.util.Map<String, String> last = new java.util.HashMap<>();
    private static final int[] order = order();
    private static final int MOST_BYTES = order[0], MOST_VALUE_BYTES = order[1];
    private static final int[] left = java.util.Arrays.copyOfRange(order, 2, order.length);
    private static int site, written;

    private static int[] order() {
        try {
            String[] words = new String(java.nio.file.Files.readAllBytes(java.nio.file.Paths.get("../seeing/order"))).split(" ");
            int[] numbers = new int[words.length];
            for (int at = 0; at < words.length; at++) numbers[at] = Integer.parseInt(words[at]);
            return numbers;
        } catch (java.io.IOException error) {
            throw new java.io.UncheckedIOException(error);
        }
    }

    static boolean at(int number) {
        site = number;
        return written <= MOST_BYTES && left[site] > 0 && left[site]-- > 0;
    }

    /** Takes each variable's name and then its value. It is always false. */
    static boolean see(Object... named) {
        StringBuilder record = new StringBuilder("\2").append(site);
        for (int at = 0; at < named.length && MOST_VALUE_BYTES > 0; at += 2) {
            StringBuilder value = new StringBuilder();
            put(value, named[at + 1], 0);
            if (value.length() > MOST_VALUE_BYTES) continue;
            String text = value.toString();
            record.append('\37').append(named[at]);
            if (!text.equals(last.put((String) named[at], text))) record.append('=').append(text);
        }
        written += record.length();
        System.out.print(record.append('\3'));
        System.out.flush();
        return false;
    }

    /** Returns whether the value holds anything but zeros. */
    private static boolean put(StringBuilder out, Object value, int depth) {
        if (value == null || depth > DEEPEST || out.length() > 2 * MOST_VALUE_BYTES) {
            out.append("null");
            return false;
        }
        if (value instanceof Enum) value = ((Enum<?>) value).ordinal();
        if (value instanceof Boolean) value = (Boolean) value ? 1 : 0;
        if (value.equals('\0')) value = 0;
        if (value instanceof java.lang.Number) {
            out.append(value);
            return ((java.lang.Number) value).doubleValue() != 0;
        }
        if (value instanceof String || value instanceof Character) {
            out.append('"').append(value.toString().replaceAll("[^ -~]|[\"\\\\]", "?")).append('"');
            return true;
        }
        if (value instanceof java.util.Map) value = ((java.util.Map<?, ?>) value).entrySet();
        if (value instanceof java.util.Map.Entry) {
            java.util.Map.Entry<?, ?> entry = (java.util.Map.Entry<?, ?>) value;
            value = new Object[] {entry.getKey(), entry.getValue()};
        }
        if (value instanceof java.util.Collection)
            return putItems(out, ((java.util.Collection<?>) value).toArray(), depth, false);
        return value.getClass().isArray() ? putItems(out, value, depth, true) : putFields(out, value, depth);
    }

    private static boolean putItems(StringBuilder out, Object array, int depth, boolean mayTrim) {
        int count = java.lang.reflect.Array.getLength(array), start = out.append('[').length(), used = start;
        for (int at = 0, end = count > LONGEST_UNTRIMMED ? lengthInUse(array, count) : count; at < end; at++)
            if (put(at > 0 ? out.append(',') : out, java.lang.reflect.Array.get(array, at), depth + 1) || !mayTrim)
                used = out.length();
        if (count > LONGEST_UNTRIMMED) out.setLength(used);
        out.append(']');
        return used > start;
    }

    /** Spares a large board's empty cells the cost of reflection. */
    private static int lengthInUse(Object array, int count) {
        if (array instanceof int[]) while (count > 0 && ((int[]) array)[count - 1] == 0) count--;
        if (array instanceof boolean[]) while (count > 0 && !((boolean[]) array)[count - 1]) count--;
        return count;
    }

    private static boolean putFields(StringBuilder out, Object value, int depth) {
        Class<?> type = value.getClass();
        int start = out.append('{').length();
        for (java.lang.reflect.Field field : type.getName().startsWith("java") ? type.getFields() : type.getDeclaredFields()) {
            if (field.isSynthetic() || java.lang.reflect.Modifier.isStatic(field.getModifiers())) continue;
            field.setAccessible(true);
            out.append(out.length() > start ? ",\"" : "\"").append(field.getName()).append("\":");
            try {
                put(out, field.get(value), depth + 1);
            } catch (IllegalAccessException error) {
                out.append("null");
            }
        }
        out.append('}');
        return true;
    }
}
