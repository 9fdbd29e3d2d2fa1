// SPDX-License-Identifier: GPL-3.0-or-later

package faultline;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import junit.extensions.ActiveTestSuite;
import junit.extensions.RepeatedTest;
import junit.extensions.TestDecorator;
import junit.framework.AssertionFailedError;
import junit.framework.JUnit4TestAdapter;
import junit.framework.Test;
import junit.framework.TestCase;
import junit.framework.TestResult;
import junit.framework.TestSuite;
import org.junit.runner.Runner;

/** Runs a TestCase, or what a suite() method gives, in JUnit's own order. */
final class JUnit3 extends TestResult {
  private final Turn turn;
  private final Recorder recorder;

  /** The names of each test's runs that are to come. An empty one is for a run to be left out. */
  private final Map<Test, Deque<String>> names = new IdentityHashMap<>();

  private final Map<Test, JUnit4> adapters = new IdentityHashMap<>();
  private boolean decorated;
  private Test selfRunning;
  private boolean isPassedOver;

  /** One run of a test, and the names of the suites that it is in. */
  private static final class Leaf {
    final Test test;
    final String path;

    Leaf(Test test, String path) {
      this.test = test;
      this.path = path;
    }
  }

  JUnit3(Turn turn, Recorder recorder) {
    this.turn = turn;
    this.recorder = recorder;
  }

  static boolean accepts(Class<?> type) {
    int modifiers = type.getModifiers();
    return findSuiteMethod(type) != null
        || (TestCase.class.isAssignableFrom(type)
            && Modifier.isPublic(modifiers)
            && !Modifier.isAbstract(modifiers));
  }

  /** One that is inherited makes the superclass's tests, not this class's. */
  static Method findSuiteMethod(Class<?> type) {
    try {
      Method method = type.getDeclaredMethod("suite");
      int wanted = Modifier.PUBLIC | Modifier.STATIC;
      boolean makesTest = Test.class.isAssignableFrom(method.getReturnType());
      return makesTest && (method.getModifiers() & wanted) == wanted ? method : null;
    } catch (NoSuchMethodException e) {
      return null;
    }
  }

  private Test build() throws ReflectiveOperationException {
    Method suite = findSuiteMethod(turn.type);
    if (suite == null) {
      return new TestSuite(turn.type);
    }
    recorder.shareObjects();
    suite.setAccessible(true);
    return (Test) suite.invoke(null);
  }

  void run() throws ReflectiveOperationException {
    Test root = build();
    recorder.shareSetUp();

    // A suite that is made by reflection can have another order in the next JVM.
    List<Leaf> leaves = new ArrayList<>();
    listLeaves(root, "", leaves);
    leaves.sort(Comparator.comparing(leaf -> leaf.path));
    for (Leaf leaf : leaves) {
      claim(leaf.test);
    }
    runWanted(root);
  }

  private static List<Test> partsOf(Test test) {
    if (test instanceof TestSuite) {
      return Collections.list(((TestSuite) test).tests());
    }
    if (test instanceof RepeatedTest) {
      Test part = ((RepeatedTest) test).getTest();
      return Collections.nCopies(test.countTestCases() / Math.max(part.countTestCases(), 1), part);
    }
    return test instanceof TestDecorator
        ? Collections.singletonList(((TestDecorator) test).getTest())
        : Collections.emptyList();
  }

  private static boolean isLeaf(Test test) {
    return !(test instanceof TestSuite || test instanceof TestDecorator);
  }

  private static void listLeaves(Test test, String path, List<Leaf> leaves) {
    if (isLeaf(test)) {
      leaves.add(new Leaf(test, path));
    }
    String inner = test instanceof TestSuite ? path + '/' + ((TestSuite) test).getName() : path;
    partsOf(test).forEach(part -> listLeaves(part, inner, leaves));
  }

