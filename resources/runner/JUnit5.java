package faultline;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.LauncherDiscoveryRequest;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Runs a class's Jupiter tests, one at a time and in order of name unless it asks for another. */
final class JUnit5 implements BiConsumer<Class<?>, Recorder>, TestExecutionListener {
  /** How many runs of a parameterised test are picked up after one of them has ended its JVM. */
  private static final int MOST_RUNS_RESUMED = 5000;

  private static final Pattern RUN_NUMBER = Pattern.compile(":#(\\d+)]");

  private Recorder recorder;
  private TestPlan plan;
  private boolean sharesSetUp;

  @Override
  public void accept(Class<?> type, Recorder keeper) {
    recorder = keeper;
    sharesSetUp = TestMain.hasMethodWith(type, "org.junit.jupiter.api.BeforeAll");

    Launcher launcher = LauncherFactory.create();
    DiscoverySelector all = DiscoverySelectors.selectClass(type);
    plan = launcher.discover(request(Collections.singletonList(all)));
    List<DiscoverySelector> wanted = new ArrayList<>();
    for (TestIdentifier root : plan.getRoots()) {
      plan.getDescendants(root).forEach(test -> select(test, wanted));
    }

    if (!wanted.isEmpty()) {
      launcher.execute(request(wanted), this);
    }
  }

  private static LauncherDiscoveryRequest request(List<? extends DiscoverySelector> selectors) {
    return LauncherDiscoveryRequestBuilder.request()
        .selectors(selectors)
        .filters(EngineFilter.includeEngines("junit-jupiter"))
        .configurationParameter("junit.jupiter.execution.parallel.enabled", "false")
        .configurationParameter(
            "junit.jupiter.testmethod.order.default",
            "org.junit.jupiter.api.MethodOrderer$MethodName")
        .build();
  }

  /** A parameterised test's runs are not known in advance, but they can be asked for by number. */
  private void select(TestIdentifier test, List<DiscoverySelector> wanted) {
    if (!isMethod(test) || !recorder.wants(nameOf(test))) {
      return;
    }

    int next = 1;
    while (recorder.isDone(nameOf(test) + "[" + next + "]")) {
      next++;
    }
    if (next == 1 && !recorder.isDone(nameOf(test) + "[1][1]")) {
      wanted.add(DiscoverySelectors.selectUniqueId(test.getUniqueId()));
      return;
    }

    String kind =
        test.getUniqueId().contains("[test-factory:") ? "dynamic-test" : "test-template-invocation";
    for (int run = next; run < next + MOST_RUNS_RESUMED; run++) {
      String id = test.getUniqueId() + "/[" + kind + ":#" + run + "]";
      wanted.add(DiscoverySelectors.selectUniqueId(id));
    }
  }

  private static boolean isMethod(TestIdentifier test) {
    return test.getSource().filter(source -> source instanceof MethodSource).isPresent();
  }

  /** Class#method, and the number of each run in brackets. */
  private String nameOf(TestIdentifier test) {
    TestIdentifier method = test;
    while (RUN_NUMBER.matcher(method.getUniqueId()).find()) {
      method = plan.getParent(method).get();
    }

    MethodSource source = (MethodSource) method.getSource().get();
    StringBuilder name = new StringBuilder(source.getClassName() + "#" + source.getMethodName());
    for (Matcher run = RUN_NUMBER.matcher(test.getUniqueId()); run.find(); ) {
      name.append('[').append(run.group(1)).append(']');
    }
    return name.toString();
  }

  @Override
  public void testPlanExecutionStarted(TestPlan running) {
    plan = running;
  }

  @Override
  public void executionStarted(TestIdentifier test) {
    if (test.isTest() && sharesSetUp) {
      recorder.shareSetUp();
      sharesSetUp = false;
    }
    if (test.isTest()) {
      recorder.start(nameOf(test));
    }
  }

  @Override
  public void executionSkipped(TestIdentifier test, String reason) {
    if (isMethod(test)) {
      recorder.start(nameOf(test));
      recorder.skip();
      recorder.finish();
    }
  }

  @Override
  public void executionFinished(TestIdentifier test, TestExecutionResult result) {
    if (result.getStatus() == TestExecutionResult.Status.FAILED) {
      recorder.fail(result.getThrowable().orElseGet(AssertionError::new));
    } else if (result.getStatus() == TestExecutionResult.Status.ABORTED && test.isTest()) {
      recorder.skip();
    }
    if (test.isTest()) {
      recorder.finish();
    }
  }
}
