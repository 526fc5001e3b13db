/**
 * Added by stepboard. It writes what the program does to stepboard-recording.jsonl, for the page to
 * play. One instance is one call of a method. Names are given in full, since the program may have
 * a List or a Map of its own.
 */
final class Stepboard {
    private static final java.io.File FILE = new java.io.File("stepboard-recording.jsonl");
    private static final java.util.List<Stepboard> stack = new java.util.ArrayList<>();
    private static final java.util.List<java.lang.reflect.Field> statics = new java.util.ArrayList<>();
    private static final java.util.Map<Object, Known> known = new java.util.IdentityHashMap<>();
    private static final java.util.ArrayDeque<Known> waiting = new java.util.ArrayDeque<>();
    private static final java.util.Map<Class<?>, java.lang.reflect.Field[]> fields = new java.util.HashMap<>();
    private static final java.io.PrintStream console = System.out;
    private static final java.io.ByteArrayOutputStream printed = new java.io.ByteArrayOutputStream();
    private static final java.io.PrintWriter tape;
    private static int objects, lines, round, output, size;
    private static boolean isBusy, hasEnded;

    boolean failed;
    private final int depth = stack.size();
    private final java.util.Map<String, Object> written = new java.util.HashMap<>();
    private String result = "";
    private int line;

