package dicecheck;

import java.io.BufferedReader;
import java.io.File;
import java.io.FileDescriptor;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.StringJoiner;

/** What a copy calls where the program would reach past its case: to the JVM, a file or a descriptor. */
public final class StandIns {
    private static File caseFile;
    private static InputStream linesFrom;
    private static BufferedReader lines;

    private StandIns() {}

    public static void exit(int status) {
        throw Run.current.exit(status);
    }

    public static OutputStream standardOutput() {
        return Run.current.output;
    }

    /** Java 25's `IO.readln()` would go on reading the first case. */
    public static String readLine() {
        if (linesFrom != System.in) {
            linesFrom = System.in;
            lines = new BufferedReader(new InputStreamReader(linesFrom));
        }
        try {
            return lines.readLine();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** The path of a file that holds the case, in place of the one that the program names. */
    public static String inputFile(int line, Object... name) {
        Run run = Run.current;
        boolean isStandardInput = name[0] == FileDescriptor.in || "/dev/stdin".equals(name[0]);
        if (!isStandardInput) run.fileLines.add(line);
        try {
            if (caseFile == null) {
                caseFile = File.createTempFile("dice-case", ".txt");
                caseFile.deleteOnExit();
            }
            return Files.write(caseFile.toPath(), run.readByName()).toString();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** For a `File` or a `Path`, where only a name such as "output.txt" tells that it is not to be read. */
    public static String anyFile(int line, Object... name) {
        StringJoiner path = new StringJoiner("/");
        for (Object part : name) path.add(part.toString());
        return path.toString().matches("(?i).*out[^/\\\\]*") ? path.toString() : inputFile(line, name);
    }
}
