package faultline;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.HashSet;
import java.util.Set;
import java.util.function.BiConsumer;

/** The JVM that runs tests: each "class" of a plan in turn, with a journal of what happens. */
public final class TestMain {
  private static final String TESTABLE = "org.junit.platform.commons.annotation.Testable";

  private TestMain() {}

  public static void main(String[] arguments) throws IOException {
    Recorder.guard();
    follow(readPlan(arguments[0]), arguments[1], TestMain.class.getClassLoader());

    // Threads that tests have left behind must not keep the JVM alive.
    Runtime.getRuntime().halt(0);
  }

  static Message readPlan(String path) throws IOException {
    try (BufferedReader in = Files.newBufferedReader(Paths.get(path), UTF_8)) {
      return Message.read(in);
    }
  }

  static void follow(Message orders, String journal, ClassLoader loader) throws IOException {
    Probes.allocate(orders.all("array").stream().mapToInt(Integer::parseInt).toArray());
    Recorder recorder = new Recorder(orders, journal);

    for (String name : orders.all("class")) {
      boolean hadTests = true;
      recorder.startClass(name);
      try {
        hadTests = run(Class.forName(name, false, loader), recorder);
      } catch (ReflectiveOperationException | RuntimeException | Error e) {
        recorder.fail(e.getCause() != null ? e.getCause() : e);
      }
      if (recorder.isInTest()) {
        recorder.finish();
      }
      recorder.finishClass();

      if (recorder.isClosed() || (hadTests && orders.has("fork"))) {
        break;
      }
    }
    recorder.close();
  }

  /** Returns whether the class is one of tests. */
  private static boolean run(Class<?> type, Recorder recorder) throws ReflectiveOperationException {
    if (Modifier.isAbstract(type.getModifiers())) {
      return false;
    }

    boolean jupiter = hasJupiterTests(type);
    if (jupiter) {
      loadJupiter().accept(type, recorder);
    }

    if (isAnnotated(type, "org.junit.runner.RunWith")) {
      if (!jupiter) {
        recorder.shareObjects();
        new JUnit4(type, recorder).run();
      }
    } else if (JUnit3.accepts(type)) {
      new JUnit3(type, recorder).run();
    } else if (hasMethodWith(type, "org.junit.Test")) {
      new JUnit4(type, recorder).run();
    } else {
      return jupiter;
    }
    return true;
  }

  /** That class is compiled only where JUnit 5 is there. */
  @SuppressWarnings("unchecked")
  private static BiConsumer<Class<?>, Recorder> loadJupiter() throws ReflectiveOperationException {
    return (BiConsumer<Class<?>, Recorder>)
        Class.forName("faultline.JUnit5").getDeclaredConstructor().newInstance();
  }

  private static boolean hasJupiterTests(Class<?> type) {
    for (Class<?> inner : type.getDeclaredClasses()) {
      if (isAnnotated(inner, "org.junit.jupiter.api.Nested")) {
        return true;
      }
    }
    return hasMethodWith(type, TESTABLE);
  }

  /** Looks through the superclasses and interfaces too. */
  static boolean hasMethodWith(Class<?> type, String annotation) {
    if (type == null || type.getClassLoader() == null) {
      return false;
    }
    for (Method method : type.getDeclaredMethods()) {
      if (isAnnotated(method, annotation)) {
        return true;
      }
    }
    for (Class<?> contract : type.getInterfaces()) {
      if (hasMethodWith(contract, annotation)) {
        return true;
      }
    }
    return hasMethodWith(type.getSuperclass(), annotation);
  }

  static boolean isAnnotated(AnnotatedElement element, String annotation) {
    return isAnnotated(element, annotation, new HashSet<>());
  }

  /** An annotation can bear the one that is looked for. */
  private static boolean isAnnotated(AnnotatedElement element, String name, Set<Class<?>> seen) {
    for (Annotation annotation : element.getAnnotations()) {
      Class<?> type = annotation.annotationType();
      if (type.getName().equals(name)
          || (type.getClassLoader() != null && seen.add(type) && isAnnotated(type, name, seen))) {
        return true;
      }
    }
    return false;
  }
}
