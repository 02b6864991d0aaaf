package gridpuzzle;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Arrays;
import java.util.Scanner;

/**
 * RunEach CLASS: runs a program on each of the input files on stdin, which blank lines part, and
 * prints its output for each as one line. Its classes are loaded anew each time, so no static field
 * is left over.
 */
public final class RunEach extends ThreadGroup {
    private static final String NO_ANSWER = "?";
    private volatile boolean hasFailed;

    private RunEach() {
        super("program");
    }

    @Override
    public void uncaughtException(Thread thread, Throwable error) {
        hasFailed = true;
    }

    /** Since Java 25 it need not be public or static, nor take any words. */
    private static void callMain(Class<?> program) throws ReflectiveOperationException {
        Method main;
        try {
            main = program.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException none) {
            main = program.getDeclaredMethod("main");
        }
        Object self = null;
        if (!Modifier.isStatic(main.getModifiers())) {
            Constructor<?> constructor = program.getDeclaredConstructor();
            constructor.setAccessible(true);
            self = constructor.newInstance();
        }
        main.setAccessible(true);
        main.invoke(self, Arrays.copyOf(new Object[] {new String[0]}, main.getParameterCount()));
    }

    private void start(ClassLoader loader, String name) {
        new Thread(this, "main") {
            @Override
            public void run() {
                try {
                    callMain(loader.loadClass(name));
                } catch (ReflectiveOperationException | LinkageError error) {
                    hasFailed = true;
                }
            }
        }.start();
    }

    private String answer(String name, String input) throws Exception {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        System.setIn(new ByteArrayInputStream(input.getBytes("UTF-8")));
        System.setOut(new PrintStream(output));
        URL[] here = {new File(".").toURI().toURL()};
        try (URLClassLoader loader = new URLClassLoader(here, null)) {
            start(loader, name);
            for (Thread[] left = {null}; enumerate(left) > 0;) left[0].join();
        }

        String answer = output.toString("UTF-8").replace("\r", "").replace('\n', '\f');
        return hasFailed || answer.trim().isEmpty() ? NO_ANSWER : answer;
    }

    public static void main(String[] words) throws Exception {
        PrintStream answers = System.out;
        Scanner files = new Scanner(System.in, "UTF-8").useDelimiter("(?<=\n)\n");
        while (files.hasNext()) answers.println(new RunEach().answer(words[0], files.next()));
    }
}
