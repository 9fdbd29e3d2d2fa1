// SPDX-License-Identifier: GPL-3.0-or-later

package faultline;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import org.junit.runner.Request;
import org.junit.runner.Runner;

/** The JVM that runs tests: each "class" of a plan in turn, with a journal of what happens. */
public final class TestMain {
  static final String RUN_WITH = "org.junit.runner.RunWith";

  private static final String SUITE_CLASSES = "org.junit.runners.Suite$SuiteClasses";
  private static final String TESTABLE = "org.junit.platform.commons.annotation.Testable";
  private static final String ENGINES = "META-INF/services/org.junit.platform.engine.TestEngine";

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
    int[] sizes = orders.all("array").stream().mapToInt(Integer::parseInt).toArray();
    Probes.allocate(sizes, orders.all("usable"));
    Recorder recorder = new Recorder(orders, journal);

    boolean hasOtherEngines = hasOtherEngines(loader);
    for (String name : orders.all("class")) {
      boolean hadTests = true;
      recorder.startClass(name);
      try {
        Class<?> type = Class.forName(name, false, loader);
        hadTests = run(new Turn(type, orders, recorder), recorder);
        if (hasOtherEngines && !recorder.isClosed()) {
          BiPredicate<Class<?>, Recorder> engines = load("JUnit5Engines");
          hadTests |= engines.test(type, recorder);
        }
      } catch (ReflectiveOperationException | RuntimeException | Error e) {
        if (recorder.isInTest() || !orders.all("searched").contains(name)) {
          recorder.fail(e.getCause() != null ? e.getCause() : e);
        }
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
  private static boolean run(Turn turn, Recorder recorder) throws ReflectiveOperationException {
    Class<?> type = turn.type;
    boolean concrete = !Modifier.isAbstract(type.getModifiers());
    boolean jupiter = concrete && hasJupiterTests(type);
    if (jupiter) {
      BiConsumer<Class<?>, Recorder> engine = load("JUnit5");
      engine.accept(type, recorder);
    }

    if (isAnnotated(type, RUN_WITH) && (concrete || isAnnotated(type, SUITE_CLASSES))) {
      if (!jupiter) {
        recorder.shareObjects();
        new JUnit4(Request.aClass(type).getRunner(), turn, recorder).run();
      }
    } else if (JUnit3.accepts(type)) {
      new JUnit3(turn, recorder).run();
    } else if (concrete && hasMethodWith(type, "org.junit.Test")) {
      Runner runner = Request.classWithoutSuiteMethod(type).getRunner();
      new JUnit4(runner, turn, recorder).run();
    } else if (concrete && TestNg.accepts(type)) {
      new TestNg(type, recorder).run();
    } else {
      return jupiter;
    }
    return true;
  }

  /** Makes an instance of one of the classes that are compiled only where JUnit 5 is there. */
  @SuppressWarnings("unchecked")
  private static <T> T load(String name) throws ReflectiveOperationException {
    return (T) Class.forName("faultline." + name).getDeclaredConstructor().newInstance();
  }

  /** Whether the JUnit Platform has an engine that is not JUnit's own. It loads none of them. */
  private static boolean hasOtherEngines(ClassLoader loader) throws IOException {
    for (URL list : Collections.list(loader.getResources(ENGINES))) {
      try (BufferedReader in =
          new BufferedReader(new InputStreamReader(list.openStream(), UTF_8))) {
        if (in.lines().anyMatch(line -> line.matches("\\s*(?!org\\.junit\\.)\\w.*"))) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean hasJupiterTests(Class<?> type) {
    return hasNestedTests(type) || hasMethodWith(type, TESTABLE);
  }

  /** A class inherits the nested classes of its superclasses. */
  private static boolean hasNestedTests(Class<?> type) {
    if (type == null || type.getClassLoader() == null) {
      return false;
    }
    for (Class<?> inner : type.getDeclaredClasses()) {
      if (isAnnotated(inner, "org.junit.jupiter.api.Nested")) {
        return true;
      }
    }
    return hasNestedTests(type.getSuperclass());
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
