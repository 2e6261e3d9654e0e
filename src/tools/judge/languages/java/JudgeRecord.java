import com.sun.jdi.*;
import java.util.*;

/** Writes a stopped program's stack and variables for the record: see snapshot/record.rs. */
final class JudgeRecord {
    static final int MAX_FRAMES = 300;
    static final int MAX_DEPTH = 4;
    static final int MAX_ITEMS = 110;
    /**
     * The most items to record of an outermost array or collection. This is more than a report
     * shows, so that a change near the end is noticed.
     */
    static final int MAX_NUMBERS = 5000;
    /** The most objects to read from one variable, since each costs a round trip to the JVM. */
    static final int BUDGET = 150;

    private final ThreadReference thread;
    private int budget = BUDGET;

    private JudgeRecord(ThreadReference thread) {
        this.thread = thread;
    }

    /** The stack frames in the learner's classes, innermost first. */
    static List<StackFrame> frames(ThreadReference thread) throws IncompatibleThreadStateException {
        List<StackFrame> own = new ArrayList<>();
        for (StackFrame frame : thread.frames(0, Math.min(thread.frameCount(), MAX_FRAMES))) {
            Location at = frame.location();
            boolean isOwn = JudgeDebugger.OWN.contains(at.declaringType());
            if (isOwn && at.lineNumber() > 0) own.add(frame);
        }
        return own;
    }

    static String stack(ThreadReference thread) throws IncompatibleThreadStateException {
        StringBuilder calls = new StringBuilder("\n");
        for (StackFrame frame : frames(thread)) {
            Location at = frame.location();
            calls.insert(0, "\t" + at.method().name() + ":" + at.lineNumber());
        }
        return "stack" + calls;
    }

    static String cause(ThreadReference thread, ObjectReference error) {
        JudgeDebugger.exceptions.disable();
        String cause = error.type().name();
        try {
            cause = new JudgeRecord(thread).text(error, "toString");
        } catch (Exception noRoom) {
            // The exception's `toString` fails if the stack or heap is full. Keep its class name.
        }
        return cause.replace("java.lang.", "").replaceAll("\\s+", " ");
    }

    static String variables(ThreadReference thread) throws Exception {
        // Fetch all values first: invoking a method in the program invalidates its stack frames.
        Map<String, Value> values = new LinkedHashMap<>();
        StackFrame frame = frames(thread).get(0);
        ObjectReference self = frame.thisObject();
        // A local that is out of scope, such as one being declared, still hides a field of that
        // name. Reserve the name with `thread` as a dummy value, which is removed below.
        for (LocalVariable local : frame.location().method().variables()) {
            LocalVariable seen = frame.visibleVariableByName(local.name());
            if (seen == null) add(values, local.name(), "", thread);
            else add(values, seen.name(), seen.typeName(), frame.getValue(seen));
        }
        Set<String> locals = new HashSet<>(values.keySet());
        for (Field field : self == null ? Collections.<Field>emptyList() : fields(self)) {
            add(values, field.name(), field.typeName(), self.getValue(field));
        }
        List<ReferenceType> types = new ArrayList<>(JudgeDebugger.OWN);
        types.add(0, frame.location().declaringType());
        for (ReferenceType type : types) {
            boolean isSameRun = types.get(0).classLoader().equals(type.classLoader());
            for (Field field : type.fields()) {
                boolean isShown = field.isStatic() && isSameRun && !is(type, "java.lang.Enum");
                if (isShown) add(values, field.name(), field.typeName(), type.getValue(field));
            }
        }
        // Drop out-of-scope locals (marked by `thread`), and `this`, whose fields are listed.
        values.values().removeIf(value -> value != null && (value == thread || value.equals(self)));
        StringBuilder lines = new StringBuilder();
        for (Map.Entry<String, Value> entry : values.entrySet()) {
            try {
                String value = new JudgeRecord(thread).value(entry.getValue(), 0);
                String note = locals.contains(entry.getKey()) ? "" : "field";
                lines.append("variable\t" + entry.getKey() + "\t" + note + "\t" + value + "\n");
            } catch (InvocationException | InternalException noRoom) {
                // Skip a variable that cannot be read because the stack or the heap is full.
            }
        }
        return lines.toString();
    }

    static void add(Map<String, Value> values, String name, String type, Value value) {
        boolean isData = !type.matches("java.io..*|java.util.(Scanner|StringTokenizer)");
        if (isData && !name.contains("$") && !name.equals("args") && !values.containsKey(name)) {
            values.put(name, value);
        }
    }

    /** An object's fields, with those that it inherits from the learner's classes or from Point. */
    static List<Field> fields(ObjectReference object) {
        List<Field> fields = new ArrayList<>(object.referenceType().visibleFields());
        fields.removeIf(field -> field.isStatic() || !isPlainData(field.declaringType()));
        fields.removeIf(Field::isSynthetic);
        return fields;
    }

