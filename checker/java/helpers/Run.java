package dicecheck;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.function.Function;

/** One run of a program on one case, with classes, streams and threads of its own. There is one at a time. */
final class Run {
    /** As in judge/program.ts. */
    private static final int MOST_OUTPUT_BYTES = 1 << 20;
    private static final int LONGEST_MESSAGE = 300;
    /** As deep a stack as judges give. */
    private static final long STACK_BYTES = 64L << 20;
    private static final long POLL_MS = 10;
    /** How long the threads of a run that is over get to notice. */
    private static final long GRACE_NANOS = 500_000_000L;

    static volatile Run current;
    /** A thread of the program is still running, so this JVM can take no other case. */
    static volatile boolean isStuck;
    /** Let go at a crash, so that a program which has filled the heap can still be reported. */
    private static byte[] spareMemory;

    /** Unwinds a program whose run is over. It is no Exception, so that `catch (Exception e)` lets it by. */
    static final class Over extends Error {
        private static final long serialVersionUID = 1;

        Over() {
            super(null, null, false, false);
        }
    }

    /** Its text is read in the default encoding, which is the one that the program wrote in. */
    final class Capture extends ByteArrayOutputStream {
        @Override
        public void write(int oneByte) {
            write(new byte[] {(byte) oneByte}, 0, 1);
        }

        @Override
        public void write(byte[] more, int offset, int length) {
            if (isOver()) throw new Over();
            if (size() <= MOST_OUTPUT_BYTES) super.write(more, offset, length);
            if (this == output && size() > MOST_OUTPUT_BYTES) throw end("flooded");
            if (this == output && echo != null) echo.write(more, offset, length);
        }
    }

    final Capture output = new Capture();
    final Set<Integer> fileLines = new ConcurrentSkipListSet<>();
    /** Null where none was asked for. */
    final Trace trace;
    /** An `Ending` of judge/program.ts, once the run is over. */
    volatile String ending;
    volatile boolean hasExited;
    /** Of the tracer. Counting them ends an endless loop soon, and no sooner on a slow computer. */
    long callsLeft = Long.MAX_VALUE;
    /** Also gets the output, for a run that may be ended with its JVM. */
    PrintStream echo;
    String errorName;
    String errorMessage = "";
    Integer errorLine;
    String traceText;

    private final Capture errors = new Capture();
    private final byte[] input;
    private final ByteArrayInputStream standardInput;
    private Loader loader;
    private boolean hasReadByName;

    Run(Function<String, byte[]> classFiles, String input, String traceRequest) {
        this.input = input.getBytes(StandardCharsets.UTF_8);
        standardInput = new ByteArrayInputStream(this.input);
        loader = new Loader(classFiles);
        // `change NUMBER ROUNDS` is for a copy that the search for a fix has made, which reads these properties.
        String[] words = traceRequest.split(" ");
        boolean isChange = words[0].equals("change");
        if (isChange) System.setProperty("dice.change", words[1]);
        if (isChange) System.setProperty("dice.rounds", words[2]);
        trace = traceRequest.isEmpty() || isChange ? null : new Trace(this, traceRequest);
    }

    boolean isOver() {
        return ending != null;
    }

    /** The first ending stands. The program's own thread throws what this returns. */
    synchronized Over end(String how) {
        if (!isOver()) ending = how;
        return new Over();
    }

    synchronized Over exit(int status) {
        if (isOver()) return new Over();
        hasExited = true;
        if (status != 0) errorName = "exit " + status;
        return end(status == 0 ? "finished" : "crashed");
    }

    private void crash(Throwable thrown) {
        spareMemory = null;
        Throwable error = thrown;
        while (error.getCause() != null
                && (error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError)) {
            error = error.getCause();
        }
        if (isOver()) return;
        errorName = error.getClass().getSimpleName();
        errorMessage = error.getMessage() == null ? "" : startOf(error.getMessage(), LONGEST_MESSAGE);
        for (StackTraceElement frame : error.getStackTrace()) {
            boolean isOwn = frame.getLineNumber() > 0 && loader.hasDefined(frame.getClassName());
            if (errorLine == null && isOwn) errorLine = frame.getLineNumber();
        }
        end("crashed");
    }

