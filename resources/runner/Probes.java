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

  private Probes() {}

  /** Makes an array of each size. */
  public static void allocate(int[] sizes) {
    arrays = new boolean[sizes.length][];
    for (int i = 0; i < sizes.length; i++) {
      arrays[i] = new boolean[sizes[i]];
    }
    hits = sizes.length > 0 ? arrays[0] : hits;
  }

  public static boolean[] get(int index) {
    return arrays[index];
  }

  /** Returns the probes that were hit, numbered through all the arrays, and clears them. */
  public static BitSet take() {
    BitSet taken = new BitSet();
    int offset = 0;
    for (boolean[] array : arrays) {
      for (int i = 0; i < array.length; i++) {
        if (array[i]) {
          taken.set(offset + i);
        }
      }
      Arrays.fill(array, false);
      offset += array.length;
    }
    return taken;
  }
}