    static {
        try {
            tape = new java.io.PrintWriter(FILE, "UTF-8");
            tape.print(@(HEADING));
            String input = @(INPUT);
            if (!input.isEmpty()) System.setIn(new java.io.ByteArrayInputStream(input.getBytes()));
            System.setOut(new java.io.PrintStream(printed, true, "UTF-8") {
                @Override public void write(int letter) { write(new byte[] {(byte) letter}, 0, 1); }
                @Override public void write(byte[] bytes, int start, int length) {
                    printed.write(bytes, start, length);
                    if (length > 0 && bytes[start + length - 1] >= 0) writeOutput();
                }
            });
        } catch (java.io.IOException error) {
            throw new java.io.UncheckedIOException(error);
        }
        stack.add(new Stepboard());
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> {
            error.printStackTrace();
            if (error instanceof OutOfMemoryError) end("gave-up", @(memory));
            Throwable cause = error instanceof ExceptionInInitializerError ? error.getCause() : error;
            end("crashed", cause.toString());
        });
        Runtime.getRuntime().addShutdownHook(new Thread(() -> end("finished", null)));
    }

    private Stepboard() {}

    Stepboard(String method, String names, Object[] values) {
        if (isBusy) return;
        writeChanges();
        stack.add(this);
        emit("\"call\"," + quote(method));
        writeVariables(names.split(","), values);
    }

    static void watch(Class<?> owner) {
        for (java.lang.reflect.Field field : owner.getDeclaredFields()) {
            if (!java.lang.reflect.Modifier.isStatic(field.getModifiers()) || field.isSynthetic()) continue;
            field.setAccessible(true);
            statics.add(field);
        }
    }

    boolean line(int number, String names, Object[] values) {
        if (isBusy) return true;
        resume();
        writeVariables(names.split(","), values);
        writeChanges();
        line = number;
        if (++lines > @(MOST_LINES)) giveUp(@(lines));
        if (size > @(MOST_SIZE)) giveUp(@(size));
        emit("\"line\"," + number);
        if (lines < 2000) tape.flush();
        return true;
    }

    void gives(Object value) {
        if (!isBusy) result = "," + encode(value);
    }

    /** A call that an exception ends stays until that is caught, so that a crash shows the calls. */
    void leave() {
        if (isBusy || failed) return;
        resume();
        writeChanges();
        stack.remove(depth);
        emit("\"return\"" + result);
    }

    private void resume() {
        while (stack.size() > depth + 1) {
            stack.remove(stack.size() - 1);
            emit("\"return\"");
        }
    }

    private void writeVariables(String[] names, Object[] values) {
        for (String name : written.keySet().toArray(new String[0])) {
            if (java.util.Arrays.asList(names).contains(name)) continue;
            written.remove(name);
            emit("\"unset\"," + depth + "," + quote(name));
        }
        for (int index = 0; index < values.length; index++) writeVariable(names[index], values[index]);
    }

    private void writeVariable(String name, Object value) {
        if (written.containsKey(name) && same(written.get(name), value)) return;
        written.put(name, value);
        emit("\"var\"," + depth + "," + quote(name) + "," + encode(value));
    }

    /** Compares all that can be reached from the statics and from the outermost and innermost calls. */
    private static void writeChanges() {
        isBusy = true;
        try {
            writeOutput();
            round++;
            for (java.lang.reflect.Field field : statics) stack.get(0).writeVariable(field.getName(), field.get(null));
            for (int index = 0; index < stack.size(); index++) {
                if (index == 5) index = Math.max(index, stack.size() - 2);
                for (Object value : stack.get(index).written.values()) reach(value);
            }
            while (!waiting.isEmpty()) waiting.poll().compare();
        } catch (IllegalAccessException error) {
            throw new IllegalStateException(error);
        } finally {
            isBusy = false;
        }
    }

    private static boolean isPlain(Object value) {
        return value == null || value instanceof Number || value instanceof Boolean
            || value instanceof String || value instanceof Character || value instanceof Enum;
    }

    private static boolean same(Object one, Object other) {
        return one == other || one != null && isPlain(one) && one.equals(other);
    }

    private static Known reach(Object value) {
        if (isPlain(value)) return null;
        Known entry = known.computeIfAbsent(value, Known::new);
        if (entry.kind != null && entry.round != round) waiting.add(entry);
        entry.round = round;
        return entry;
    }

    private static String encode(Object value) {
        if (value instanceof Double || value instanceof Float) {
            return Double.isFinite(((Number) value).doubleValue()) ? value.toString() : quote(value.toString());
        }
        if (value == null || value instanceof Number || value instanceof Boolean) return String.valueOf(value);
        if (value instanceof Character && (Character) value < ' ') return String.valueOf((int) (Character) value);
        if (value instanceof Enum) return quote(((Enum<?>) value).name());
        if (isPlain(value)) return quote(value.toString().substring(0, Math.min(value.toString().length(), 4000)));
        Known entry = reach(value);
        return entry.kind == null ? quote("<" + entry.type + ">") : "{\"ref\":" + entry.id + "}";
    }

    private static String encodeAll(Object[] values, int start, int end) {
        java.util.StringJoiner list = new java.util.StringJoiner(",", "[", "]");
        for (int index = start; index < end; index++) list.add(encode(values[index]));
        return list.toString();
    }

    private static String quote(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (char letter : text.toCharArray()) {
            boolean isSafe = letter >= ' ' && letter != '"' && letter != '\\';
            quoted.append(isSafe ? String.valueOf(letter) : String.format("\\" + "u%04x", (int) letter));
        }
        return quoted.append('"').toString();
    }

    private static void emit(String event) {
        if (hasEnded) return;
        size += event.length() + 3;
        tape.write("[" + event + "]\n");
    }

    private static void writeOutput() {
        if (printed.size() == 0) return;
        String text = new String(printed.toByteArray(), java.nio.charset.StandardCharsets.UTF_8);
        printed.reset();
        console.print(text);
        emit("\"out\"," + quote(text));
        if ((output += text.length()) > @(MOST_OUTPUT)) giveUp(@(output));
    }

    private static void giveUp(String reason) {
        end("gave-up", reason);
        Runtime.getRuntime().halt(0);
    }

    private static void end(String status, String message) {
        if (hasEnded) return;
        writeOutput();
        String place = message == null ? "null,null" : stack.get(stack.size() - 1).line + "," + quote(message);
        emit("\"end\"," + quote(status) + "," + place);
        hasEnded = isBusy = true;
        tape.close();
        System.err.println("stepboard: open " + FILE.getAbsolutePath() + " in the page.");
    }

    /** An object that the recording holds, and what it held when last written. */
    private static final class Known {
        final int id = ++objects;
        final Object object;
        final String kind, type;
        Object[] keys, values;
        Object numbers;
        int round = -1;

        Known(Object object) {
            Class<?> owner = object.getClass();
            boolean isOwn = owner.getClassLoader() == Stepboard.class.getClassLoader() && !owner.isSynthetic();
            this.object = object;
            type = owner.isSynthetic() ? "lambda" : owner.getSimpleName();
            if (object instanceof java.util.Set) kind = "set";
            else if (object instanceof java.util.Map) kind = "map";
            else if (object instanceof java.util.Collection || object instanceof StringBuilder || owner.isArray()) kind = "list";
            else kind = isOwn || owner.getName().equals("java.awt.Point") ? "record" : null;
        }

        void compare() throws IllegalAccessException {
            if (numbers != null && java.util.Objects.deepEquals(numbers, object)) return;
            Object[] oldKeys = keys, old = values;
            read();
            if (old == null) emit("\"new\"," + id + ",\"" + kind + "\"," + quote(type) + "," + contents());
            else if (keys != null) compareByKey(oldKeys, old);
            else compareInOrder(old);
            if (numbers == null) for (Object value : values) reach(value);
        }

        void read() throws IllegalAccessException {
            if (object instanceof Object[]) {
                values = ((Object[]) object).clone();
            } else if (object instanceof java.util.Map) {
                keys = ((java.util.Map<?, ?>) object).keySet().toArray();
                values = ((java.util.Map<?, ?>) object).values().toArray();
            } else if (object instanceof java.util.Collection) {
                values = ((java.util.Collection<?>) object).toArray();
                if (kind.equals("set")) values = inOrderOfArrival(values);
            } else if (object instanceof StringBuilder) {
                values = ((StringBuilder) object).chars().mapToObj(letter -> (char) letter).toArray();
            } else if (kind.equals("list")) {
                values = new Object[java.lang.reflect.Array.getLength(object)];
                java.util.Arrays.setAll(values, index -> java.lang.reflect.Array.get(object, index));
                numbers = java.lang.reflect.Array.newInstance(object.getClass().getComponentType(), values.length);
                System.arraycopy(object, 0, numbers, 0, values.length);
            } else {
                java.lang.reflect.Field[] own = fields.computeIfAbsent(object.getClass(), Known::fieldsOf);
                if (keys == null) keys = java.util.Arrays.stream(own).map(field -> field.getName()).toArray();
                values = new Object[own.length];
                for (int index = 0; index < own.length; index++) values[index] = own[index].get(object);
            }
        }

        Object[] arrived = {}, listed = {};

        Object[] inOrderOfArrival(Object[] now) {
            boolean isSame = now.length == listed.length;
            for (int index = 0; isSame && index < now.length; index++) isSame = now[index] == listed[index];
            if (isSame) return arrived;
            java.util.Map<Object, Object> fresh = new java.util.IdentityHashMap<>();
            for (Object member : now) fresh.put(member, this);
            java.util.List<Object> order = new java.util.ArrayList<>();
            for (Object member : arrived) if (fresh.remove(member) != null) order.add(member);
            for (Object member : now) if (fresh.containsKey(member)) order.add(member);
            listed = now;
            return arrived = order.toArray();
        }

        static java.lang.reflect.Field[] fieldsOf(Class<?> owner) {
            java.util.List<java.lang.reflect.Field> found = new java.util.ArrayList<>();
            for (Class<?> level = owner; level == owner || level.getClassLoader() != null; level = level.getSuperclass()) {
                for (java.lang.reflect.Field field : level.getDeclaredFields()) {
                    if (java.lang.reflect.Modifier.isStatic(field.getModifiers()) || field.isSynthetic()) continue;
                    field.setAccessible(true);
                    found.add(field);
                }
            }
            return found.toArray(new java.lang.reflect.Field[0]);
        }

        String contents() {
            if (keys == null) return encodeAll(values, 0, values.length);
            boolean isMap = kind.equals("map");
            java.util.StringJoiner pairs = new java.util.StringJoiner(",", isMap ? "[" : "{", isMap ? "]" : "}");
            for (int index = 0; index < keys.length; index++) {
                String key = encode(keys[index]), value = encode(values[index]);
                pairs.add(isMap ? "[" + key + "," + value + "]" : key + ":" + value);
            }
            return pairs.toString();
        }

        void compareByKey(Object[] oldKeys, Object[] old) {
            boolean isSame = keys.length == oldKeys.length;
            for (int index = 0; isSame && index < keys.length; index++) {
                isSame = keys[index] == oldKeys[index] && same(values[index], old[index]);
            }
            if (isSame) return;
            java.util.Map<Object, Object> before = new java.util.IdentityHashMap<>();
            for (int index = 0; index < old.length; index++) before.put(oldKeys[index], old[index]);
            StringBuilder sets = new StringBuilder();
            for (int index = 0; index < keys.length; index++) {
                if (before.containsKey(keys[index]) && same(before.remove(keys[index]), values[index])) continue;
                sets.append("\"set\"," + id + "," + encode(keys[index]) + "," + encode(values[index]) + "\n");
            }
            for (Object gone : before.keySet()) emit("\"delete\"," + id + "," + encode(gone));
            for (String event : sets.toString().split("\n")) if (!event.isEmpty()) emit(event);
        }

        void compareInOrder(Object[] old) {
            if (old.length == values.length && kind.equals("list")) {
                for (int index = 0; index < old.length; index++) {
                    if (!same(old[index], values[index])) emit("\"set\"," + id + "," + index + "," + encode(values[index]));
                }
                return;
            }
            int shorter = Math.min(old.length, values.length), start = 0, end = 0;
            while (start < shorter && same(old[start], values[start])) start++;
            while (start + end < shorter && same(old[old.length - 1 - end], values[values.length - 1 - end])) end++;
            if (start + end == Math.max(old.length, values.length)) return;
            String added = encodeAll(values, start, values.length - end);
            emit("\"splice\"," + id + "," + start + "," + (old.length - start - end) + "," + added);
        }
    }
}
