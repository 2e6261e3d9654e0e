import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** Writes a program's fields as text, without calling any of the learner's code. */
final class JudgeValues {
    static final int MAX_ITEMS = 12;
    static final int MAX_SIDE = 110;

    /** The static fields, and those of the object with `solution`: each the rest of its record. */
    static Map<String, String> fields(JudgeDriver.Loader loader) {
        Map<String, String> fields = new LinkedHashMap<>();
        for (Class<?> type : new ArrayList<>(loader.loaded)) {
            for (Field field : type.getDeclaredFields()) {
                boolean isStatic = Modifier.isStatic(field.getModifiers());
                if (type.isEnum() || field.isSynthetic()) continue;
                if (!isStatic && !type.isInstance(JudgeDriver.instance)) continue;
                try {
                    field.setAccessible(true);
                    Object value = field.get(JudgeDriver.instance);
                    if (isData(field.getType())) fields.putIfAbsent(field.getName(), record(value));
                } catch (ReflectiveOperationException | RuntimeException | LinkageError
                        | OutOfMemoryError unreadable) {
                    // The program may be changing it, or have failed to set its class up.
                }
            }
        }
        return fields;
    }

    static boolean isData(Class<?> type) {
        String name = type.getName();
        return !name.startsWith("java.io.") && !name.matches("java.util.(Scanner|StringTokenizer)");
    }

    static String record(Object value) throws IllegalAccessException {
        boolean isTable = value instanceof Object[] && ((Object[]) value).length > 1;
        Object[] rows = isTable ? (Object[]) value : new Object[] {null};
        Object last = rows[rows.length - 1];
        boolean isNested = last != null && last.getClass().isArray();
        String words = isNested && last == rows[rows.length - 2] ? "shared\t" : "\t";
        int width = isNested ? Array.getLength(last) : 0;
        // A list of pairs or triples is a list of things, unless it is square.
        boolean isGrid = isNested && last.getClass().getComponentType().isPrimitive()
                && (width == rows.length || width > 3);
        for (Object row : rows) isGrid = isGrid && row != null && Array.getLength(row) == width;
        if (!isGrid) return words + text(value, 0) + "\n";

        StringBuilder grid = new StringBuilder(words + "\n");
        for (int row = 0; row < Math.min(rows.length, MAX_SIDE); row++) {
            grid.append("row");
            for (int col = 0; col < Math.min(width, MAX_SIDE); col++) {
                grid.append('\t').append(text(Array.get(rows[row], col), 0));
            }
            grid.append('\n');
        }
        return grid.toString();
    }

    static String text(Object value, int depth) throws IllegalAccessException {
        if (value instanceof Enum) return ((Enum<?>) value).name();
        if (value == null || value instanceof Number || value instanceof Boolean) return "" + value;
        if (value instanceof CharSequence || value instanceof Character) {
            String all = value.toString();
            return '"' + all.substring(0, Math.min(all.length(), 80)).replaceAll("\\p{Cntrl}", " ") + '"';
        }
        if (depth > 3) return "...";
        if (value instanceof Map.Entry) {
            Map.Entry<?, ?> entry = (Map.Entry<?, ?>) value;
            return text(entry.getKey(), depth) + ": " + text(entry.getValue(), depth);
        }
        if (value instanceof Map) return items(((Map<?, ?>) value).entrySet(), "{", "}", depth);
        if (value instanceof Collection || value.getClass().isArray()) {
            return items(value, "[", "]", depth);
        }
        Class<?> type = value.getClass();
        StringJoiner fields = new StringJoiner(", ", type.getSimpleName() + "(", ")");
        for (; JudgeDriver.CLASSES.containsKey(type.getName()); type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (Modifier.isStatic(field.getModifiers()) || field.isSynthetic()) continue;
                field.setAccessible(true);
                fields.add(field.getName() + "=" + text(field.get(value), depth + 1));
            }
        }
        return fields.toString();
    }

    static String items(Object whole, String opening, String closing, int depth)
            throws IllegalAccessException {
        List<Object> first = new ArrayList<>();
        int count;
        if (whole instanceof Collection) {
            count = ((Collection<?>) whole).size();
            for (Object item : (Collection<?>) whole) {
                if (first.size() == MAX_ITEMS) break;
                first.add(item);
            }
        } else {
            count = Array.getLength(whole);
            for (int i = 0; i < Math.min(count, MAX_ITEMS); i++) first.add(Array.get(whole, i));
        }
        StringJoiner items = new StringJoiner(", ", opening, closing);
        for (Object item : first) items.add(text(item, depth + 1));
        if (count > first.size()) items.add("... +" + (count - first.size()));
        return items.toString();
    }
}
