// SPDX-License-Identifier: GPL-3.0-or-later

package faultline;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What instrumented code writes to. It is on the boot class path, so that code finds it whichever
 * loader a test has used.
 *
 * <p>The first probes stand for the use of a class, and the others for lines. A static initializer
 * runs only once, so it writes to an array of its own. What it has hit is added to each later
 * result that has the use of its class.
 */
public final class Probes {
  /** The arrays of the initializers that a thread is in, with the innermost first. */
  private static final ThreadLocal<Deque<boolean[]>> NESTING =
      ThreadLocal.withInitial(ArrayDeque::new);

  private static final Map<Integer, boolean[]> RUNNING = new HashMap<>();
  private static final Map<Integer, BitSet> FINISHED = share("FINISHED", new HashMap<>());

  /** JaCoCo's probes have an array for each class. Faultline's are all in the first. */
  private static boolean[][] arrays = share("arrays", new boolean[0][]);

  private static boolean[] hits = share("hits", new boolean[0]);
  private static List<String> classes = share("classes", Collections.emptyList());
  private static int openInitializers;
  private static BitSet loaded = new BitSet();
  private static BitSet beforeCut;

  private Probes() {}

  /**
   * A mocking library's loader may define every class anew, even this one. Such a copy takes the
   * value of a field from the original, so that both record into the same arrays.
   */
  @SuppressWarnings("unchecked")
  private static <T> T share(String name, T fresh) {
    try {
      Class<?> original = Class.forName(Probes.class.getName(), false, null);
      Field field = original.getDeclaredField(name);
      field.setAccessible(true);
      return original == Probes.class ? fresh : (T) field.get(null);
    } catch (ReflectiveOperationException noOriginal) {
      return fresh;
    }
  }

  /** Starts afresh, with an array of each size, and the sorted names of the classes. */
  public static synchronized void allocate(int[] sizes, List<String> classNames) {
    arrays = new boolean[sizes.length][];
    for (int i = 0; i < sizes.length; i++) {
      arrays[i] = new boolean[sizes[i]];
    }
    hits = sizes.length > 0 ? arrays[0] : hits;
    classes = classNames;
    RUNNING.clear();
    FINISHED.clear();
    loaded.clear();
    beforeCut = null;
  }

  public static boolean[] get(int index) {
    return arrays[index];
  }

  /** The array for a method that is beginning on this thread. */
  public static boolean[] get() {
    return openInitializers == 0 ? hits : getInnermost();
  }

  private static boolean[] getInnermost() {
    boolean[] innermost = NESTING.get().peek();
    return innermost != null ? innermost : hits;
  }

  private static void use(int number) {
    get()[number] = true;
  }

  /** Takes a class, a class's name or a field. */
  public static void useByReflection(Object used) {
    if (used instanceof Class) {
      useByReflection(((Class<?>) used).getName());
    } else if (used instanceof Field && Modifier.isStatic(((Field) used).getModifiers())) {
      useByReflection(((Field) used).getDeclaringClass());
    } else if (used instanceof String) {
      int number = Collections.binarySearch(classes, ((String) used).replace('.', '/'));
      if (number >= 0) {
        use(number);
      }
    }
  }

  public static synchronized void enterInitializer(int number) {
    use(number);
    boolean[] own = new boolean[hits.length];
    NESTING.get().push(own);
    openInitializers++;
    if (!FINISHED.containsKey(number)) {
      RUNNING.putIfAbsent(number, own);
    }
  }

  public static synchronized void leaveInitializer(int number) {
    boolean[] own = NESTING.get().pop();
    openInitializers--;
    BitSet probes = toBits(own);
    loaded.or(probes);
    if (RUNNING.remove(number, own)) {
      FINISHED.put(number, probes);
    } else {
      // Another loader has loaded the class again, which concerns only the code that asked for it.
      probes.stream().forEach(Probes::use);
    }
  }

  private static BitSet toBits(boolean[] array) {
    BitSet bits = new BitSet();
    for (int i = 0; i < array.length; i++) {
      if (array[i]) {
        bits.set(i);
      }
    }
    return bits;
  }

  /** Returns the probes that were hit, numbered through all the arrays, and clears them. */
  public static synchronized BitSet take() {
    BitSet taken = new BitSet();
    int offset = 0;
    for (boolean[] array : arrays) {
      for (int i = 0; i < array.length; i++) {
        if (array[i]) {
          array[i] = false;
          taken.set(offset + i);
        }
      }
      offset += array.length;
    }
    addInitializers(taken);
    return taken;
  }

  /** Replaces each use of a class by the lines of its initializer, which may use others in turn. */
  private static void addInitializers(BitSet probes) {
    BitSet added = new BitSet();
    BitSet left = probes.get(0, classes.size());
    while (!left.isEmpty()) {
      for (int number = left.nextSetBit(0); number >= 0; number = left.nextSetBit(number + 1)) {
        if (FINISHED.containsKey(number)) {
          probes.or(FINISHED.get(number));
        } else if (RUNNING.containsKey(number)) {
          probes.or(toBits(RUNNING.get(number)));
        }
      }
      added.or(left);
      left = probes.get(0, classes.size());
      left.andNot(added);
    }
    probes.clear(0, classes.size());
  }

  /** The probes of the initializers that have really run since the last time. */
  public static synchronized BitSet takeLoaded() {
    BitSet taken = loaded;
    RUNNING.values().forEach(array -> taken.or(toBits(array)));
    loaded = new BitSet();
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
