// SPDX-License-Identifier: GPL-3.0-or-later

package faultline;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.BitSet;
import java.util.Enumeration;
import java.util.function.Consumer;
import java.util.function.IntConsumer;

/**
 * What the code that StateProbes adds reports to. It is on the boot class path.
 *
 * <p>A copy that a mocking library's loader defines has no listeners, and so throws. Such a suite
 * then fails when it is watched, and gets no short cuts.
 */
public final class Watch {
  public static final int FIELD_NUMBERS = 1 << 12;

  /** The ways in which code reaches outside the project, from the least to the most. */
  public static final int READS_FILES = 1;

  public static final int WRITES_FILES = 2;

  /** It uses a library, or a part of the JDK, whose state is neither known nor reset. */
  public static final int ESCAPES = 3;

  private static final boolean[] USED = new boolean[FIELD_NUMBERS];
  private static Consumer<Class<?>> onInitialized;
  private static Consumer<Class<?>> onFound;
  private static IntConsumer onReach;
  private static ClassLoader projectLoader;

  private Watch() {}

  public static void begin(
      Consumer<Class<?>> initialized, Consumer<Class<?>> found, IntConsumer reach) {
    takeUsed();
    onInitialized = initialized;
    onFound = found;
    onReach = reach;
    projectLoader = Thread.currentThread().getContextClassLoader();
  }

  public static void use(int field) {
    USED[field] = true;
  }

  /** The numbers of the static fields that have been read or set since the last time. */
  public static BitSet takeUsed() {
    BitSet taken = new BitSet();
    for (int field = 0; field < FIELD_NUMBERS; field++) {
      if (USED[field]) {
        USED[field] = false;
        taken.set(field);
      }
    }
    return taken;
  }

  public static void leaveInitializer(Class<?> type) {
    onInitialized.accept(type);
  }

  /** Takes a class that was found by its name. */
  public static void find(Class<?> type) {
    onFound.accept(type);
  }

  public static void reach(int way) {
    onReach.accept(way);
  }

  /**
   * This and the next three take the place of ClassLoader's, since in a warm JVM the system's
   * loader does not have the project.
   */
  public static ClassLoader getSystemClassLoader() {
    reach(READS_FILES);
    return projectLoader;
  }

  public static URL getSystemResource(String name) {
    return getSystemClassLoader().getResource(name);
  }

  public static Enumeration<URL> getSystemResources(String name) throws IOException {
    return getSystemClassLoader().getResources(name);
  }

  public static InputStream getSystemResourceAsStream(String name) {
    return getSystemClassLoader().getResourceAsStream(name);
  }
}
