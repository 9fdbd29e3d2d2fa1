// SPDX-License-Identifier: GPL-3.0-or-later

package faultline;

import java.io.File;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TimeZone;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Finds out what ties a test to the others in its JVM, and adds that to its entry in the journal.
 *
 * <p>"state" is a digest of how far the project's static fields and the JVM's settings have moved.
 * Each "initialized" is a class with the digest of what its initialiser made. "aside" has the
 * probes that were hit in initialisers or outside any test. "ties" has these letters:
 *
 * <ul>
 *   <li>c: it changed the state, or ended its JVM
 *   <li>h: it used state that the digest does not show
 *   <li>s: the tests of its class can share objects
 *   <li>r, w or e: it read files, wrote files, or escaped, as Watch has it
 * </ul>
 */
final class Effects {
  private final String overlay;
  private final Map<Class<?>, Boolean> watched = new ConcurrentHashMap<>();
  private final boolean isWarm;
  private final StaticState statics = new StaticState(this::isWatched);
  private final List<Object> installed = listInstalled();
  private final ThreadGroup threads = Thread.currentThread().getThreadGroup();
  private final int ownThreads = threads.activeCount();

  /** This comes first, since the first look at the time zone sets a property. */
  private final long usualDefaults = digestDefaults();

  private final long usualProperties = digestProperties();
  private final List<String> initialized = Collections.synchronizedList(new ArrayList<>());
  private final BitSet aside = new BitSet();
  private long state;
  private long changedProperties;
  private boolean hadLeftovers;
  private volatile int reach;

  Effects(Message orders) {
    overlay = orders.get("overlay");
    isWarm = orders.has("warm");
    Watch.begin(this::noteInitialized, this::noteFound, this::noteReach);
  }

  private boolean isWatched(Class<?> type) {
    return watched.computeIfAbsent(
        type, unused -> new File(overlay, type.getName().replace('.', '/') + ".class").exists());
  }

  private void noteInitialized(Class<?> type) {
    initialized.add(type.getName().replace(' ', '_') + '=' + statics.add(type));
  }

  private void noteFound(Class<?> type) {
    if (type != null && !isWatched(type) && !type.getName().startsWith("java.")) {
      noteReach(Watch.ESCAPES);
    }
  }

  private void noteReach(int way) {
    if (isWarm && way == Watch.ESCAPES) {
      Runtime.getRuntime().halt(0);
    }
    reach = Math.max(reach, way);
  }

  void setAside(BitSet probes) {
    aside.or(probes);
  }

  /** The objects that a test can install for the whole JVM to call. */
  @SuppressWarnings("removal")
  private static List<Object> listInstalled() {
    return Arrays.asList(
        System.in,
        System.out,
        System.err,
        System.getSecurityManager(),
        Thread.getDefaultUncaughtExceptionHandler());
  }

  private static long digestDefaults() {
    TimeZone zone = TimeZone.getDefault();
    List<Object> defaults = new ArrayList<>(Arrays.asList(zone.getID(), zone.getRawOffset()));
    defaults.add(Locale.getDefault());
    for (Locale.Category category : Locale.Category.values()) {
      defaults.add(Locale.getDefault(category));
    }
    return StaticState.digestText(defaults.toString());
  }

  private static long digestProperties() {
    long digest = 0;
    for (String key : System.getProperties().stringPropertyNames()) {
      digest += StaticState.digestText(key + '=' + System.getProperty(key));
    }
    return digest;
  }

  /** Describes what has happened since the last time. The last test leaves the next no state. */
  void addTo(Message entry, boolean isLast, boolean sharesObjects) {
    // What a thread does, or an installed object holds, is beyond any digest.
    boolean hasLeftovers = threads.activeCount() > ownThreads || !installed.equals(listInstalled());
    long before = state;
    if (reach == Watch.ESCAPES) {
      changedProperties = digestProperties() - usualProperties;
    }
    if (!isLast) {
      long settings = digestDefaults() - usualDefaults + changedProperties;
      state = statics.digest() + settings + (hasLeftovers ? 1 : 0);
    }

    boolean usesHidden = statics.hidesAny(Watch.takeUsed()) || hasLeftovers || hadLeftovers;
    String ties =
        (isLast || state != before ? "c" : "")
            + (usesHidden ? "h" : "")
            + (sharesObjects ? "s" : "")
            + (reach > 0 ? "rwe".substring(reach - 1, reach) : "");
    aside.or(Probes.takeLoaded());
    entry.add("state", state).add("ties", ties).add("aside", Message.encode(aside));
    entry.addAll("initialized", new ArrayList<>(initialized));

    hadLeftovers = hasLeftovers;
    reach = 0;
    aside.clear();
    initialized.clear();
  }
}
