package dicecheck;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tries the changes that the page listed, in its order. fix/java.ts makes the list. */
final class Changes {
    private static final long SEARCH_MS = 20_000;
    private static final int MOST_COMPILES = 5;
    private static final String ROUNDS = " 30000";

    interface Judge {
        /** On a few small cases with a request, and on every case without one. */
        boolean passes(Function<String, byte[]> classFiles, String mainClass, String request) throws InterruptedException;
    }

    private final Iterator<String> plan;
    private final String fileName;
    private String messages;

    Changes(Iterator<String> plan) {
        this.plan = plan;
        fileName = plan.next();
    }

    /** The first changed source that passes, or null. */
    String firstToPass(Judge judge) throws IOException, InterruptedException, ReflectiveOperationException {
        long deadline = System.currentTimeMillis() + SEARCH_MS;
        String mainClass = plan.next();
        String source = plan.next();
        for (int batches = Integer.parseInt(plan.next()); batches > 0; batches--) {
            String switched = plan.next();
            Map<String, byte[]> classes = compile(switched);
            for (int compiles = 1; classes == null && compiles < MOST_COMPILES; compiles++) {
                switched = withoutRefused(switched);
                classes = compile(switched);
            }
            for (int number = 1, count = Integer.parseInt(plan.next()); number <= count; number++) {
                String changed = source.substring(0, Integer.parseInt(plan.next())) + plan.next() + source.substring(Integer.parseInt(plan.next()));
                if (System.currentTimeMillis() > deadline) return null;
                if (classes == null || !switched.contains("/*#" + number + "*/")) continue;
                if (!judge.passes(classes::get, mainClass, "change " + number + ROUNDS)) continue;
                Map<String, byte[]> plain = compile(changed);
                if (plain != null && judge.passes(plain::get, mainClass, "")) return changed;
            }
        }
        return null;
    }

    private String withoutRefused(String switched) {
        String[] lines = switched.split("\n");
        String rest = switched;
        for (Matcher error = Pattern.compile("\\.java:(\\d+)").matcher(messages); error.find(); ) {
            String line = lines[Integer.parseInt(error.group(1)) - 1];
            if (line.startsWith("/*#")) rest = rest.replaceAll(Pattern.quote(line.split(" ")[0]) + ".*", "");
        }
        return rest;
    }

    /** Null where it does not compile. The compiler is reached by reflection, since a learner's module may not read it. */
    private Map<String, byte[]> compile(String source) throws IOException, ReflectiveOperationException {
        Path folder = Files.createTempDirectory("dice-fix");
        Path file = Files.write(folder.resolve(fileName), source.getBytes(StandardCharsets.UTF_8));
        String classPath = System.getProperty("java.class.path") + File.pathSeparator + System.getProperty("jdk.module.path", "");
        String[] options = {"-encoding", "UTF-8", "-nowarn", "-proc:none", "-Xmaxerrs", "9999", "-cp", classPath, "-d", folder.toString(), file.toString()};
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        Object compiler = Class.forName("javax.tools.ToolProvider").getMethod("getSystemJavaCompiler").invoke(null);
        Object status = compiler == null ? 1 : Class.forName("javax.tools.Tool")
                .getMethod("run", InputStream.class, OutputStream.class, OutputStream.class, String[].class)
                .invoke(compiler, null, printed, printed, options);
        messages = printed.toString();
        Map<String, byte[]> classes = new HashMap<>();
        try (Stream<Path> written = Files.walk(folder)) {
            for (Path path : (Iterable<Path>) written::iterator) {
                path.toFile().deleteOnExit();
                String name = folder.relativize(path).toString().replace(File.separatorChar, '.');
                if (name.endsWith(".class")) classes.put(name.replaceAll("\\.class$", ""), Files.readAllBytes(path));
            }
        }
        return status.equals(0) ? classes : null;
    }
}
