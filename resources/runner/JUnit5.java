// SPDX-License-Identifier: GPL-3.0-or-later

package faultline;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.Filter;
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
import org.junit.platform.launcher.TagFilter;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Runs a class's Jupiter tests, one at a time and in order of name unless it asks for another. */
final class JUnit5 implements BiConsumer<Class<?>, Recorder>, TestExecutionListener {
  /** How many runs of a parameterised test are asked for at once, after one has ended its JVM. */
  private static final int RUNS_AT_ONCE = 100;

  private static final Pattern RUN_NUMBER = Pattern.compile(":#(\\d+)]");

  private static final Pattern TEMPLATE = Pattern.compile("\\[(nested-)?class-template:[^]]*]");

  private static final String LIFECYCLE = "junit.jupiter.testinstance.lifecycle.default";

  private Recorder recorder;
  private TestPlan plan;
  private boolean sharesSetUp;
  private boolean makingRuns;

  @Override
  public void accept(Class<?> type, Recorder keeper) {
    recorder = keeper;
    sharesSetUp = TestMain.hasMethodWith(type, "org.junit.jupiter.api.BeforeAll");

    Launcher launcher = LauncherFactory.create();
    DiscoverySelector all = DiscoverySelectors.selectClass(type);
    Map<String, String> inTemplates = new LinkedHashMap<>();
    LauncherDiscoveryRequest discovery =
        request(Collections.singletonList(all))
            .filters((PostDiscoveryFilter) test -> noteIfInTemplate(test, inTemplates))
            .build();
    if (discovery.getConfigurationParameters().get(LIFECYCLE).isPresent() || setsLifecycle(type)) {
      recorder.shareObjects();
    }

    plan = launcher.discover(discovery);
    Map<String, String> left = new LinkedHashMap<>();
    for (TestIdentifier root : plan.getRoots()) {
      for (TestIdentifier test : plan.getDescendants(root)) {
        if (isMethod(test) && recorder.wants(nameOf(test))) {
          left.put(test.getUniqueId(), nameOf(test));
        }
      }
    }

    inTemplates.values().removeIf(name -> !recorder.wants(name));
    left.putAll(inTemplates);

    while (!left.isEmpty()) {
      List<DiscoverySelector> wanted = new ArrayList<>();
      Map<String, String> lastAskedFor = new HashMap<>();
      left.forEach((id, name) -> lastAskedFor.put(id, select(id, name, wanted)));
      launcher.execute(request(wanted).build(), this);
      left.keySet().removeIf(id -> !recorder.isDone(lastAskedFor.get(id)));
    }
  }

  /** Leaves out the tests that the build's tags do not choose. */
  static FilterResult filterByTags(TestDescriptor test) {
    List<PostDiscoveryFilter> filters = new ArrayList<>();
    String tags = System.getProperty("faultline.tags", "").trim();
    String excludedTags = System.getProperty("faultline.excluded-tags", "").trim();
    if (!tags.isEmpty()) {
      filters.add(TagFilter.includeTags(tags.split("\\s*,\\s*")));
    }
    if (!excludedTags.isEmpty()) {
      filters.add(TagFilter.excludeTags(excludedTags.split("\\s*,\\s*")));
    }
    return Filter.composeFilters(filters).apply(test);
  }

  /**
   * Filters by tags. A plan lacks the methods of a class template, so this also notes the name of
   * each of those by its id.
   */
  private static FilterResult noteIfInTemplate(
      TestDescriptor test, Map<String, String> inTemplates) {
    FilterResult result = filterByTags(test);
    String id = test.getUniqueId().toString();
    TestSource source = test.getSource().orElse(null);
    if (result.included() && source instanceof MethodSource && TEMPLATE.matcher(id).find()) {
      inTemplates.put(id, nameOf((MethodSource) source));
    }
    return result;
  }

  /** Whether the class, or one within it, may have one instance for all its tests. */
  private static boolean setsLifecycle(Class<?> type) {
    return isMarked(type)
        || Arrays.stream(type.getDeclaredClasses()).anyMatch(JUnit5::setsLifecycle);
  }

