package dicecheck;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Base64;
import javax.tools.ToolProvider;

/**
 * A server as server.ts describes. A request has tabs between its fields.
 *
 * <pre>
 * compile FOLDER FILE                              ends as `unrunnable` where the compiler refuses the file
 * run FOLDER CLASS INPUT_IN_BASE64 TRACE_REQUEST
 * </pre>
 */
public final class Server {
    /** The time limit is the judge's, which ends this JVM. */
    private static final int NO_LIMIT_SECONDS = Integer.MAX_VALUE;
    private static final String MARK = System.getenv("DICE_MARK");
    private static final PrintStream OUTPUT = System.out;

    private Server() {}

    public static void main(String[] args) throws IOException {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String line = requests.readLine(); line != null; line = requests.readLine()) {
            String[] fields = line.split("\t", -1);
            if (fields[0].equals("compile")) compile(fields[1], fields[2]);
            else start(fields[1], fields[2], fields[3], fields[4]);
        }
        // The command has gone, and no endless loop may outlive it.
        Runtime.getRuntime().halt(0);
    }

    private static void reply(Json report) {
        System.err.append(MARK).flush();
        OUTPUT.append(MARK + report + MARK).flush();
    }

    private static void compile(String folder, String file) {
        String[] options = {"-encoding", "UTF-8", "-nowarn", "-Xmaxerrs", "9999", "-proc:none", "-cp", ".", "-d", folder, folder + "/" + file};
        int status = ToolProvider.getSystemJavaCompiler().run(null, null, null, options);
        reply(new Json().put("ending", status == 0 ? "finished" : "unrunnable"));
    }

    private static void start(String folder, String mainClass, String input, String traceRequest) {
        String text = new String(Base64.getDecoder().decode(input), StandardCharsets.UTF_8);
        Run run = new Run(name -> classFile(folder, name), text, traceRequest);
        run.echo = OUTPUT;
        new Thread(() -> {
            try {
                run.execute(mainClass, "main", NO_LIMIT_SECONDS);
                reply(run.toJson(Integer.MAX_VALUE).put("isStuck", Run.isStuck));
            } catch (InterruptedException | OutOfMemoryError failure) {
                Runtime.getRuntime().halt(1);
            }
        }).start();
    }

    private static byte[] classFile(String folder, String name) {
        Path path = Paths.get(folder, name.replace('.', '/') + ".class");
        try {
            return Files.exists(path) ? Files.readAllBytes(path) : null;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
