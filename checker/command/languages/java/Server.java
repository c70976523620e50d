package dicecheck;

import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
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
 * The command's JVM. It takes one request a line, with tabs between the fields, and replies with one line of JSON.
 *
 * <pre>
 * compile FOLDER FILE
 * run FOLDER CLASS INPUT_IN_BASE64 TRACE_REQUEST
 * stop                                             has the run under way reply now, and has no reply of its own
 * </pre>
 */
public final class Server {
    /** The time limit is the judge's, which sends `stop`. */
    private static final int NO_LIMIT_SECONDS = Integer.MAX_VALUE;
    private static final PrintStream REPLIES = System.out;

    private Server() {}

    public static void main(String[] args) throws IOException {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        Run run = null;
        for (String line = requests.readLine(); line != null; line = requests.readLine()) {
            String[] fields = line.split("\t", -1);
            if (fields[0].equals("compile")) compile(fields[1], fields[2]);
            else if (fields[0].equals("run")) run = start(fields[1], fields[2], fields[3], fields[4]);
            else if (run != null) run.end("interrupted");
        }
        // The command has gone, and no endless loop may outlive it.
        Runtime.getRuntime().halt(0);
    }

    /** The JVM's own warnings go to the same stream. */
    private static void reply(Json json) {
        REPLIES.println("\nreply " + json);
    }

    private static void compile(String folder, String file) {
        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        String[] options = {"-encoding", "UTF-8", "-nowarn", "-Xmaxerrs", "9999", "-proc:none", "-cp", ".", "-d", folder, folder + "/" + file};
        int status = ToolProvider.getSystemJavaCompiler().run(null, messages, messages, options);
        reply(new Json().put("isCompiled", status == 0).put("messages", messages.toString()));
    }

    private static Run start(String folder, String mainClass, String input, String traceRequest) {
        String text = new String(Base64.getDecoder().decode(input), StandardCharsets.UTF_8);
        Run run = new Run(name -> classFile(folder, name), text, traceRequest);
        new Thread(() -> {
            try {
                run.execute(mainClass, "main", NO_LIMIT_SECONDS);
                reply(run.toJson(Integer.MAX_VALUE).put("isStuck", run.isStuck));
            } catch (InterruptedException | OutOfMemoryError failure) {
                Runtime.getRuntime().halt(1);
            }
        }).start();
        return run;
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
