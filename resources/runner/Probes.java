package faultline;

import java.util.Arrays;
import java.util.BitSet;

/**
 * What instrumented code writes to. It is on the boot class path, so that code finds it whichever
 * loader a test has used.
 */
public final class Probes {
  /** A probe for each column. JaCoCo's own are in an array for each class instead. */
  public static boolean[] hits = new boolean[0];

  private static boolean[][] arrays = {};
  private static BitSet untaken = new BitSet();
  private static BitSet loaded = new BitSet();
  private static BitSet beforeCut;
  private static int openInitializers;

  private Probes() {}

  /** Starts afresh, with an array of each size. */
  public static synchronized void allocate(int[] sizes) {
    arrays = new boolean[sizes.length][];
    for (int i = 0; i < sizes.length; i++) {
      arrays[i] = new boolean[sizes[i]];
    }
    hits = sizes.length > 0 ? arrays[0] : hits;
    untaken.clear();
    loaded.clear();
    beforeCut = null;
    openInitializers = 0;
  }

  public static boolean[] get(int index) {
    return arrays[index];
  }

  private static void sweep() {
    int offset = 0;
    for (boolean[] array : arrays) {
      for (int i = 0; i < array.length; i++) {
        if (array[i]) {
          untaken.set(offset + i);
          loaded.set(offset + i, openInitializers > 0 || loaded.get(offset + i));
        }
      }
      Arrays.fill(array, false);
      offset += array.length;
    }
  }

  /** Returns the probes that were hit, numbered through all the arrays, and clears them. */
  public static synchronized BitSet take() {
    sweep();
    BitSet taken = untaken;
    untaken = new BitSet();
    return taken;
  }

  public static synchronized void enterInitializer() {
    sweep();
    openInitializers++;
  }

  public static synchronized void leaveInitializer() {
    sweep();
    openInitializers--;
  }

  /** The same as take(), for those that were hit while a class was being initialised. */
  public static synchronized BitSet takeLoaded() {
    BitSet taken = loaded;
    loaded = new BitSet();
    // An initialiser that throws is never left.
    openInitializers = 0;
    return taken;
  }

  /** Sets aside what was hit so far: if the test fails, nothing later counts. */
  public static synchronized void cut() {
    beforeCut = beforeCut != null ? beforeCut : take();
  }

  public static synchronized boolean isCut() {
    return beforeCut != null;
  }

  public static synchronized BitSet takeBeforeCut() {
    BitSet taken = beforeCut;
    beforeCut = null;
    return taken;
  }
}
