package faultline;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import junit.extensions.TestDecorator;
import junit.framework.AssertionFailedError;
import junit.framework.Test;
import junit.framework.TestCase;
import junit.framework.TestResult;
import junit.framework.TestSuite;

/** Runs a TestCase, or what a suite() method gives, in order of name. */
final class JUnit3 extends TestResult {
  private final Class<?> type;
  private final Recorder recorder;
  private boolean decorated;

  JUnit3(Class<?> type, Recorder recorder) {
    this.type = type;
    this.recorder = recorder;
  }

  static boolean accepts(Class<?> type) {
    return Modifier.isPublic(type.getModifiers())
        && (TestCase.class.isAssignableFrom(type)
            || (findSuiteMethod(type) != null && !TestMain.hasMethodWith(type, "org.junit.Test")));
  }

  /** One that is inherited makes the superclass's tests, not this class's. */
  private static Method findSuiteMethod(Class<?> type) {
    try {
      Method method = type.getDeclaredMethod("suite");
      int wanted = Modifier.PUBLIC | Modifier.STATIC;
      return (method.getModifiers() & wanted) == wanted ? method : null;
    } catch (NoSuchMethodException e) {
      return null;
    }
  }

  private Test build() throws ReflectiveOperationException {
    Method suite = findSuiteMethod(type);
    return suite != null ? (Test) suite.invoke(null) : new TestSuite(type);
  }

  void run() throws ReflectiveOperationException {
    if (findSuiteMethod(type) != null) {
      recorder.shareObjects();
    }

    // All instances are made before any test runs. The first time also initialises classes, which
    // happens once; the second shows what making them costs every test.
    build();
    recorder.carrySetUp();
    List<Test> tests = new ArrayList<>();
    flatten(build(), tests);
    recorder.shareSetUp();

    tests.sort(Comparator.comparing(JUnit3::nameOf));
    for (Test test : tests) {
      decorated = test instanceof TestDecorator;
      if (decorated || test instanceof TestCase) {
        test.run(this);
      }
    }
  }

  private static void flatten(Test test, List<Test> tests) {
    if (test instanceof TestSuite) {
      Collections.list(((TestSuite) test).tests()).forEach(part -> flatten(part, tests));
    } else {
      tests.add(test);
    }
  }

  private static String nameOf(Test test) {
    return test instanceof TestCase
        ? test.getClass().getName() + "#" + ((TestCase) test).getName()
        : "";
  }

  /**
   * A suite that gathers other classes leaves those to be run in their own turn. JUnit's stand-in
   * for a class without tests is none either.
   */
  private boolean isOwn(TestCase test) {
    Class<?> owner = test.getClass();
    return owner == type || owner.getName().startsWith(type.getName() + "$");
  }

  @Override
  protected void run(TestCase test) {
    if (isOwn(test) && recorder.wants(nameOf(test))) {
      if (decorated) {
        recorder.shareSetUp();
      }
      recorder.start(nameOf(test));
      super.run(test);
      recorder.finish();
    } else if (test.getClass().getEnclosingClass() == TestSuite.class) {
      reportUnmade(test);
    }
  }

  /** JUnit puts a stand-in of its own in the place of a test whose constructor throws. */
  private void reportUnmade(TestCase standIn) {
    try {
      standIn.runBare();
    } catch (Throwable warning) {
      if (warning.getMessage().startsWith("Exception in constructor")
          && !recorder.isDone(Recorder.nameOfSetUp(type.getName()))) {
        recorder.fail(warning);
      }
    }
  }

  @Override
  public synchronized void addError(Test test, Throwable cause) {
    if (recorder.isInTest() && cause.getClass().getName().endsWith("AssumptionViolatedException")) {
      recorder.skip();
    } else {
      recorder.fail(cause);
    }
  }

  @Override
  public synchronized void addFailure(Test test, AssertionFailedError cause) {
    recorder.fail(cause);
  }
}