  private void claim(Test test) throws ReflectiveOperationException {
    if (test instanceof JUnit4TestAdapter) {
      takeOver((JUnit4TestAdapter) test);
    } else if (isStandIn(test)) {
      reportUnmade((TestCase) test);
    } else if (test instanceof TestCase) {
      names.computeIfAbsent(test, unused -> new ArrayDeque<>()).add(claimName(test));
    }
  }

  private String claimName(Test test) {
    String method = test instanceof TestCase ? ((TestCase) test).getName() : "run";
    String name = turn.claim(test.getClass().getName(), method);
    return name != null ? name : "";
  }

  /** The adapter keeps its place in the suite, but its tests report as other JUnit 4 tests do. */
  private void takeOver(JUnit4TestAdapter adapter) throws ReflectiveOperationException {
    if (!adapters.containsKey(adapter)) {
      Field runner = JUnit4TestAdapter.class.getDeclaredField("fRunner");
      runner.setAccessible(true);
      adapters.put(adapter, new JUnit4((Runner) runner.get(adapter), turn, recorder));
      runner.set(adapter, adapters.get(adapter).asRunner());
    }
  }

  private static boolean isStandIn(Test test) {
    return test instanceof TestCase && test.getClass().getName().startsWith("junit.framework.");
  }

  /** JUnit puts a stand-in in the place of a test whose constructor throws, or of no test. */
  private void reportUnmade(TestCase standIn) {
    try {
      standIn.runBare();
    } catch (Throwable warning) {
      if (String.valueOf(warning.getMessage()).startsWith("Exception in constructor")
          && !turn.isSearched()
          && !recorder.isDone(Recorder.nameOfSetUp(turn.type.getName()))) {
        recorder.fail(warning);
      }
    }
  }

  /** What a Test of the project's own making holds is known only when it runs. */
  private boolean isWanted(Test test) {
    if (!isLeaf(test)) {
      return partsOf(test).stream().anyMatch(this::isWanted);
    }
    if (names.containsKey(test)) {
      return names.get(test).stream().anyMatch(name -> !name.isEmpty());
    }
    return adapters.containsKey(test) ? adapters.get(test).hasTests() : !isStandIn(test);
  }

  /** A decorator's set-up runs only if a test within it does. Tests never run at the same time. */
  private void runWanted(Test test) {
    if (test.getClass() == TestSuite.class || test.getClass() == ActiveTestSuite.class) {
      partsOf(test).forEach(this::runWanted);
    } else if (isWanted(test) && !recorder.isClosed()) {
      decorated = !(test instanceof TestCase);
      test.run(this);
    } else if (names.containsKey(test)) {
      names.get(test).poll();
    }
  }

  private String takeName(Test test) {
    Deque<String> left = names.get(test);
    return left != null && !left.isEmpty() ? left.remove() : claimName(test);
  }

  @Override
  protected void run(TestCase test) {
    if (!isStandIn(test) && begin(takeName(test))) {
      runProtected(test, test::runBare);
      recorder.finish();
    }
  }

  private boolean begin(String name) {
    if (name.isEmpty() || recorder.isClosed()) {
      return false;
    }
    if (decorated) {
      recorder.shareSetUp();
    }
    recorder.start(name);
    return true;
  }

  /** A test that runs itself calls this and endTest(). */
  @Override
  public void startTest(Test test) {
    if (!recorder.isInTest()) {
      isPassedOver = !begin(takeName(test));
      selfRunning = test;
    }
  }

  @Override
  public void endTest(Test test) {
    if (test != selfRunning) {
      return;
    }
    selfRunning = null;
    if (isPassedOver) {
      recorder.discardHits();
    } else {
      recorder.finish();
    }
  }

  @Override
  public synchronized void addError(Test test, Throwable cause) {
    if (selfRunning != null && isPassedOver) {
      return;
    }
    if (recorder.isInTest() && cause.getClass().getName().endsWith("AssumptionViolatedException")) {
      recorder.skip();
    } else {
      recorder.fail(cause);
    }
  }

  @Override
  public synchronized void addFailure(Test test, AssertionFailedError cause) {
    addError(test, cause);
  }
}
