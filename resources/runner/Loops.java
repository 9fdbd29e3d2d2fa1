// SPDX-License-Identifier: GPL-3.0-or-later

package faultline;

import java.io.StringWriter;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;

/**
 * Stops a loop that cannot end. The code that LoopProbes adds reports here, so it is on the boot
 * class path.
 *
 * <p>When one call of a method has made many turns of its loops, the values that the thread works
 * with are recorded for a while. If that Trace shows no way out, the test is stopped. Otherwise it
 * goes on, and is looked at again after sixteen times as many turns.
 */
public final class Loops {
  private static final int FIRST_LOOK = 1 << 12;
  private static final int LAST_LOOK = 1 << 24;
  private static final int LONGEST_TRACE = 1 << 20;

  /** The objects that were made during the trace, which count as all the same. */
  private static final Map<Object, Boolean> MADE = new IdentityHashMap<>();

  private static final Map<Object, Integer> ELEMENTS_TAKEN = new IdentityHashMap<>();

  private static BooleanSupplier isOnlyThread;
  private static int nextLook = Integer.MAX_VALUE;

  /** From this many turns on, a loop reports each. It is 0 during a trace and after a stop. */
  private static int threshold = Integer.MAX_VALUE;

  private static Thread traced;
  private static Trace trace;
  private static boolean stopped;

  private Loops() {}

  /** The condition says whether no other thread is there that a loop could be waiting for. */
  public static synchronized void begin(BooleanSupplier condition) {
    isOnlyThread = condition;
    stopped = false;
    startTest();
  }

  public static synchronized void startTest() {
    if (!stopped) {
      lookAgainAt(FIRST_LOOK);
    }
  }

  public static boolean hasStopped() {
    return stopped;
  }

  private static void lookAgainAt(int turns) {
    traced = null;
    trace = null;
    MADE.clear();
    ELEMENTS_TAKEN.clear();
    nextLook = turns <= LAST_LOOK ? turns : Integer.MAX_VALUE;
    threshold = nextLook;
  }

  /** Takes the turns that the calling method has made, and 0 where it begins. */
  public static void turn(int turns) {
    if (turns >= threshold) {
      look(turns);
    }
  }

  /** Once it has thrown it always does, so that no handler can keep a loop going. */
  private static synchronized void look(int turns) {
    if (!stopped && traced == null && turns >= nextLook && nextLook <= LAST_LOOK) {
      trace = new Trace(Math.min(4 * nextLook, LONGEST_TRACE));
      traced = Thread.currentThread();
      threshold = 0;
    }
    if (isTraced()) {
      trace.add(Trace.TURNS, turns);
      if (trace.isFull()) {
        judge();
      }
    }
    if (stopped) {
      throw new Error("The test is in a loop that cannot end, and was stopped.");
    }
  }

  private static void judge() {
    boolean isEndless = isOnlyThread.getAsBoolean() && trace.isEndless();
    lookAgainAt(16 * nextLook);
    if (isEndless) {
      stop();
    }
  }

  /** Ends the test's coverage, and makes each method and loop of the project throw from now on. */
  public static synchronized void stop() {
    stopped = true;
    threshold = 0;
    Probes.cut();
  }

  private static boolean isTraced() {
    return traced != null && traced == Thread.currentThread();
  }

  private static synchronized void add(byte kind, long value) {
    if (isTraced()) {
      trace.add(kind, value);
    }
  }

  /** Gives up the trace, since code runs whose progress would not show in it. */
  public static void loseTrack() {
    if (isTraced()) {
      giveUp();
    }
  }

  private static synchronized void giveUp() {
    lookAgainAt(16 * nextLook);
  }

  public static void compare(int left, int right) {
    if (traced != null) {
      add(Trace.LEFT_INT, left);
      add(Trace.RIGHT_INT, right);
    }
  }

  /** Takes the place of the instruction LCMP. */
  public static int compare(long left, long right) {
    if (traced != null) {
      add(Trace.LEFT_LONG, left);
      add(Trace.RIGHT_LONG, right);
    }
    return Long.compare(left, right);
  }

  public static void see(long value) {
    if (traced != null) {
      add(Trace.VALUE, value);
    }
  }

  public static void see(int value) {
    see((long) value);
  }

  public static void see(double value) {
    see(Double.doubleToRawLongBits(value));
  }

  public static void see(float value) {
    see((double) value);
  }

  public static void see(Object value) {
    if (traced != null) {
      addObject(value, false);
    }
  }

  public static void seeNew(Object value) {
    if (traced != null) {
      addObject(value, true);
    }
  }

  private static synchronized void addObject(Object value, boolean isNew) {
    if (!isTraced() || trace.isFull()) {
      return;
    }
    if (value instanceof String
        || value instanceof Character
        || (value instanceof Number && isPlatformObject(value))) {
      see(value.toString().hashCode());
      return;
    }
    if (isNew && value != null) {
      MADE.put(value, true);
    }
    see(MADE.containsKey(value) ? 1 : System.identityHashCode(value));
  }

  private static boolean isPlatformObject(Object value) {
    return value != null && value.getClass().getClassLoader() == null;
  }

  /** Takes what a stream's read() has returned. Only at its end does it make no progress. */
  public static void seeRead(int result) {
    if (result >= 0) {
      loseTrack();
    }
  }

  /** An iterator makes progress even if its elements are all the same. */
  public static void seeIterator(Object iterator) {
    if (traced != null && isPlatformObject(iterator)) {
      addTaken(iterator);
    }
  }

  private static synchronized void addTaken(Object iterator) {
    if (isTraced() && !trace.isFull()) {
      see(ELEMENTS_TAKEN.merge(iterator, 1, Integer::sum).intValue());
    }
  }

  /** Takes a text or a collection that is added to. */
  public static void seeSize(Object container) {
    if (traced == null || !isPlatformObject(container)) {
      return;
    }
    if (container instanceof CharSequence) {
      add(Trace.SIZE, ((CharSequence) container).length());
    } else if (container instanceof StringWriter) {
      add(Trace.SIZE, ((StringWriter) container).getBuffer().length());
    } else if (container instanceof Collection && container.getClass().getName().indexOf('$') < 0) {
      // A nested class is a view, perhaps of a collection whose code is measured.
      add(Trace.SIZE, ((Collection<?>) container).size());
    }
  }
}
