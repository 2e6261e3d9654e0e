import com.sun.jdi.*;
import com.sun.jdi.connect.Connector;
import com.sun.jdi.connect.ListeningConnector;
import com.sun.jdi.event.*;
import com.sun.jdi.request.*;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.*;

/**
 * Debugs a Java program through the JDK's debugger interface (JDI), following the steps of
 * judge_debugger.py. The arguments are passed on to the `java` that runs the program.
 */
final class JudgeDebugger {
    static final int PASSES = 4;
    static final int TRIES = 4;
    static final int PASS = numbers("JUDGE_PASS_MS")[0];

    static Process program;
    static VirtualMachine vm;
    static ExceptionRequest exceptions;
    /** The learner's loaded classes. `LINES` has the lines to set breakpoints on in them. */
    static final List<ReferenceType> OWN = new ArrayList<>();
    static final Set<Integer> LINES = new HashSet<>();
    /**
     * The events that suspended the program, or null if it runs. `thread` is the thread to inspect.
     */
    static EventSet stopped;
    static ThreadReference thread;
    /** The last exception that the learner's code caught, and the stack where it was thrown. */
    static ObjectReference caught;
    static String stackOfCaught;

    public static void main(String[] args) throws Exception {
        start(args);
        Set<Integer> returns = new HashSet<>();
        for (int line : numbers("JUDGE_RETURNS")) returns.add(line);
        String atReturn = "";
        try {
            for (int line; (line = run(returns, numbers("JUDGE_WAIT_MS")[0])) != 0; ) {
                returns.remove(line);
                atReturn = state();
            }
            finish("moment\trunning\n" + findLoop());
        } catch (VMDisconnectedException ended) {
            finish("moment\treturn\n" + atReturn);
        }
    }

    /** Kills the program, writes record.txt, and exits. */
    static void finish(String record) throws Exception {
        program.destroyForcibly();
        Files.write(Paths.get("record.txt"), record.getBytes("UTF-8"));
        Runtime.getRuntime().halt(0);
    }

    static int[] numbers(String setting) {
        StringTokenizer words = new StringTokenizer(System.getenv().getOrDefault(setting, ""));
        int[] numbers = new int[words.countTokens()];
        for (int i = 0; i < numbers.length; i++) numbers[i] = Integer.parseInt(words.nextToken());
        return numbers;
    }

    /** Starts the program's JVM, which connects to this debugger on the loopback address only. */
    static void start(String[] args) throws Exception {
        ListeningConnector socket = null;
        for (ListeningConnector kind : Bootstrap.virtualMachineManager().listeningConnectors()) {
            if (kind.name().endsWith("SocketListen")) socket = kind;
        }
        Map<String, Connector.Argument> settings = socket.defaultArguments();
        settings.get("localAddress").setValue("127.0.0.1");
        String address = socket.startListening(settings);
        List<String> command = new ArrayList<>(Arrays.asList(args));
        command.add(0, Paths.get(System.getProperty("java.home"), "bin", "java").toString());
        command.add(1, "-agentlib:jdwp=transport=dt_socket,address=127.0.0.1"
                + address.substring(address.lastIndexOf(':')));
        program = new ProcessBuilder(command).inheritIO().start();
        vm = socket.accept(settings);

        ClassPrepareRequest classes = vm.eventRequestManager().createClassPrepareRequest();
        for (String other : "java.* javax.* jdk.* sun.* com.sun.* Judge*".split(" ")) {
            classes.addClassExclusionFilter(other);
        }
        classes.enable();
        exceptions = vm.eventRequestManager().createExceptionRequest(null, true, true);
    }

    /** Runs until one of `lines` is reached, and returns that line. Returns 0 after `millis`. */
    static int run(Collection<Integer> lines, long millis) throws Exception {
        vm.eventRequestManager().deleteAllBreakpoints();
        LINES.clear();
        LINES.addAll(lines);
        for (ReferenceType type : OWN) setBreakpoints(type);
        long end = System.nanoTime() / 1_000_000 + millis;
        while (true) {
            if (stopped != null) stopped.resume();
            // JVM start-up does not count: timing starts when the learner's first class loads.
            if (OWN.isEmpty()) end = System.nanoTime() / 1_000_000 + millis;
            long left = Math.max(1, end - System.nanoTime() / 1_000_000);
            stopped = OWN.isEmpty() ? vm.eventQueue().remove() : vm.eventQueue().remove(left);
            if (stopped == null) return 0;
            for (Event event : stopped) {
                if (event instanceof VMDeathEvent || event instanceof VMDisconnectEvent) {
                    throw new VMDisconnectedException();
                } else if (event instanceof ClassPrepareEvent) {
                    thread = ((ClassPrepareEvent) event).thread();
                    OWN.add(((ClassPrepareEvent) event).referenceType());
                    setBreakpoints(OWN.get(OWN.size() - 1));
                    exceptions.enable();
                } else if (event instanceof ExceptionEvent) {
                    endIfCrash((ExceptionEvent) event);
                } else if (event instanceof BreakpointEvent) {
                    thread = ((BreakpointEvent) event).thread();
                    int line = ((BreakpointEvent) event).location().lineNumber();
                    if (LINES.contains(line)) return line;
                }
            }
            if (left == 1) return 0;
        }
    }

