import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.*;

/** Runs a program on one input after another. The protocol is described in run/worker.rs. */
final class JudgeWorker extends Thread {
    static final OutputStream STDOUT =
            new BufferedOutputStream(new FileOutputStream(FileDescriptor.out));
    static final ThreadGroup GROUP = new ThreadGroup("main");

    /** A program whose class files mention one of these names cannot run in a worker. */
    static final String[] UNFIT = {"java/io/FileDescriptor", "java/lang/Thread", "addShutdownHook",
        "java/util/concurrent/Exec", "java/util/Timer", "java/util/prefs"};

    private final Object before = sharedState();

    /** Wraps `to` so that the program's `close` leaves it open. Discards output if `to` is null. */
    static OutputStream unclosable(OutputStream to) {
        return new OutputStream() {
            @Override
            public void write(int one) throws IOException {
                if (to != null) to.write(one);
            }
        };
    }

    JudgeWorker() {
        super(GROUP, "main");
    }

    static void serve() throws Exception {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
        for (byte[] bytes : JudgeDriver.CLASSES.values()) {
            String text = new String(bytes, StandardCharsets.ISO_8859_1);
            for (String name : UNFIT) {
                if (text.contains(name)) {
                    mark("unfit");
                    return;
                }
            }
        }
        // Load Scanner in advance. It is slow to load, so the first run would look like a hang.
        new Scanner("1").nextInt();
        mark("ready");
        Thread running = null;
        for (String request; (request = requests.readLine()) != null; ) {
            if (running != null) running.join();
            System.setIn(new ByteArrayInputStream(request.replace(';', '\n').getBytes("UTF-8")));
            // Buffer like the real stdout, so unflushed `System.out.write(int)` bytes are lost too.
            OutputStream out = new BufferedOutputStream(unclosable(STDOUT));
            System.setOut(new PrintStream(out, true, "UTF-8"));
            System.setErr(new PrintStream(unclosable(null)));
            running = new JudgeWorker();
            running.start();
        }
        Runtime.getRuntime().halt(0);
    }

    /**
     * The JVM-wide state that a new class loader does not reset, so that one run could change it
     * for the next.
     */
    static Object sharedState() {
        return Arrays.asList(System.getProperties().clone(), Locale.getDefault());
    }

    static void mark(String word) throws IOException {
        STDOUT.write(("\0" + word + "\0").getBytes("UTF-8"));
        STDOUT.flush();
    }

    @Override
    public void run() {
        String status = "0";
        try {
            JudgeDriver.run(new JudgeDriver.Loader());
        } catch (Throwable error) {
            status = "1";
        }
        try {
            mark(GROUP.activeCount() == 1 && sharedState().equals(before) ? status : "unfit");
        } catch (IOException nobodyListens) {
            Runtime.getRuntime().halt(0);
        }
    }
}
