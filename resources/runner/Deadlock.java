// SPDX-License-Identifier: GPL-3.0-or-later

package faultline;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;

/**
 * Stops a test that waits for another thread when there is none. It is only for a warm JVM, where
 * no test can wait for anything outside it. Such a test would wait until its time was up.
 */
final class Deadlock {
  static final long MILLISECONDS_BETWEEN_LOOKS = 20;

  /** A wait that has no reason to last is over by the next look. */
  private static final int LEAST_LOOKS = 2;

  /** The JVM's own threads, such as the one that runs finalizers, get this long to wake it. */
  private static final int MOST_LOOKS = 25;

  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
  private static final int THREADS_BEFORE_ANY_TEST = THREADS.getThreadCount();

  private final long collections = countCollections();
  private final Thread runner = Thread.currentThread();
  private final int ownThreads = Thread.activeCount();
  private final long startedBeforeRun = THREADS.getTotalStartedThreadCount();
  private long startedThreads = startedBeforeRun;
  private int looks;

  synchronized void startTest() {
    startedThreads = THREADS.getTotalStartedThreadCount();
    looks = 0;
  }

  /** Is called by the watchdog. */
  synchronized void look() {
    boolean isAlone =
        THREADS.getTotalStartedThreadCount() == startedThreads
            && runner.getThreadGroup().activeCount() <= ownThreads;
    looks = isAlone && isWaitingForThread() ? looks + 1 : 0;
    if (looks == MOST_LOOKS || (looks == LEAST_LOOKS && !mayBeWoken())) {
      Loops.stop();
      runner.interrupt();
    }
  }

  /**
   * Finalizers run only after a collection. A thread that has ended may just have woken the test,
   * and one of the JDK's pools may be in another group.
   */
  private boolean mayBeWoken() {
    return countCollections() != collections
        || startedThreads != startedBeforeRun
        || THREADS.getThreadCount() > THREADS_BEFORE_ANY_TEST;
  }

  private static long countCollections() {
    return ManagementFactory.getGarbageCollectorMXBeans().stream()
        .mapToLong(GarbageCollectorMXBean::getCollectionCount)
        .sum();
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
