import java.io.*;
import java.lang.reflect.*;
import java.nio.file.Files;
import java.util.*;

/**
 * Runs the learner's classes as the site would. The arguments are `main` or `solution`, and the
 * class name that the site requires. JUDGE_MODE is described in launch.rs. Its extra value `find`
 * only prints the name of the class that has the entry method.
 */
final class JudgeDriver {
    /** The bytes of the learner's class files, by class name. */
    static final Map<String, byte[]> CLASSES = new TreeMap<>();

    static boolean callsFunction;
    static String entryClass;

    /** Loads the learner's classes. Each run gets a new loader, which resets all static fields. */
    static final class Loader extends ClassLoader {
        Loader() {
            super(getSystemClassLoader().getParent());
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            byte[] bytes = CLASSES.get(name);
            if (bytes == null) throw new ClassNotFoundException(name);
            return defineClass(name, bytes, 0, bytes.length);
        }
    }

    public static void main(String[] args) throws Throwable {
        callsFunction = args[0].equals("solution");
        readClasses(new File("../classes"), "");
        Class<?> entry = findEntry(args[1]);
        String mode = System.getenv("JUDGE_MODE");
        if (mode.equals("find")) {
            if (entry == null) return;
            String depth = entry.getEnclosingClass() == null ? "top " : "nested ";
            System.out.println(depth + entry.getSimpleName());
            return;
        }
        entryClass = entry.getName();
        if (mode.equals("worker")) {
            JudgeWorker.serve();
        } else {
            run(new Loader());
        }
    }

    static void readClasses(File folder, String prefix) throws IOException {
        for (File file : folder.listFiles()) {
            String name = prefix + file.getName();
            if (file.isDirectory()) {
                readClasses(file, name + ".");
            } else if (name.endsWith(".class")) {
                name = name.substring(0, name.length() - ".class".length());
                CLASSES.put(name, Files.readAllBytes(file.toPath()));
            }
        }
    }

    /**
     * The class that has `main` or `solution`, or null. If several do, the one named `wanted` wins.
     */
    static Class<?> findEntry(String wanted) throws ClassNotFoundException {
        Loader loader = new Loader();
        Class<?> found = null;
        for (String name : CLASSES.keySet()) {
            boolean isWanted = name.equals(wanted) || name.endsWith("." + wanted);
            if ((found == null || isWanted) && entry(loader.loadClass(name)) != null) {
                found = loader.loadClass(name);
            }
        }
        return found;
    }

    static Method entry(Class<?> type) {
        for (Method method : type.getDeclaredMethods()) {
            Class<?>[] takes = method.getParameterTypes();
            int needed = Modifier.PUBLIC | Modifier.STATIC;
            boolean isEntry = callsFunction
                    ? method.getName().equals("solution")
                            && takes.length == 5 && takes[0] == int[][].class
                    : method.getName().equals("main") && (method.getModifiers() & needed) == needed
                            && takes.length == 1 && takes[0] == String[].class;
            if (isEntry) return method;
        }
        return null;
    }

    /** Runs the program on `System.in`. If it throws, our stack frames are cut from the trace. */
    static void run(Loader loader) throws Throwable {
        try {
            Method method = entry(loader.loadClass(entryClass));
            method.setAccessible(true);
            if (callsFunction) {
                call(method);
            } else {
                method.invoke(null, (Object) new String[0]);
            }
        } catch (InvocationTargetException | ExceptionInInitializerError wrapper) {
            Throwable error = wrapper.getCause();
            StackTraceElement[] trace = error.getStackTrace();
            int own = trace.length;
            while (own > 0 && !CLASSES.containsKey(trace[own - 1].getClassName())) own--;
            error.setStackTrace(Arrays.copyOf(trace, own));
            throw error;
        }
    }

    static void call(Method solution) throws IOException, ReflectiveOperationException {
        StreamTokenizer in = new StreamTokenizer(new InputStreamReader(System.in));
        int[][] rectangle = new int[next(in)][];
        for (int i = 0; i < rectangle.length; i++) {
            rectangle[i] = new int[] {next(in), next(in), next(in), next(in)};
        }
        boolean isStatic = Modifier.isStatic(solution.getModifiers());
        Object instance = isStatic ? null : make(solution.getDeclaringClass());
        Object[] arguments = {rectangle, next(in), next(in), next(in), next(in)};
        String value = String.valueOf(solution.invoke(instance, arguments));
        try (Writer out = new FileWriter("returned.txt")) {
            out.write(value.endsWith(".0") ? value.substring(0, value.length() - 2) : value);
        }
    }

    /** Creates an instance of `type`. For an inner class, an outer instance is created first. */
    static Object make(Class<?> type) throws ReflectiveOperationException {
        Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getEnclosingClass();
        Constructor<?> constructor =
                outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
        constructor.setAccessible(true);
        return outer == null ? constructor.newInstance() : constructor.newInstance(make(outer));
    }

    static int next(StreamTokenizer in) throws IOException {
        in.nextToken();
        return (int) in.nval;
    }
}