  private static boolean isMarked(Class<?> type) {
    return TestMain.isAnnotated(type, "org.junit.jupiter.api.TestInstance")
        || Arrays.stream(type.getInterfaces()).anyMatch(JUnit5::isMarked)
        || (type.getSuperclass() != null && isMarked(type.getSuperclass()));
  }

  private static LauncherDiscoveryRequestBuilder request(List<DiscoverySelector> selectors) {
    return LauncherDiscoveryRequestBuilder.request()
        .selectors(selectors)
        .filters(EngineFilter.includeEngines("junit-jupiter"))
        .configurationParameter("junit.jupiter.execution.parallel.enabled", "false")
        .configurationParameter(
            "junit.jupiter.testmethod.order.default",
            "org.junit.jupiter.api.MethodOrderer$MethodName");
  }

  /**
   * A parameterised test's runs are not known in advance, but they can be asked for by number.
   * Returns the name of the last run that was, or "" if the whole test was.
   */
  private String select(String id, String name, List<DiscoverySelector> wanted) {
    int next = 1;
    while (recorder.isDone(name + "[" + next + "]")
        || recorder.isDone(name + "[" + next + "][1]")) {
      next++;
    }
    if (next == 1) {
      wanted.add(DiscoverySelectors.selectUniqueId(id));
      return "";
    }

    Matcher template = TEMPLATE.matcher(id);
    boolean isInTemplate = template.find();
    int end = isInTemplate ? template.end() : id.length();
    String kind = id.contains("[test-factory:") ? "dynamic-test" : "test-template-invocation";
    for (int run = next; run < next + RUNS_AT_ONCE; run++) {
      String step = "/[" + (isInTemplate ? "class-template-invocation" : kind) + ":#" + run + "]";
      String runId = id.substring(0, end) + step + id.substring(end);
      wanted.add(DiscoverySelectors.selectUniqueId(runId));
    }
    return name + "[" + (next + RUNS_AT_ONCE - 1) + "]";
  }

  private static boolean isMethod(TestIdentifier test) {
    return test.getSource().filter(source -> source instanceof MethodSource).isPresent();
  }

  /** Whether it is one of the runs that a method makes, and not the method itself. */
  private static boolean isRun(TestIdentifier test) {
    return test.getUniqueId().matches("(?s).*:#\\d+]");
  }

  private static String nameOf(MethodSource source) {
    return source.getClassName() + "#" + source.getMethodName();
  }

  /** Class#method, and the number of each run in brackets. */
  private String nameOf(TestIdentifier test) {
    TestIdentifier method = test;
    while (isRun(method)) {
      method = plan.getParent(method).get();
    }

    StringBuilder name = new StringBuilder(nameOf((MethodSource) method.getSource().get()));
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
    if (isMethod(test) && sharesSetUp) {
      recorder.shareSetUp();
      sharesSetUp = false;
    }

    if (test.isTest() && makingRuns) {
      recorder.shareAmongRuns();
    }
    makingRuns = !test.isTest() && (makingRuns || isMethod(test));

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
    } else {
      plan.getChildren(test).forEach(child -> executionSkipped(child, reason));
    }
  }

  @Override
  public void executionFinished(TestIdentifier test, TestExecutionResult result) {
    boolean failed = result.getStatus() == TestExecutionResult.Status.FAILED;
    boolean madeRuns = !test.isTest() && isMethod(test);
    if (failed && madeRuns) {
      recorder.start(nameOf(test));
    }

    if (failed) {
      recorder.fail(result.getThrowable().orElseGet(AssertionError::new));
    } else if (result.getStatus() == TestExecutionResult.Status.ABORTED && test.isTest()) {
      recorder.skip();
    }

    if (recorder.isInTest()) {
      recorder.finish();
    }
    if (madeRuns && !isRun(test)) {
      recorder.finishRuns();
      makingRuns = false;
    }
  }
}