    static void setBreakpoints(ReferenceType type) {
        boolean isLoop = numbers("JUDGE_RETURNS").length == 0;
        try {
            for (int line : LINES) {
                List<Location> places = type.locationsOfLine(line);
                if (places.isEmpty()) continue;
                // A `for` line compiles to several places. Break at the last: it runs every time.
                Location place = places.get(0);
                for (Location other : places) {
                    if (isLoop && other.method().equals(place.method())) place = other;
                }
                vm.eventRequestManager().createBreakpointRequest(place).enable();
            }
        } catch (AbsentInformationException generated) {
            // A class generated for a lambda has no line numbers, so it gets no breakpoint.
        }
    }

    /**
     * Records a crash and exits, if the exception is uncaught or is caught only by our driver or
     * the reflection code that the driver uses.
     */
    static void endIfCrash(ExceptionEvent event) throws Exception {
        Location catcher = event.catchLocation();
        boolean isRethrown = event.exception().equals(caught);
        if (catcher != null && OWN.contains(catcher.declaringType()) && !isRethrown) {
            caught = event.exception();
            stackOfCaught = JudgeRecord.stack(event.thread());
        }
        String name = catcher == null ? "Judge" : catcher.declaringType().name();
        if (!name.startsWith("Judge") && !name.contains(".reflect.")) return;
        thread = event.thread();
        if (JudgeRecord.frames(thread).isEmpty()) return;
        // If the exception is rethrown, a `finally` block has run since the first throw and may
        // have changed the variables. Record only the stack of the first throw.
        String state = isRethrown ? stackOfCaught : state();
        String cause = JudgeRecord.cause(thread, event.exception());
        finish("moment\tcrash\ncause\t" + cause + "\n" + state);
    }

    /**
     * The record's lines for the current stack and variables. Exception events are off meanwhile,
     * because reading a collection runs library code, whose exceptions must not stop the program.
     */
    static String state() throws Exception {
        exceptions.disable();
        String state = JudgeRecord.stack(thread) + "state\n" + JudgeRecord.variables(thread);
        exceptions.enable();
        return state;
    }

    /** The current line of each stack frame in the learner's classes, outermost first. */
    static List<Integer> linesNow() throws Exception {
        vm.suspend();
        List<Integer> lines = new ArrayList<>();
        for (ThreadReference other : vm.allThreads()) {
            if (!JudgeRecord.frames(other).isEmpty()) thread = other;
        }
        for (StackFrame frame : JudgeRecord.frames(thread)) {
            lines.add(0, frame.location().lineNumber());
        }
        vm.resume();
        return lines;
    }

    static String findLoop() throws Exception {
        int[] loops = numbers("JUDGE_LOOPS");
        List<Integer> lines = Collections.emptyList();
        for (int tries = 0; tries < TRIES; tries++) {
            if (tries > 0) run(Collections.emptyList(), PASS * tries * tries);
            lines = linesNow();
            for (int line : new LinkedHashSet<>(lines)) {
                for (int at = 0; at < loops.length; at += 3) {
                    boolean isAround = loops[at] <= line && line <= loops[at + 1];
                    String states = isAround ? passes(loops[at + 2]) : null;
                    if (states != null) return "loop\t" + loops[at] + "\n" + states;
                }
            }
        }
        List<Integer> innermost = lines.subList(Math.max(0, lines.size() - 1), lines.size());
        if (run(innermost, PASS) != 0) return state();
        vm.suspend();
        return JudgeRecord.stack(thread);
    }

    static String passes(int line) throws Exception {
        StringBuilder states = new StringBuilder();
        for (int count = 0; count <= PASSES; count++) {
            if (count == PASSES) run(Collections.emptyList(), PASS / 2);
            if (run(Collections.singleton(line), 3 * PASS) == 0) return null;
            states.append(state());
        }
        return states.toString();
    }
}
