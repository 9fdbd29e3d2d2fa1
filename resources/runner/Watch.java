package faultline;

import java.util.BitSet;
import java.util.function.Consumer;

/**
 * What the code that Watchers adds reports to. A step is a call of a method or a turn of a loop. It
 * is on the boot class path.
 */
public final class Watch {
  public static final int FIELD_NUMBERS = 1 << 12;

  private static final boolean[] READ = new boolean[FIELD_NUMBERS];
  private static long steps;
  private static long mostSteps = Long.MAX_VALUE;
  private static Consumer<Class<?>> onInitialized;

  private Watch() {}

  public static void begin(long limit, Consumer<Class<?>> listener) {
    steps = 0;
    takeRead();
    mostSteps = limit;
    onInitialized = listener;
  }

  /** Once it has thrown it always does, so that no handler can keep a loop going. */
  public static void step() {
    if (++steps > mostSteps) {
      mostSteps = -1;
      Probes.cut();
      throw new Error("The test took too many steps, and was stopped.");
    }
  }

  public static boolean hasStopped() {
    return mostSteps < 0;
  }

  public static long takeSteps() {
    long taken = steps;
    steps = 0;
    return taken;
  }

  public static void read(int field) {
    READ[field] = true;
  }

  /** The numbers of the static fields that have been read since the last time. */
  public static BitSet takeRead() {
    BitSet taken = new BitSet();
    for (int field = 0; field < FIELD_NUMBERS; field++) {
      taken.set(field, READ[field]);
      READ[field] = false;
    }
    return taken;
  }

  public static void leaveInitializer(Class<?> type) {
    onInitialized.accept(type);
  }
}
