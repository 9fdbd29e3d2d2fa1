// SPDX-License-Identifier: GPL-3.0-or-later

package faultline;

import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import junit.framework.TestCase;

/**
 * The run of one class. It decides which of the tests in the class's suite are run now, and names
 * them so that each has the same name in every JVM.
 */
final class Turn {
  final Class<?> type;

  private final Message orders;
  private final Recorder recorder;
  private final Map<String, Integer> occurrences = new HashMap<>();

  Turn(Class<?> type, Message orders, Recorder recorder) {
    this.type = type;
    this.orders = orders;
    this.recorder = recorder;
  }

  /** Whether the class runs only because its suite may hold one of the tests that are asked for. */
  boolean isSearched() {
    return orders.all("searched").contains(type.getName());
  }

  /**
   * Returns the name of the suite's next test, or null if it is not to be run. A test that only a
   * suite can make has that suite's class in brackets, and a name that comes again has a number.
   */
  String claim(String className, String method) {
    String name = className + '#' + method;
    if (!(className + '$').startsWith(type.getName() + '$')) {
      name = nameGuest(className, method);
    } else if (hasRunElsewhere(name) && canRunAlone(className, method)) {
      // An earlier suite has gathered this nested class.
      name = null;
    }
    if (name == null) {
      return null;
    }

    int occurrence = occurrences.merge(name, 1, Integer::sum);
    name = occurrence > 1 ? name + '[' + occurrence + ']' : name;
    return recorder.wants(name) ? name : null;
  }

  /** For a test of another class. Returns null if another turn is to run it. */
  private String nameGuest(String className, String method) {
    String name = className + '#' + method;
    if (canRunAlone(className, method)) {
      boolean hasTurn = orders.all("turn").contains(className);
      boolean isExcluded =
          orders.excludes(className) || orders.excludes(className.replaceFirst("\\$.*", ""));
      return hasTurn || isExcluded || hasRunElsewhere(name) ? null : name;
    }

    boolean gathers = orders.all("gatherer").contains(type.getName());
    return gathers && hasRunElsewhere(name) ? null : name + '[' + type.getName() + ']';
  }

  private boolean hasRunElsewhere(String name) {
    List<String> turns = recorder.listTurnsThatRan(name);
    return turns.stream().anyMatch(turn -> !turn.equals(type.getName()));
  }

  /** Whether JUnit makes this test when it is given its class. */
  private boolean canRunAlone(String className, String method) {
    Class<?> owner;
    try {
      owner = Class.forName(className, false, type.getClassLoader());
    } catch (ClassNotFoundException | LinkageError madeUpName) {
      return false;
    }
    if (!TestCase.class.isAssignableFrom(owner) || JUnit3.findSuiteMethod(owner) != null) {
      return true;
    }

    boolean isConstructible = false;
    for (Constructor<?> constructor : owner.getConstructors()) {
      Class<?>[] types = constructor.getParameterTypes();
      isConstructible |= types.length == 0 || (types.length == 1 && types[0] == String.class);
    }
    return TestMain.isAnnotated(owner, TestMain.RUN_WITH)
        || (isConstructible
            && Modifier.isPublic(owner.getModifiers())
            && String.valueOf(method).startsWith("test"));
  }
}
