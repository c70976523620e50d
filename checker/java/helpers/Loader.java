package dicecheck;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Function;

/** Loads a program's classes afresh, so that no static field keeps what an earlier case left in it. */
final class Loader extends ClassLoader {
    private final Function<String, byte[]> classFiles;
    private final Set<String> defined = new HashSet<>();

    /** `classFiles` gives null for a class that is not the program's. */
    Loader(Function<String, byte[]> classFiles) {
        super(Loader.class.getClassLoader());
        this.classFiles = classFiles;
        letCallHelpers();
    }

    /** Eclipse gives a new project a module-info.java that exports nothing. Java 8 has no modules. */
    private void letCallHelpers() {
        String name = Loader.class.getName();
        String ownPackage = name.substring(0, Math.max(0, name.lastIndexOf('.')));
        try {
            Object own = Class.class.getMethod("getModule").invoke(Loader.class);
            Object programs = ClassLoader.class.getMethod("getUnnamedModule").invoke(this);
            own.getClass().getMethod("addExports", String.class, own.getClass()).invoke(own, ownPackage, programs);
        } catch (ReflectiveOperationException noModules) {
            // Then nothing is hidden.
        }
    }

    synchronized boolean hasDefined(String name) {
        return defined.contains(name);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (defined.contains(name)) return findLoadedClass(name);
        byte[] bytes = classFiles.apply(name);
        if (bytes == null) return super.loadClass(name, resolve);
        Class<?> type = defineClass(name, bytes, 0, bytes.length);
        defined.add(name);
        return type;
    }

    /** `Main.class.getResourceAsStream("input.txt")` reads the case. */
    @Override
    public InputStream getResourceAsStream(String name) {
        return new ByteArrayInputStream(Run.current.readByName());
    }
}
