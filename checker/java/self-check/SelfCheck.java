package dicecheck;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/** Runs the cases, says same or different, and prints a result for the page to judge. docs/java.md has the formats. */
final class SelfCheck {
    /** Eclipse's console keeps 80,000 characters. */
    private static final int LONGEST_RESULT = 60_000;
    private static final int LONGEST_RECORD = 15_000;
    private static final int RESULT_WIDTH = 200;
    /** The page looks for an answer among prints in no more than this. */
    private static final int LONGEST_OUTPUT = 100_001;
    private static final int LONGEST_UNFINISHED_OUTPUT = 10_000;
    private static final int LONGEST_SCREENING_INPUT = 200;
    private static final int SHOWN_LINES = 24;
    private static final int SHOWN_WIDTH = 120;
    private static final int SECONDS_FOR_A_CASE = 10;
    /** Once a failure is known, the other cases only add to the count. */
    private static final long AFTER_FAILURE_MS = 5000;

    private static final class Case {
        final int index;
        final String input;
        final String expected;
        final long mostCalls;
        final String request;
        final String recordRequest;
        /** Null until it has run, untraced. */
        Run run;

        Case(int index, Iterator<String> fields) {
            this.index = index;
            input = fields.next();
            expected = fields.next();
            mostCalls = Long.parseLong(fields.next());
            request = fields.next();
            recordRequest = fields.next();
        }

        boolean hasFinished() {
            return run != null && run.ending.equals("finished");
        }

        boolean isSame() {
            return hasFinished() && linesOf(run.output.toString()).equals(linesOf(expected));
        }

        /** It only chooses the case to trace: with debug prints, every output is different. */
        boolean lacksAnswer() {
            if (!hasFinished()) return run != null;
            List<String> rest = linesOf(run.output.toString());
            for (String line : linesOf(expected)) {
                if (!rest.contains(line)) return true;
                rest = rest.subList(rest.indexOf(line) + 1, rest.size());
            }
            return false;
        }
    }

    private final Class<?> file;
    private final Map<String, byte[]> classFiles = new HashMap<>();
    private final String mainClass;
    private final String mainMethod;
    /** What the page wants to have back. */
    private final String label;
    private final Map<String, String> words = new HashMap<>();
    private final List<Case> tests = new ArrayList<>();
    /** Smallest first. */
    private final List<Case> tinyCases = new ArrayList<>();
    private final List<Case> probes = new ArrayList<>();
    private final Changes changes;

    private SelfCheck(Class<?> file, Iterator<String> plan) {
        this.file = file;
        mainClass = file.getName() + plan.next();
        mainMethod = plan.next();
        label = plan.next();
        for (int count = Integer.parseInt(plan.next()); count > 0; count--) {
            String name = plan.next();
            String own = plan.next();
            String english = plan.next();
            words.put(name, canShow(own) ? own : english);
        }
        int index = 0;
        for (List<Case> cases : Arrays.asList(tests, tinyCases, probes)) {
            for (int count = Integer.parseInt(plan.next()); count > 0; count--) cases.add(new Case(index++, plan));
        }
        changes = new Changes(plan);
    }

    static void check(Class<?> file, String[] packedPlan) throws IOException, InterruptedException {
        byte[] packed = Base64.getDecoder().decode(String.join("", packedPlan));
        String plan = new String(readAll(new InflaterInputStream(new ByteArrayInputStream(packed))), StandardCharsets.UTF_8);
        new SelfCheck(file, Arrays.asList(plan.split("\0", -1)).iterator()).report();
        // A case that would not stop may still be running.
        System.exit(0);
    }

    /** Under Gradle, the program writes in the code page and IntelliJ reads UTF-8. Then the two encodings differ. */
    private static boolean canShow(String text) {
        String name = System.getProperty("stdout.encoding", System.getProperty("sun.stdout.encoding"));
        Charset written = name != null && Charset.isSupported(name) ? Charset.forName(name) : Charset.defaultCharset();
        boolean isReadAlike = System.console() != null || written.equals(Charset.defaultCharset());
        return isReadAlike && written.newEncoder().canEncode(text);
    }

