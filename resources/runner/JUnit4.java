// SPDX-License-Identifier: GPL-3.0-or-later

package faultline;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import org.junit.runner.Description;
import org.junit.runner.Runner;
import org.junit.runner.manipulation.Filter;
import org.junit.runner.manipulation.NoTestsRemainException;
import org.junit.runner.notification.Failure;
import org.junit.runner.notification.RunListener;
import org.junit.runner.notification.RunNotifier;

/** Runs the tests of a JUnit 4 runner, in its own order. */
final class JUnit4 extends RunListener {
  private final Runner runner;
  private final Turn turn;
  private final Recorder recorder;
  private final RunNotifier notifier = new RunNotifier();

  /** Each test's name, or null if it is not to be run. Two can have equal descriptions. */
  private final Map<Description, String> names = new IdentityHashMap<>();

  /** The same, for a runner that makes new descriptions each time. */
  private final Map<Description, String> namesOfEquals = new HashMap<>();

  private final boolean hasTests;
  private Class<?> testClass;
  private boolean isPassedOver;

  JUnit4(Runner runner, Turn turn, Recorder recorder) {
    this.runner = runner;
    this.turn = turn;
    this.recorder = recorder;
    hasTests = claim(runner.getDescription());
  }

  /** Returns whether any test within the description is to be run. */
  private boolean claim(Description description) {
    if (description.isTest()) {
      String name = claimName(description);
      names.put(description, name);
      namesOfEquals.putIfAbsent(description, name);
      return name != null;
    }

    boolean any = false;
    for (Description child : description.getChildren()) {
      any |= claim(child);
    }
    return any;
  }

  /** JUnit's stand-in for a TestCase that has no tests is no test. */
  private String claimName(Description test) {
    return test.getMethodName() != null && !test.getClassName().startsWith("junit.framework.")
        ? turn.claim(test.getClassName(), test.getMethodName())
        : null;
  }

  boolean hasTests() {
    return hasTests;
  }

  void run() {
    if (!hasTests) {
      return;
    }
    try {
      new Wanted().apply(runner);
    } catch (NoTestsRemainException e) {
      return;
    }

    notifier.removeListener(this);
    notifier.addListener(this);
    runner.run(notifier);
  }

  /** A runner that calls run(), and tells nobody else of its tests. */
  Runner asRunner() {
    return new Runner() {
      @Override
      public Description getDescription() {
        return runner.getDescription();
      }

      @Override
      public void run(RunNotifier unused) {
        recorder.shareSetUp();
        JUnit4.this.run();
      }
    };
  }

  private String nameOf(Description test) {
    return names.containsKey(test) ? names.get(test) : namesOfEquals.get(test);
  }

  private final class Wanted extends Filter {
    @Override
    public boolean shouldRun(Description description) {
      return description.isTest()
          ? nameOf(description) != null
          : description.getChildren().stream().anyMatch(this::shouldRun);
    }

    @Override
    public String describe() {
      return "the tests that are left";
    }
  }

  /** Some runners cannot be filtered, and some run tests that they have not announced. */
  private boolean begin(Description test) {
    String name = nameOf(test);
    if (!namesOfEquals.containsKey(test) || (name != null && recorder.isDone(name))) {
      name = claimName(test);
    }
    if (name != null) {
      recorder.start(name);
    }
    return name != null;
  }

  private static boolean hasClassSetUp(Class<?> type) {
    return TestMain.hasMethodWith(type, "org.junit.BeforeClass")
        || TestMain.hasMethodWith(type, "org.junit.runners.Parameterized$Parameters");
  }

  /** Returns the turn's class for a test whose own cannot be found. */
  private Class<?> classOf(Description test) {
    try {
      return Class.forName(test.getClassName(), false, turn.type.getClassLoader());
    } catch (ClassNotFoundException | LinkageError madeUpName) {
      return turn.type;
    }
  }

  @Override
  public void testStarted(Description test) {
    Class<?> previous = testClass;
    testClass = classOf(test);
    if (testClass != previous
        && (hasClassSetUp(testClass) || (previous == null && hasClassSetUp(turn.type)))) {
      recorder.shareSetUp();
    }
    isPassedOver = !begin(test);
  }

  @Override
  public void testFailure(Failure failure) {
    if (!isPassedOver) {
      recorder.fail(failure.getException());
    }
  }

  @Override
  public void testAssumptionFailure(Failure failure) {
    if (recorder.isInTest()) {
      recorder.skip();
    }
  }

  @Override
  public void testIgnored(Description test) {
    if (recorder.isInTest()) {
      recorder.skip();
    } else if (begin(test)) {
      recorder.skip();
      recorder.finish();
    }
  }

  @Override
  public void testFinished(Description test) {
    if (recorder.isInTest()) {
      recorder.finish();
    } else {
      recorder.discardHits();
    }
    isPassedOver = false;
    if (recorder.isClosed()) {
      notifier.pleaseStop();
    }
  }
}
