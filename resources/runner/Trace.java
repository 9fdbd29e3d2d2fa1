// SPDX-License-Identifier: GPL-3.0-or-later

package faultline;

/**
 * The values that a thread has worked with, in order. It is on the boot class path.
 *
 * <p>A trace is endless if it has a period in which one call of a method makes turns of a loop, and
 * all values repeat. Only counters may change, by the same amount in each period, and only so that
 * no comparison comes closer to its other result. A counter that would overflow is a way out of the
 * loop, unless a text or a collection outgrows the memory first.
 */
final class Trace {
  static final byte VALUE = 0;
  static final byte TURNS = 1;
  static final byte SIZE = 2;

  /** The two sides of a comparison follow each other. */
  static final byte LEFT_INT = 3;

  static final byte RIGHT_INT = 4;
  static final byte LEFT_LONG = 5;
  static final byte RIGHT_LONG = 6;

  private static final int LEAST_PERIODS = 3;

  /** No text or collection of this size can grow any further in the tests' 2 GiB. */
  private static final double MOST_ELEMENTS = 1 << 30;

  /** More periods than any test has time for. */
  private static final double FOREVER = 1L << 44;

  /** Bounds the search for a period, as a multiple of the trace's length. */
  private static final int MOST_PASSES = 64;

  private final byte[] kinds;
  private final long[] values;

  /** What comes before this still has objects that were made before the trace began. */
  private final int start;

  private int length;
  private long effort;

  Trace(int capacity) {
    kinds = new byte[capacity];
    values = new long[capacity];
    start = capacity / 4;
  }

  void add(byte kind, long value) {
    if (!isFull()) {
      kinds[length] = kind;
      values[length++] = value;
    }
  }

  boolean isFull() {
    return length == values.length;
  }

  boolean isEndless() {
    for (int period = 1; period <= (length - start) / LEAST_PERIODS; period++) {
      if (hasPeriod(period)) {
        return hasNoWayOut(period);
      }
      if (effort > (long) MOST_PASSES * length) {
        break;
      }
    }
    return false;
  }

  private long changeAt(int index, int period) {
    return values[index + period] - values[index];
  }

  private boolean hasPeriod(int period) {
    for (int i = start; i + period < length; i++, effort++) {
      boolean isSteady =
          kinds[i] == VALUE
              ? changeAt(i, period) == 0
              : i - period < start || changeAt(i, period) == changeAt(i - period, period);
      if (kinds[i] != kinds[i + period] || !isSteady) {
        return false;
      }
    }
    return true;
  }

  private boolean hasNoWayOut(int period) {
    boolean staysInLoop = false;
    double periodsToOverflow = Double.POSITIVE_INFINITY;
    double periodsToRun = FOREVER;
    for (int i = start; i < start + period; i++) {
      long change = changeAt(i, period);
      if ((kinds[i] == LEFT_INT || kinds[i] == LEFT_LONG) && nearsOtherResult(i, period)) {
        return false;
      }

      if (kinds[i] == TURNS) {
        staysInLoop |= change > 0;
      } else if (kinds[i] == SIZE && change > 0) {
        periodsToRun = Math.min(periodsToRun, MOST_ELEMENTS / change);
      } else if (change != 0) {
        double most = kinds[i] >= LEFT_LONG ? Long.MAX_VALUE : Integer.MAX_VALUE;
        double end = kinds[i] == SIZE ? 0 : Math.copySign(most, change);
        periodsToOverflow = Math.min(periodsToOverflow, (end - values[i]) / change);
      }
    }
    return staysInLoop && periodsToOverflow > periodsToRun;
  }

  private boolean nearsOtherResult(int left, int period) {
    int drift = Long.compare(changeAt(left, period), changeAt(left + 1, period));
    return drift != 0 && drift != Long.compare(values[left], values[left + 1]);
  }
}
