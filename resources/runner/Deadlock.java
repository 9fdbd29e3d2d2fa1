// SPDX-License-Identifier: GPL-3.0-or-later

package faultline;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;

/**
 * Stops a test that waits for another thread when there is none. It is only for a warm JVM, where
 * no test can wait for anything outside it. Such a test would wait until its time was up.
 */
final class Deadlock {
  /** The JVM's own threads, such as the one that runs finalizers, get this long to wake it. */
  private static final int LEAST_LOOKS = 5;

  private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
  private final Thread runner = Thread.currentThread();
  private final int ownThreads = Thread.activeCount();
  private long startedThreads = threads.getTotalStartedThreadCount();
  private int looks;

  synchronized void startTest() {
    startedThreads = threads.getTotalStartedThreadCount();
    looks = 0;
  }

  /** Is called by the watchdog, ten times a second. */
  synchronized void look() {
    boolean isAlone =
        threads.getTotalStartedThreadCount() == startedThreads
            && runner.getThreadGroup().activeCount() <= ownThreads;
    looks = isAlone && isWaitingForThread() ? looks + 1 : 0;
    if (looks == LEAST_LOOKS) {
      Loops.stop();
      runner.interrupt();
    }
  }

  /** An empty pipe wakes every second, but only to look whether a writing thread has died. */
  private boolean isWaitingForThread() {
    Thread.State state = runner.getState();
    return state == Thread.State.WAITING
        || (state == Thread.State.TIMED_WAITING
            && Arrays.stream(runner.getStackTrace())
                .map(StackTraceElement::getClassName)
                .filter(name -> !name.equals("java.lang.Object"))
                .limit(1)
                .anyMatch(name -> name.startsWith("java.io.Piped")));
  }
}