    byte[] readByName() {
        hasReadByName = true;
        return input;
    }

    /** Returns once the program has ended, or `end` was called, or `seconds` have passed. */
    void execute(String mainClass, String mainMethod, int seconds) throws InterruptedException {
        InputStream ownInput = System.in;
        PrintStream ownOutput = System.out;
        PrintStream ownErrors = System.err;
        current = this;
        if (spareMemory == null) spareMemory = new byte[8 * MOST_OUTPUT_BYTES];
        System.setIn(standardInput);
        System.setOut(new PrintStream(output));
        System.setErr(new PrintStream(errors));
        try {
            ThreadGroup threads = new ThreadGroup("case") {
                @Override
                public void uncaughtException(Thread thread, Throwable thrown) {
                    crash(thrown);
                }
            };
            new Thread(threads, () -> callMain(mainClass, mainMethod), "main", STACK_BYTES).start();
            await(threads, seconds * 1_000_000_000L);
        } finally {
            System.setIn(ownInput);
            System.setOut(ownOutput);
            System.setErr(ownErrors);
        }
        // It holds all that the program's static fields hold.
        loader = null;
        if (trace != null) traceText = trace.finish(ending.equals("interrupted") || ending.equals("flooded"));
    }

    /** Since Java 25, `main` need be neither static nor have a parameter. */
    private void callMain(String className, String methodName) {
        try {
            Class<?> type = loader.loadClass(className);
            Method main;
            try {
                main = type.getDeclaredMethod(methodName, String[].class);
            } catch (NoSuchMethodException hasNoParameter) {
                main = type.getDeclaredMethod(methodName);
            }
            Object receiver = null;
            if (!Modifier.isStatic(main.getModifiers())) {
                Constructor<?> constructor = type.getDeclaredConstructor();
                constructor.setAccessible(true);
                receiver = constructor.newInstance();
            }
            main.setAccessible(true);
            main.invoke(receiver, main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
        } catch (ReflectiveOperationException | LinkageError thrown) {
            crash(thrown);
        }
    }

    /** Solutions start a thread to get a deeper stack, and let `main` return. */
    private void await(ThreadGroup threads, long nanos) throws InterruptedException {
        long deadline = System.nanoTime() + nanos;
        while (!isOver() && isRunning(threads)) {
            if (System.nanoTime() - deadline > 0) end("interrupted");
        }
        end("finished");
        deadline = System.nanoTime() + GRACE_NANOS;
        while (!isStuck && isRunning(threads)) isStuck = System.nanoTime() - deadline > 0;
    }

    /** Waits a moment for a thread that is. */
    private static boolean isRunning(ThreadGroup threads) throws InterruptedException {
        Thread[] running = new Thread[threads.activeCount() + 1];
        int count = threads.enumerate(running);
        for (int index = 0; index < count; index++) {
            if (running[index].isDaemon()) continue;
            running[index].join(POLL_MS);
            return true;
        }
        return false;
    }

    /** An `Execution` of judge/program.ts, with only the start of what was printed. */
    Json toJson(int mostCharacters) {
        Json error = new Json().put("name", errorName).put("message", errorMessage).put("line", errorLine);
        return new Json()
                .put("ending", ending)
                .put("output", startOf(output.toString(), mostCharacters))
                .put("stderr", startOf(errors.toString(), mostCharacters))
                .put("error", ending.equals("crashed") ? error : null)
                .put("readInput", hasReadByName || standardInput.available() < input.length)
                .put("fileLines", fileLines)
                .put("trace", traceText);
    }

    private static String startOf(String text, int length) {
        return text.substring(0, Math.min(text.length(), length));
    }
}
