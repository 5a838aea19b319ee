// Calls a learner's solution for each line of cases.txt, and writes a line for each to answers.txt.

import java.io.File;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;

class Harness {
    /** The method, in whichever compiled class has it. */
    private static Method find() throws ClassNotFoundException {
        for (String file : new File(".").list((folder, name) -> name.endsWith(".class"))) {
            Class<?> type = Class.forName(file.replace(".class", ""), false, Harness.class.getClassLoader());
            for (Method method : type.getDeclaredMethods()) {
                if (method.getName().equals("knightProbability") && method.getParameterCount() == 4)
                    return method;
            }
        }
        return null;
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
        return (error + place).replaceAll("\\s+", " ");
    }

    public static void main(String[] arguments) throws Exception {
        Method method = find();
        if (method == null) {
            System.err.println("there is no method knightProbability with four parameters");
            System.exit(1);
        }
        try (PrintStream answers = new PrintStream(new FileOutputStream("answers.txt", true), true, "UTF-8")) {
            answers.print("ready\n");
            for (String line : Files.readAllLines(Paths.get("cases.txt"))) {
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
