// SPDX-License-Identifier: GPL-3.0-or-later

package faultline;

import java.util.regex.Pattern;

/** What the code that Softening writes reports to. It is on the boot class path. */
public final class Soft {
  private static final Pattern LIBRARY =
      Pattern.compile("(org\\.junit|junit\\.framework|org\\.hamcrest|org\\.opentest4j)\\..*");

  /** These run an assertion that they are given, and deal with its failure themselves. */
  private static final Pattern CATCHER =
      Pattern.compile(
          "org\\.junit\\.(Assert|rules\\.ErrorCollector|jupiter\\.api\\.Assertions)"
              + "|org\\.assertj\\..*");

  private static final ThreadLocal<Integer> HOLDS = ThreadLocal.withInitial(() -> 0);
  private static boolean active;
  private static Error first;

  private Soft() {}

  /** Assertions are hard in every test but those for which this makes them soft. */
  public static synchronized void begin(boolean soft) {
    active = soft;
    first = null;
  }

  /** The first failure that the test went on past, or null. */
  public static synchronized Error getFirstFailure() {
    return first;
  }

  /** Between these two, the test catches what an assertion throws. */
  public static void hold() {
    HOLDS.set(HOLDS.get() + 1);
  }

  public static void release() {
    HOLDS.set(HOLDS.get() - 1);
  }

  /** Records what a statement with an assertion has thrown, or else throws it again. */
  public static synchronized void record(Error failure) {
    StackTraceElement[] here = new Throwable().getStackTrace();
    if (!active || HOLDS.get() > 0 || !isVerdictOf(here[1], failure) || isAwaited(here)) {
      throw failure;
    }
    first = first != null ? first : failure;
  }

  /** Whether the assertion itself failed, and not the working out of its arguments. */
  private static boolean isVerdictOf(StackTraceElement caller, Error failure) {
    if (!(failure instanceof AssertionError) && !isLibrary(failure.getClass().getName())) {
      return false;
    }

    String entry = "";
    for (StackTraceElement frame : failure.getStackTrace()) {
      if (!isLibrary(frame.getClassName())) {
        return frame.getClassName().equals(caller.getClassName())
            && frame.getMethodName().equals(caller.getMethodName())
            && !entry.equals("fail");
      }
      entry = frame.getMethodName();
    }
    return false;
  }

  private static boolean isLibrary(String className) {
    return LIBRARY.matcher(className).matches();
  }

  private static boolean isAwaited(StackTraceElement[] frames) {
    for (StackTraceElement frame : frames) {
      if (CATCHER.matcher(frame.getClassName()).matches()) {
        return true;
      }
    }
    return false;
  }
}
