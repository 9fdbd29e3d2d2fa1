// SPDX-License-Identifier: GPL-3.0-or-later

package faultline;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Gathers what Effects has written into the journals of a run. The reply has one "effects" for each
 * test, with spaces between its state, its ties, its class if that runs only as a whole, its
 * columns that were set aside, and each class that it initialised.
 *
 * <p>What a class does after its tests counts for the last of them. If it has none, the reply is
 * "indivisible": no choice of tests is known to do the same.
 */
final class EffectsLog {
  private final List<Test> tests = new ArrayList<>();
  private final Set<String> wholeClasses = new HashSet<>();
  private boolean isIndivisible;

  private static final class Test {
    final String turn;
    final BitSet aside = new BitSet();
    final List<String> initialized = new ArrayList<>();
    String state;
    String ties = "";

    Test(String turn) {
      this.turn = turn;
    }

    void take(Message entry, BitSet columns) {
      state = entry.get("state");
      ties += entry.get("ties");
      aside.or(columns);
      initialized.addAll(entry.all("initialized"));
    }
  }

  void add(String turn, Message entry, BitSet aside) {
    Test test = new Test(turn);
    test.take(entry, aside);
    tests.add(test);
    if (test.ties.contains("s")) {
      wholeClasses.add(turn);
    }
  }

  void addTearDown(String turn, Message entry, BitSet aside) {
    Test last = tests.isEmpty() ? null : tests.get(tests.size() - 1);
    boolean hasEffects =
        entry.get("ties").matches(".*[cwe].*") || !aside.isEmpty() || entry.has("initialized");
    if (last == null || !last.turn.equals(turn)) {
      isIndivisible |= hasEffects;
    } else if (hasEffects || !entry.get("ties").isEmpty()) {
      last.take(entry, aside);
      wholeClasses.add(turn);
    }
  }

  void addTo(Message reply) {
    for (Test test : tests) {
      List<String> words = new ArrayList<>();
      words.add(test.state);
      words.add(test.ties);
      words.add(wholeClasses.contains(test.turn) ? test.turn.replace(' ', '_') : "");
      words.add(Message.encode(test.aside));
      words.addAll(test.initialized);
      reply.add("effects", String.join(" ", words));
    }
    if (isIndivisible) {
      reply.add("indivisible", true);
    }
  }
}
