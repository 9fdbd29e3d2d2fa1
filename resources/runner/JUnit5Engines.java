// SPDX-License-Identifier: GPL-3.0-or-later

package faultline;

import java.util.function.BiPredicate;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.LauncherDiscoveryRequest;
import org.junit.platform.launcher.PostDiscoveryFilter;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/**
 * Runs a class's tests on those engines of the JUnit Platform that are not JUnit's own, such as
 * Spock's, Kotest's and jqwik's. A test within a test, such as a row of a table of data, counts as
 * part of the outer one.
 */
final class JUnit5Engines implements BiPredicate<Class<?>, Recorder>, TestExecutionListener {
  /** Faultline runs their tests in other ways. */
  private static final String[] OWN_ENGINES = {
    "junit-jupiter", "junit-vintage", "junit-platform-suite", "testng"
  };

  private Class<?> type;
  private Recorder recorder;
  private TestPlan plan;
  private boolean hasSharedSetUp;

  /** The outermost test that is running, or null. */
  private TestIdentifier current;

  /** Returns whether an engine has found anything to run in the class. */
  @Override
  public boolean test(Class<?> testClass, Recorder keeper) {
    type = testClass;
    recorder = keeper;
    Launcher launcher = LauncherFactory.create();
    LauncherDiscoveryRequest request =
        LauncherDiscoveryRequestBuilder.request()
            .selectors(DiscoverySelectors.selectClass(type))
            .filters(
                EngineFilter.excludeEngines(OWN_ENGINES),
                (PostDiscoveryFilter) JUnit5::filterByTags,
                (PostDiscoveryFilter) test -> FilterResult.includedIf(isWanted(test)))
            .build();

    plan = launcher.discover(request);
    if (plan.getRoots().stream().allMatch(engine -> plan.getChildren(engine).isEmpty())) {
      return false;
    }

    recorder.shareObjects();
    launcher.execute(request, this);
    return true;
  }

  /** A test that is no method can be told by its name only once it starts. */
  private boolean isWanted(TestDescriptor test) {
    TestSource source = test.getSource().orElse(null);
    return !test.isTest()
        || !(source instanceof MethodSource)
        || recorder.wants(nameOf((MethodSource) source));
  }

  private static String nameOf(MethodSource source) {
    return join(source.getClassName(), source.getMethodName());
  }

  /** Class#method, or else the class and the titles of the test and of the groups around it. */
  private String nameOf(TestIdentifier test) {
    TestSource source = test.getSource().orElse(null);
    if (source instanceof MethodSource) {
      return nameOf((MethodSource) source);
    }

    String titles = test.getDisplayName();
    TestIdentifier outer = plan.getParent(test).get();
    for (; isGroup(outer); outer = plan.getParent(outer).get()) {
      titles = outer.getDisplayName() + ' ' + titles;
    }
    return join(type.getName(), titles);
  }

  /** The two outermost levels of a plan are the engine and the class. */
  private boolean isGroup(TestIdentifier container) {
    return plan.getParent(container).flatMap(plan::getParent).isPresent();
  }

  /** In a test's name, square brackets are for the number of a run. */
  private static String join(String className, String title) {
    return className + '#' + title.replace('[', '(').replace(']', ')');
  }

  @Override
  public void testPlanExecutionStarted(TestPlan running) {
    plan = running;
  }

  @Override
  public synchronized void executionStarted(TestIdentifier test) {
    if (!test.isTest() || current != null) {
      return;
    }

    if (!hasSharedSetUp) {
      recorder.shareSetUp();
      hasSharedSetUp = true;
    }
    current = test;
    if (recorder.wants(nameOf(test))) {
      recorder.start(nameOf(test));
    }
  }

  @Override
  public synchronized void executionSkipped(TestIdentifier test, String reason) {
    if (!test.isTest()) {
      plan.getChildren(test).forEach(child -> executionSkipped(child, reason));
    } else if (current == null && recorder.wants(nameOf(test))) {
      recorder.start(nameOf(test));
      recorder.skip();
      recorder.finish();
    }
  }

  @Override
  public synchronized void executionFinished(TestIdentifier test, TestExecutionResult result) {
    boolean isUnwanted = current != null && !recorder.isInTest();
    if (result.getStatus() == TestExecutionResult.Status.FAILED && !isUnwanted) {
      recorder.fail(result.getThrowable().orElseGet(AssertionError::new));
    }
    if (!test.equals(current)) {
      return;
    }

    current = null;
    if (isUnwanted) {
      recorder.discardHits();
      return;
    }
    if (result.getStatus() == TestExecutionResult.Status.ABORTED) {
      recorder.skip();
    }
    recorder.finish();
  }
}
