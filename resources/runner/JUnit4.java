package faultline;

import java.util.Comparator;
import org.junit.FixMethodOrder;
import org.junit.runner.Description;
import org.junit.runner.Request;
import org.junit.runner.Runner;
import org.junit.runner.manipulation.Filter;
import org.junit.runner.manipulation.NoTestsRemainException;
import org.junit.runner.manipulation.Sorter;
import org.junit.runner.notification.Failure;
import org.junit.runner.notification.RunListener;
import org.junit.runner.notification.RunNotifier;

/** Runs a class through its JUnit 4 runner, in order of name unless it asks for another. */
final class JUnit4 extends RunListener {
  private final Class<?> type;
  private final Recorder recorder;
  private final RunNotifier notifier = new RunNotifier();
  private boolean sharesSetUp;

  JUnit4(Class<?> type, Recorder recorder) {
    this.type = type;
    this.recorder = recorder;
    sharesSetUp =
        TestMain.hasMethodWith(type, "org.junit.BeforeClass")
            || TestMain.hasMethodWith(type, "org.junit.runners.Parameterized$Parameters");
  }

  void run() {
    Runner runner = Request.aClass(type).getRunner();
    Wanted wanted = new Wanted();
    if (!wanted.shouldRun(runner.getDescription())) {
      return;
    }

    try {
      wanted.apply(runner);
    } catch (NoTestsRemainException e) {
      return;
    }
    if (!type.isAnnotationPresent(FixMethodOrder.class)) {
      new Sorter(Comparator.comparing(Description::getDisplayName)).apply(runner);
    }

    notifier.addListener(this);
    runner.run(notifier);
  }

  /** A suite that gathers other classes leaves those to be run in their own turn. */
  private boolean isWanted(Description test) {
    return (test.getClassName() + "$").startsWith(type.getName() + "$")
        && test.getMethodName() != null
        && recorder.wants(nameOf(test));
  }

  private static String nameOf(Description test) {
    return test.getClassName() + "#" + test.getMethodName();
  }

  private final class Wanted extends Filter {
    @Override
    public boolean shouldRun(Description description) {
      return description.isTest()
          ? isWanted(description)
          : description.getChildren().stream().anyMatch(this::shouldRun);
    }

    @Override
    public String describe() {
      return "the tests that are left";
    }
  }

  @Override
  public void testStarted(Description test) {
    if (sharesSetUp) {
      recorder.shareSetUp();
      sharesSetUp = false;
    }
    recorder.start(nameOf(test));
  }

  @Override
  public void testFailure(Failure failure) {
    recorder.fail(failure.getException());
  }

  @Override
  public void testAssumptionFailure(Failure failure) {
    if (recorder.isInTest()) {
      recorder.skip();
    }
  }

  @Override
  public void testIgnored(Description test) {
    if (isWanted(test)) {
      recorder.start(nameOf(test));
      recorder.skip();
      recorder.finish();
    }
  }

  @Override
  public void testFinished(Description test) {
    recorder.finish();
    if (recorder.isClosed()) {
      notifier.pleaseStop();
    }
  }
}
