// SPDX-License-Identifier: GPL-3.0-or-later

package faultline;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.HashMap;
import java.util.Map;

/** Runs a class's TestNG tests. It uses reflection, so that any version of TestNG serves. */
final class TestNg implements InvocationHandler {
  private static final String TEST = "org.testng.annotations.Test";
  private static final String METHOD = "org.testng.ITestNGMethod";
  private static final String RESULT = "org.testng.ITestResult";

  private final Class<?> type;
  private final Recorder recorder;
  private final Map<String, Integer> runs = new HashMap<>();

  /** What a set-up has failed with, for which TestNG skips the tests. */
  private Throwable setUpFailure;

  private boolean isAnnounced;

  TestNg(Class<?> type, Recorder recorder) {
    this.type = type;
    this.recorder = recorder;
  }

  static boolean accepts(Class<?> type) {
    return TestMain.isAnnotated(type, TEST) || TestMain.hasMethodWith(type, TEST);
  }

  void run() throws ReflectiveOperationException {
    Class<?>[] roles = {
      load("org.testng.ITestListener"),
      load("org.testng.IInvokedMethodListener"),
      load("org.testng.IHookable")
    };
    Object listener = Proxy.newProxyInstance(type.getClassLoader(), roles, this);
    Class<?> engine = load("org.testng.TestNG");
    Object testNg = engine.getConstructor(boolean.class).newInstance(false);

    recorder.shareObjects();
    engine.getMethod("setVerbose", int.class).invoke(testNg, 0);
    Object classes = new Class<?>[] {type};
    engine.getMethod("setTestClasses", Class[].class).invoke(testNg, classes);
    engine.getMethod("addListener", load("org.testng.ITestNGListener")).invoke(testNg, listener);
    engine.getMethod("run").invoke(testNg);
  }

  private Class<?> load(String name) throws ClassNotFoundException {
    return Class.forName(name, true, type.getClassLoader());
  }

  private Object call(Object target, String owner, String method)
      throws ReflectiveOperationException {
    return load(owner).getMethod(method).invoke(target);
  }

  @Override
  public Object invoke(Object proxy, Method event, Object[] details)
      throws ReflectiveOperationException {
    switch (event.getName()) {
      case "hashCode":
        return System.identityHashCode(proxy);
      case "equals":
        return proxy == details[0];
      case "toString":
        return "Faultline";
      case "isEnabled":
        return true;
      case "afterInvocation":
        if (details.length == 2) {
          noteSetUp(details[1]);
        }
        return null;
      case "onTestStart":
        start(details[0]);
        return null;
      case "run":
        runIfWanted(details[0], details[1]);
        return null;
      case "onTestSuccess":
      case "onTestFailure":
      case "onTestFailedWithTimeout":
      case "onTestFailedButWithinSuccessPercentage":
      case "onTestSkipped":
        finish(event.getName(), details[0]);
        return null;
      default:
        return null;
    }
  }

  /** A set-up for the class counts for all its tests, and a tear-down for none. */
  private void noteSetUp(Object result) throws ReflectiveOperationException {
    Object method = call(result, RESULT, "getMethod");
    if ((Boolean) call(method, METHOD, "isTest")) {
      return;
    }

    Throwable failure = (Throwable) call(result, RESULT, "getThrowable");
    if (setUpFailure == null && !isSkip(failure)) {
      setUpFailure = failure;
    }
    if ((Boolean) call(method, METHOD, "isAfterMethodConfiguration")) {
      recorder.discardHits();
    } else if (!(Boolean) call(method, METHOD, "isBeforeMethodConfiguration")) {
      recorder.shareSetUp();
    }
  }

  private boolean isSkip(Throwable cause) throws ClassNotFoundException {
    return load("org.testng.SkipException").isInstance(cause);
  }

  /** Each run of a test that has parameters or is repeated gets its number in brackets. */
  private void start(Object result) throws ReflectiveOperationException {
    Object method = call(result, RESULT, "getMethod");
    String name = type.getName() + '#' + call(method, METHOD, "getMethodName");
    int run = runs.merge(name, 1, Integer::sum);
    if (run > 1 || ((Object[]) call(result, RESULT, "getParameters")).length > 0) {
      name += "[" + run + "]";
    }

    if (recorder.wants(name)) {
      recorder.start(name);
    }
    isAnnounced = true;
  }

  /** A test that is not wanted seems to pass, so that those which depend on it still run. */
  private void runIfWanted(Object callBack, Object result) throws ReflectiveOperationException {
    if (recorder.isInTest()) {
      load("org.testng.IHookCallBack")
          .getMethod("runTestMethod", load(RESULT))
          .invoke(callBack, result);
    } else {
      load(RESULT).getMethod("setStatus", int.class).invoke(result, 1);
    }
  }

  private void finish(String event, Object result) throws ReflectiveOperationException {
    // Some versions do not announce a test that they skip.
    if (!isAnnounced) {
      start(result);
    }
    isAnnounced = false;
    if (!recorder.isInTest()) {
      recorder.discardHits();
      return;
    }

    Throwable cause = (Throwable) call(result, RESULT, "getThrowable");
    if (event.equals("onTestSkipped") && setUpFailure != null) {
      recorder.fail(setUpFailure);
    } else if (event.equals("onTestSkipped")) {
      recorder.skip();
    } else if (event.equals("onTestFailure") || event.equals("onTestFailedWithTimeout")) {
      recorder.fail(cause != null ? cause : new AssertionError());
    }
    recorder.finish();
  }
}