    static boolean isPlainData(ReferenceType type) {
        return JudgeDebugger.OWN.contains(type) || type.name().equals("java.awt.Point");
    }

    static boolean is(ReferenceType type, String name) {
        if (!(type instanceof ClassType)) return false;
        for (InterfaceType kind : ((ClassType) type).allInterfaces()) {
            if (kind.name().equals(name)) return true;
        }
        return type.name().equals(name) || is(((ClassType) type).superclass(), name);
    }

    static String group(String opening, String closing, int length, List<String> items) {
        items.add("]");
        return "[\t" + opening + "\t" + closing + "\t" + length + "\t" + String.join("\t", items);
    }

    Value call(ObjectReference object, String name, String signature) throws Exception {
        Method method = ((ClassType) object.referenceType()).concreteMethodByName(name, signature);
        int alone = ObjectReference.INVOKE_SINGLE_THREADED;
        Value value = object.invokeMethod(thread, method, Collections.<Value>emptyList(), alone);
        if (value instanceof ObjectReference) ((ObjectReference) value).disableCollection();
        return value;
    }

    String text(ObjectReference object, String method) throws Exception {
        return ((StringReference) call(object, method, "()Ljava/lang/String;")).value();
    }

    /** Formats a value for the record. Calls only library methods, never the learner's. */
    String value(Value data, int depth) throws Exception {
        if (data instanceof CharValue) {
            char letter = ((CharValue) data).value();
            return Character.isISOControl(letter) ? "=" + (int) letter : "='" + letter + "'";
        }
        if (!(data instanceof ObjectReference)) return "=" + data;
        budget--;
        if (data instanceof StringReference) return quoted(((StringReference) data).value());
        ObjectReference object = (ObjectReference) data;
        ReferenceType type = object.referenceType();
        String name = type.name();
        if (name.matches("java.lang.(Integer|Long|Short|Byte|Double|Float|Boolean|Character)")) {
            return value(object.getValue(type.fieldByName("value")), depth);
        }
        if (depth >= MAX_DEPTH) return "=...";
        if (data instanceof ArrayReference) {
            ArrayReference array = (ArrayReference) data;
            return group("[", "]", array.length(), items(array, depth));
        }
        if (is(type, "java.lang.Enum")) return "=" + text(object, "name");
        String simple = name.replaceAll(".*[.$]", "");
        if (isPlainData(type)) {
            // Show `...` for a learner's subclass of a collection: its items are in inherited
            // library fields, which are not read.
            if (is(type, "java.util.Collection") || is(type, "java.util.Map")) return "=...";
            List<String> fields = new ArrayList<>();
            for (Field field : fields(object)) {
                fields.add("." + field.name() + "\t" + value(object.getValue(field), depth + 1));
            }
            return group(simple + "(", ")", fields.size(), fields);
        }
        if (is(type, "java.util.Map")) {
            return value(call(object, "entrySet", "()Ljava/util/Set;"), depth);
        }
        if (is(type, "java.util.Map$Entry")) {
            return ":\t" + value(call(object, "getKey", "()Ljava/lang/Object;"), depth)
                    + "\t" + value(call(object, "getValue", "()Ljava/lang/Object;"), depth);
        }
        if (is(type, "java.util.Collection")) return collection(object, depth);
        if (is(type, "java.lang.CharSequence")) return quoted(text(object, "toString"));
        if (name.equals("java.util.BitSet")) return "=" + text(object, "toString");
        return "=<" + simple + ">";
    }

    /**
     * Formats a collection. A huge one gets only its length, because the heap may have no room for
     * the copy that `toArray` makes.
     */
    String collection(ObjectReference object, int depth) throws Exception {
        int length = ((IntegerValue) call(object, "size", "()I")).value();
        List<String> items = length == 0 || length > MAX_NUMBERS ? new ArrayList<>()
                : items((ArrayReference) call(object, "toArray", "()[Ljava/lang/Object;"), depth);
        boolean isSet = is(object.referenceType(), "java.util.Set");
        return group(isSet ? "{" : "[", isSet ? "}" : "]", length, items);
    }

    List<String> items(ArrayReference array, int depth) throws Exception {
        List<String> items = new ArrayList<>();
        int count = Math.min(array.length(), depth == 0 ? MAX_NUMBERS : MAX_ITEMS);
        for (Value item : count == 0 ? Collections.<Value>emptyList() : array.getValues(0, count)) {
            if (item instanceof ObjectReference && budget < 0 && items.size() > 1) break;
            items.add(value(item, depth + 1));
        }
        return items;
    }

    static String quoted(String text) {
        String start = text.substring(0, Math.min(text.length(), MAX_ITEMS));
        return "=\"" + start.replaceAll("\\p{Cntrl}", " ") + (start.equals(text) ? "\"" : "\"...");
    }
}