    private static byte[] readAll(InputStream stream) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        byte[] buffer = new byte[8192];
        for (int count = stream.read(buffer); count >= 0; count = stream.read(buffer)) bytes.write(buffer, 0, count);
        return bytes.toByteArray();
    }

    /** As a judge reads an output: without the space at the end of a line, or empty lines at the end. */
    private static List<String> linesOf(String text) {
        List<String> lines = new ArrayList<>();
        for (String line : text.split("\r\n|\r|\n")) {
            int end = line.length();
            while (end > 0 && Character.isWhitespace(line.charAt(end - 1))) end--;
            lines.add(line.substring(0, end));
        }
        while (!lines.isEmpty() && lines.get(lines.size() - 1).isEmpty()) lines.remove(lines.size() - 1);
        return lines;
    }

    /**
     * Every class of this file is loaded afresh but the two that the program calls. The compiler keeps parts of the
     * program, such as the table for a `switch` on an enum, in the outermost class.
     */
    private byte[] classFile(String name) {
        boolean isShared = name.equals(Tracer.class.getName()) || name.equals(StandIns.class.getName());
        if (isShared || !(name + "$").startsWith(file.getName() + "$")) return null;
        return classFiles.computeIfAbsent(name, unread -> {
            try (InputStream stream = file.getResourceAsStream("/" + name.replace('.', '/') + ".class")) {
                return stream == null ? null : readAll(stream);
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        });
    }

    private Run execute(Case tried, String request) throws InterruptedException {
        Run run = new Run(this::classFile, tried.input, request);
        run.callsLeft = tried.mostCalls;
        run.execute(mainClass, mainMethod, SECONDS_FOR_A_CASE);
        return run;
    }

    /** Runs the tiny cases up to the first fault, and then the test set. Each endless loop would cost seconds. */
    private void runCases() throws InterruptedException {
        long deadline = Long.MAX_VALUE;
        for (List<Case> cases : Arrays.asList(tinyCases, tests)) {
            for (Case next : cases) {
                next.run = execute(next, "");
                long now = System.currentTimeMillis();
                if (Run.isStuck || next.run.ending.equals("interrupted") || now > deadline) return;
                if (next.lacksAnswer()) deadline = Math.min(deadline, now + AFTER_FAILURE_MS);
                if (cases == tinyCases && (next.lacksAnswer() || next.run.output.size() > LONGEST_OUTPUT)) break;
            }
        }
    }

    /** A real fault comes before stray prints, and a shorter case before a longer one. Null if all passed. */
    private Case smallestFailure() {
        List<Case> failed = new ArrayList<>(tests);
        failed.addAll(tinyCases);
        failed.removeIf(tried -> tried.run == null || tried.isSame());
        failed.sort(Comparator.comparing((Case tried) -> !tried.lacksAnswer()).thenComparing(tried -> tried.input.length()));
        return failed.isEmpty() ? null : failed.get(0);
    }

    private void report() throws IOException, InterruptedException {
        say("checking");
        runCases();
        Case failure = smallestFailure();
        System.out.println();
        String result = result(failure);
        for (int start = 0; start < result.length(); start += RESULT_WIDTH) {
            System.out.println(result.substring(start, Math.min(result.length(), start + RESULT_WIDTH)));
        }
        // The verdict comes last, where a console has scrolled to.
        System.out.println();
        if (failure == null) say("passed", tests.size());
        else describe(failure);
        System.out.println();
        if (failure != null && !Run.isStuck) lookForFix(failure);
        say(failure == null ? "pastePass" : "pasteFailure");
    }

    private void lookForFix(Case failure) throws InterruptedException {
        say("searching");
        List<Case> all = new ArrayList<>(tinyCases);
        all.addAll(tests);
        List<Case> few = new ArrayList<>(tests);
        few.removeIf(test -> test.input.length() > LONGEST_SCREENING_INPUT);
        few.add(0, failure);
        try {
            String fixed = changes.firstToPass((classes, main, request) -> {
                for (Case next : request.isEmpty() ? all : few) {
                    if (Run.isStuck) return false;
                    next.run = new Run(classes, next.input, request);
                    next.run.execute(main, "main", SECONDS_FOR_A_CASE);
                    if (!next.isSame()) return false;
                }
                return true;
            });
            if (fixed != null) say("fixed", all.size(), Integer.toHexString(fixed.hashCode()));
        } catch (IOException | ReflectiveOperationException noCompiler) {
            // The finding stands without a fix.
        }
    }

    private static Json report(Run run) {
        return run.toJson(run.ending.equals("finished") ? LONGEST_OUTPUT : LONGEST_UNFINISHED_OUTPUT);
    }

    private static String entry(Case tried, String kind, Object value) {
        return new Json().put("case", tried.index).put(kind, value).toString();
    }

    private String result(Case failure) throws IOException, InterruptedException {
        List<String> entries = new ArrayList<>();
        for (Case test : tests) {
            if (test.isSame()) entries.add(entry(test, "passed", test.run.fileLines));
            else if (test.run != null) entries.add(entry(test, "failed", report(test.run)));
        }
        Json head = new Json().put("label", label);
        List<Case> traced = new ArrayList<>(probes);
        if (failure != null) {
            head.put("failing", failure.index).put("execution", report(failure.run));
            traced.add(0, failure);
        }
        traced.removeIf(next -> next.request.isEmpty());
        for (Case next : traced) {
            if (!Run.isStuck) entries.add(entry(next, "traced", report(execute(next, next.request))));
        }
        if (!Run.isStuck && !traced.isEmpty()) entries.add(entry(traced.get(0), "record", recordOf(traced.get(0))));
        // Debug prints can make it too long. The longest runs are then left out, as if they had not been made.
        for (;;) {
            String packed = pack("[" + head + "," + entries + "]");
            if (packed.length() <= LONGEST_RESULT || entries.isEmpty()) {
                return "dice-result:1:" + packed.length() + ":" + Integer.toHexString(packed.hashCode()) + ":" + packed + ":dice-end";
            }
            entries.remove(Collections.max(entries, Comparator.comparing(String::length)));
        }
    }

    /** Cut short where it would crowd out the other entries. */
    private String recordOf(Case shown) throws IOException, InterruptedException {
        String record = execute(shown, shown.recordRequest).traceText;
        while (pack(record).length() > LONGEST_RECORD) {
            record = record.substring(0, record.lastIndexOf("\nat ", record.length() * 3 / 4) + 1) + "cut\n";
        }
        return record;
    }

    private static String pack(String json) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream stream = new DeflaterOutputStream(packed)) {
            stream.write(json.getBytes(StandardCharsets.US_ASCII));
        }
        return Base64.getEncoder().encodeToString(packed.toByteArray());
    }

    private void say(String name, Object... values) {
        System.out.println(String.format(words.get(name), values));
    }

    private void describe(Case failure) {
        Run run = failure.run;
        say(run.ending);
        if (run.ending.equals("crashed")) {
            if (run.errorLine != null) say("line", run.errorLine);
            System.out.println("  " + run.errorName + (run.errorMessage.isEmpty() ? "" : ": " + run.errorMessage));
        }
        show("input", failure.input);
        show("expected", failure.expected);
        show("got", run.output.toString());
    }

    private void show(String title, String text) {
        List<String> lines = linesOf(text);
        System.out.println();
        say(title);
        if (lines.isEmpty()) say("nothing");
        for (String line : lines.subList(0, Math.min(lines.size(), SHOWN_LINES))) {
            System.out.println(line.length() > SHOWN_WIDTH ? line.substring(0, SHOWN_WIDTH) + "..." : line);
        }
        if (lines.size() > SHOWN_LINES) say("moreLines", lines.size() - SHOWN_LINES);
    }
}
