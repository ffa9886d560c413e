// Does the jobs of jdk.go: one for each line of standard input. It prints their outcomes as JSON.

import java.io.*;
import java.lang.reflect.*;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.*;
import java.util.regex.Pattern;
import javax.tools.*;

public class Oracle {
    static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
    static final StandardJavaFileManager FILES = JAVAC.getStandardFileManager(null, null, null);
    static final int CALL_MILLIS = 5000;

    /** What a judge supplies. It takes up no line. */
    static final String IMPORTS = "import java.util.*; import java.util.function.*; import java.util.stream.*; ";
    static final String PAIR = """
        record Pair<K, V>(K getKey, V getValue) { public String toString() { return getKey + "=" + getValue; } }""";
    static final String READS = """
        class Reads {
            static Set<Integer> cells = new TreeSet<>();
            static int note(int i) { cells.add(i); return i; }
        }""";

    public static void main(String[] args) throws Exception {
        PrintStream out = System.out;
        List<String> outcomes = new ArrayList<>();
        for (String line : new BufferedReader(new InputStreamReader(System.in)).lines().toList()) {
            outcomes.add(run(line.split("\t")));
        }
        out.println(outcomes);
        out.flush();
        Runtime.getRuntime().halt(0); // A call may still be looping.
    }

    static String run(String[] job) throws Exception {
        String code = new String(Base64.getDecoder().decode(job[0]), StandardCharsets.UTF_8);
        boolean watch = Boolean.parseBoolean(job[1]);
        Map<String, ByteArrayOutputStream> classes = new TreeMap<>();
        List<Diagnostic<?>> errors = compile(complete(code, watch), classes);
        if (!errors.isEmpty()) {
            List<Long> lines = errors.stream().map(Diagnostic::getLineNumber).toList();
            return "{\"error\":" + quote(errors.get(0).getMessage(Locale.ROOT)) + ",\"lines\":" + lines + "}";
        }
        ClassLoader loader = new ClassLoader() {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                if (!classes.containsKey(name)) throw new ClassNotFoundException(name);
                byte[] bytes = classes.get(name).toByteArray();
                return defineClass(name, bytes, 0, bytes.length);
            }
        };
        List<String> calls = new ArrayList<>();
        for (int i = 3; i < job.length; i++) {
            int[] nums = Pattern.compile("-?\\d+").matcher(job[i]).results()
                .mapToInt(match -> Integer.parseInt(match.group())).toArray();
            calls.add(call(find(loader, classes.keySet(), job[2]), nums, watch ? reads(loader) : new TreeSet<>()));
        }
        return "{\"calls\":" + calls + "}";
    }

    /** Makes a file of a solution, with its lines in place. */
    static String complete(String code, boolean watch) {
        code = code.replaceAll("(?m)^(package |import javafx).*", "");
        if (watch) code = code.replaceAll("\\bnums\\[([^\\[\\]]+)]", "nums[Reads.note($1)]") + "\n" + READS;
        if (!Pattern.compile("(?m)^(public |final )*class (?!Reads)").matcher(code).find()) {
            code = code.replaceFirst("(?s)^((?:\\s*import [^;]*;)*)", "$1class Solution { ") + "\n}";
        }
        boolean lacksPair = code.contains("Pair") && !code.matches("(?s).*(class|record) Pair\\b.*");
        return IMPORTS + code + (lacksPair ? "\n" + PAIR : "");
    }

    static List<Diagnostic<?>> compile(String code, Map<String, ByteArrayOutputStream> classes) {
        URI file = URI.create("string:///Code.java");
        JavaFileObject source = new SimpleJavaFileObject(file, JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreErrors) { return code; }

            @Override
            public boolean isNameCompatible(String name, Kind kind) { return !name.contains("-"); }
        };
        JavaFileManager files = new ForwardingJavaFileManager<>(FILES) {
            @Override
            public JavaFileObject getJavaFileForOutput(
                    Location at, String name, JavaFileObject.Kind kind, FileObject f) {
                return new SimpleJavaFileObject(URI.create("bytes:///class"), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        return classes.computeIfAbsent(name, key -> new ByteArrayOutputStream());
                    }
                };
            }
        };
        List<Diagnostic<?>> errors = new ArrayList<>();
        DiagnosticListener<JavaFileObject> listener = diagnostic -> {
            if (diagnostic.getKind() == Diagnostic.Kind.ERROR) errors.add(diagnostic);
        };
        JAVAC.getTask(null, files, listener, List.of("-proc:none"), null, List.of(source)).call();
        return errors;
    }

    /** Returns the method of a name that takes the array, with as few other parameters as can be. */
    static Method find(ClassLoader loader, Set<String> classes, String name) throws Exception {
        List<Method> methods = new ArrayList<>();
        for (String owner : classes) methods.addAll(List.of(loader.loadClass(owner).getDeclaredMethods()));
        return methods.stream()
            .filter(m -> m.getName().equals(name))
            .filter(m -> m.getParameterCount() > 0 && m.getParameterTypes()[0] == int[].class)
            .min(Comparator.comparingInt(Method::getParameterCount)).orElseThrow();
    }

    static Set<?> reads(ClassLoader loader) throws Exception {
        Field cells = loader.loadClass("Reads").getDeclaredField("cells");
        cells.setAccessible(true);
        return (Set<?>) cells.get(null);
    }

    static String call(Method method, int[] nums, Set<?> reads) throws InterruptedException {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        System.setOut(new PrintStream(output, true, StandardCharsets.UTF_8));
        reads.clear();
        String[] result = {""};
        Thread thread = new Thread(() -> result[0] = invoke(method, nums));
        thread.start();
        thread.join(CALL_MILLIS);
        List<?> cells = new ArrayList<>(reads).stream().filter(i -> (int) i >= 0 && (int) i < nums.length).toList();
        String printed = quote(output.toString(StandardCharsets.UTF_8));
        return "{" + result[0] + "\"output\":" + printed + ",\"reads\":" + cells + "}";
    }

    static String invoke(Method method, int[] nums) {
        try {
            Object self = Modifier.isStatic(method.getModifiers()) ? null : make(method.getDeclaringClass());
            method.setAccessible(true);
            Object value = method.getParameterCount() == 1
                ? method.invoke(self, nums)
                : method.invoke(self, nums, nums.length);
            return "\"value\":" + quote(String.valueOf(value)) + ",";
        } catch (ReflectiveOperationException | LinkageError failure) {
            Throwable thrown = failure instanceof InvocationTargetException ? failure.getCause() : failure;
            Throwable origin = thrown.getCause() == null ? thrown : thrown.getCause();
            int line = Arrays.stream(origin.getStackTrace()).filter(frame -> "Code.java".equals(frame.getFileName()))
                .mapToInt(StackTraceElement::getLineNumber).findFirst().orElse(0);
            return "\"exception\":" + quote(thrown.toString()) + ",\"line\":" + line + ",";
        }
    }

    static Object make(Class<?> type) throws ReflectiveOperationException {
        boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Class<?> outer = type.getEnclosingClass();
        Constructor<?> constructor = isInner ? type.getDeclaredConstructor(outer) : type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return isInner ? constructor.newInstance(make(outer)) : constructor.newInstance();
    }

    static String quote(String text) {
        StringBuilder json = new StringBuilder("\"");
        for (char c : text.toCharArray()) {
            boolean isPlain = c >= ' ' && c <= '~' && c != '"' && c != '\\';
            json.append(isPlain ? String.valueOf(c) : "\\u%04x".formatted((int) c));
        }
        return json.append('"').toString();
    }
}
