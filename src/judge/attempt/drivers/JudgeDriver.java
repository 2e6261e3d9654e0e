/** Calls `solution` in the class args[0] on the plain form, and writes what it returns to a file. */
class JudgeDriver {
    // Every name is spelled out, because the learner may have a class called Method or Files.
    public static void main(String[] args) throws Throwable {
        java.io.StreamTokenizer in =
                new java.io.StreamTokenizer(new java.io.InputStreamReader(System.in));
        int[][] rectangle = new int[next(in)][];
        for (int i = 0; i < rectangle.length; i++) {
            rectangle[i] = new int[] {next(in), next(in), next(in), next(in)};
        }
        Object[] arguments = {rectangle, next(in), next(in), next(in), next(in)};
        try {
            String value = String.valueOf(call(java.lang.Class.forName(args[0]), arguments));
            try (java.io.Writer out = new java.io.FileWriter("returned.txt")) {
                out.write(value.endsWith(".0") ? value.substring(0, value.length() - 2) : value);
            }
        } catch (java.lang.reflect.InvocationTargetException wrapper) {
            Throwable error = wrapper.getCause();
            StackTraceElement[] trace = error.getStackTrace();
            int own = trace.length;
            while (own > 0 && !"attempt.java".equals(trace[own - 1].getFileName())) own--;
            error.setStackTrace(java.util.Arrays.copyOf(trace, own));
            throw error;
        }
    }

    static int next(java.io.StreamTokenizer in) throws java.io.IOException {
        in.nextToken();
        return (int) in.nval;
    }

    static Object call(java.lang.Class<?> type, Object[] arguments) throws Exception {
        java.lang.reflect.Method method = type.getDeclaredMethod(
                "solution", int[][].class, int.class, int.class, int.class, int.class);
        method.setAccessible(true);
        if (java.lang.reflect.Modifier.isStatic(method.getModifiers())) {
            return method.invoke(null, arguments);
        }
        java.lang.reflect.Constructor<?> constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return method.invoke(constructor.newInstance(), arguments);
    }
}
