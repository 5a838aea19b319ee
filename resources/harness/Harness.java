// Calls a learner's method for each line of cases.txt, and writes a line for each to answers.txt.
// Its argument is the method's name.

import java.io.File;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

class Harness {
    /** The methods of that name in all compiled classes. That of Solution comes first. */
    private static List<Method> find(String name, int parameters) throws ClassNotFoundException {
        List<Method> found = new ArrayList<>();
        for (String file : new File(".").list((folder, each) -> each.endsWith(".class"))) {
            Class<?> type = Class.forName(file.replace(".class", ""), false, Harness.class.getClassLoader());
            for (Method method : type.getDeclaredMethods()) {
                if (method.getName().equals(name) && method.getParameterCount() == parameters && !Modifier.isAbstract(method.getModifiers()))
                    found.add(method);
            }
        }
        found.sort(Comparator.comparing((Method method) -> !classOf(method).equals("Solution")).thenComparing(Harness::classOf));
        return found;
    }

    private static String classOf(Method method) {
        return method.getDeclaringClass().getSimpleName();
    }

    private static Object call(Method method, Object[] values) throws ReflectiveOperationException {
        method.setAccessible(true);
        if (Modifier.isStatic(method.getModifiers()))
            return method.invoke(null, values);
        Constructor<?> constructor = method.getDeclaringClass().getDeclaredConstructor();
        constructor.setAccessible(true);
        return method.invoke(constructor.newInstance(), values);
    }

    /** The error, and the line of the solution where it arose, on one line. */
    private static String describe(Throwable error) {
        String place = Arrays.stream(error.getStackTrace())
                .filter(frame -> "Solution.java".equals(frame.getFileName()))
                .findFirst().map(frame -> " (line " + frame.getLineNumber() + ")").orElse("");
        String text = error.toString();
        return (text.substring(0, Math.min(text.length(), 200)) + place).replaceAll("\\s+", " ");
    }

    public static void main(String[] arguments) throws Exception {
        List<String> cases = Files.readAllLines(Paths.get("cases.txt"));
        int parameters = cases.get(0).split(" ").length;
        List<Method> methods = find(arguments[0], parameters);
        if (methods.isEmpty()) {
            System.err.println("there is no method " + arguments[0] + " with " + parameters + " parameters");
            System.exit(1);
        }
        Method method = methods.get(0);
        try (PrintStream answers = new PrintStream(new FileOutputStream("answers.txt", true), true, "UTF-8")) {
            if (methods.size() > 1)
                answers.print("note Only the class " + classOf(method) + " was run. To check " + classOf(methods.get(1))
                        + ", leave the other out.\n");
            answers.print("ready\n");
            for (String line : cases) {
                System.out.println("\u001e");
                try {
                    answers.print(call(method, Arrays.stream(line.split(" ")).map(Integer::valueOf).toArray()) + "\n");
                } catch (InvocationTargetException error) {
                    answers.print("error " + describe(error.getCause()) + "\n");
                }
            }
        }
        System.exit(0);
    }
}
