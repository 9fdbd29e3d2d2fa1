// SPDX-License-Identifier: GPL-3.0-or-later

package faultline;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Keeps the journal of a JVM that runs tests. It ends the JVM when a test hangs, or leaves it in a
 * state that would spoil the next test's result. After a test that Loops has stopped it only closes
 * the journal, and records nothing more.
 */
final class Recorder {
  private static final int MOST_TRACE_LINES = 100;
  private static final int MOST_TRACE_CHARACTERS = 20_000;
  private static final long START_NANOSECONDS = 10_000_000_000L;
  private static final long MILLISECONDS_BETWEEN_LOOKS = 100;
  private static final long SETTLING_MILLISECONDS = 20;
  private static final Pattern MACHINERY =
      Pattern.compile(
          "\\s+at ([\\w.@/]+/)??(faultline|org\\.junit|junit|org\\.testng|sun\\.reflect"
              + "|jdk\\.internal\\.reflect|java\\.lang\\.reflect)\\..*|\\s+\\.\\.\\. \\d+ more");

  /** Given up when memory runs out, so that there is some left to report that with. */
  private static byte[] reserve = new byte[4 << 20];

  private static volatile Recorder current;

  private final Writer journal;
  private final Set<String> done;
  private final Set<String> doneHere = new HashSet<>();
  private final Map<String, List<String>> turnsOfMethods = new HashMap<>();
  private final Set<String> only;
  private final Set<String> skipped;
  private final Set<String> softened;

  /** Null unless the state is watched. */
  private final Effects effects;

  /** Null unless the JVM is a warm one. */
  private final Deadlock deadlock;

  private final long timeoutNanoseconds;
  private final boolean countsSetUp;
  private final Thread runner = Thread.currentThread();

  private String testClass;
  private volatile String test;
  private String outcome;
  private String trace;
  private boolean spoiled;
  private boolean sharesObjects;
  private boolean hasStartedTest;
  private int threadsBefore;
  private BitSet shared = new BitSet();
  private BitSet carried = new BitSet();
  private final BitSet sharedByRuns = new BitSet();
  private volatile long since = System.nanoTime();

  Recorder(Message orders, String path) throws IOException {
    // The file is empty. If it were truncated, ext4 would write it to the disk when it is closed.
    journal = new BufferedWriter(new OutputStreamWriter(new FileOutputStream(path, true), UTF_8));
    done = new HashSet<>(orders.all("done"));
    for (int i = 0; i < orders.all("done").size(); i++) {
      noteTurn(orders.all("done").get(i), orders.all("done-in").get(i));
    }
    only = new HashSet<>(orders.all("only"));
    skipped = new HashSet<>(orders.all("skip"));
    softened = new HashSet<>(orders.all("soft"));
    timeoutNanoseconds = Long.parseLong(orders.get("timeout")) * 1_000_000_000;
    countsSetUp = !orders.has("raw");
    effects = orders.all("watch").contains("state") ? new Effects(orders) : null;
    deadlock = orders.has("warm") ? new Deadlock() : null;
    int ownThreads = Thread.activeCount();
    // JUnit runs a test that has a time limit on a thread of its own, and waits for that.
    Loops.begin(
        () ->
            runner.getThreadGroup().activeCount()
                <= ownThreads + (Thread.currentThread() == runner ? 0 : 1));
    current = this;
  }

  /** What fails outside any test is put down to a test of this name, as JUnit does. */
  static String nameOfSetUp(String testClass) {
    return testClass + "#initializationError";
  }

  /** Watches for a test that takes too long or calls System.exit(). */
  static void guard() {
    guard(MILLISECONDS_BETWEEN_LOOKS);
  }

  static void guard(long millisecondsBetweenLooks) {
    Thread hook = new Thread(() -> abandonIf(any -> true, "crash", "The test ended its JVM."));
    Runtime.getRuntime().addShutdownHook(hook);

    Thread watchdog =
        new Thread(
            () -> {
              while (true) {
                pause(millisecondsBetweenLooks);
                Recorder recorder = current;
                if (recorder != null && recorder.deadlock != null) {
                  recorder.deadlock.look();
                }
                abandonIf(Recorder::isOverdue, "timeout", "The test took too long.");
              }
            });
    watchdog.setDaemon(true);
    watchdog.start();
  }

  private static void abandonIf(Predicate<Recorder> condition, String ending, String reason) {
    Recorder recorder = current;
    if (recorder != null && condition.test(recorder)) {
      recorder.abandon(ending, reason);
    }
  }

  /** JUnit's own start must not be taken for a test that hangs. */
  private boolean isOverdue() {
    return System.nanoTime() - since >= timeoutNanoseconds + (test == null ? START_NANOSECONDS : 0);
  }

  private static void pause(long milliseconds) {
    try {
      Thread.sleep(milliseconds);
    } catch (InterruptedException ignored) {
      // A test may interrupt any thread that it finds.
    }
  }

  private synchronized void abandon(String ending, String reason) {
    reserve = null;
    StringBuilder where = new StringBuilder(test != null ? reason : "The class was given up.");
    for (StackTraceElement frame : runner.getStackTrace()) {
      where.append("\n\tat ").append(frame);
    }

    test = test != null ? test : nameOfSetUp(testClass);
    outcome = ending;
    trace = tidy(where.toString());
    spoiled = true;
    finish();
  }

  /** Whether a test is still to be run. A method's name stands for all its parameters. */
  boolean wants(String name) {
    String method = cutAt('[', name);
    String owner = cutAt('#', method);
    return !isClosed()
        && !done.contains(name)
        && !skipped.contains(method)
        && !skipped.contains(owner)
        && !skipped.contains(testClass)
        && (only.isEmpty()
            || only.contains(method)
            || only.contains(owner)
            || only.contains(testClass));
  }

  private static String cutAt(char end, String name) {
    return name.indexOf(end) >= 0 ? name.substring(0, name.indexOf(end)) : name;
  }

  private void noteTurn(String name, String turn) {
    turnsOfMethods.computeIfAbsent(cutAt('[', name), unused -> new ArrayList<>()).add(turn);
  }

  /** The classes in whose turns this test's method has run, in this JVM or an earlier one. */
  List<String> listTurnsThatRan(String name) {
    return turnsOfMethods.getOrDefault(cutAt('[', name), Collections.emptyList());
  }

  boolean isDone(String name) {
    return done.contains(name) || doneHere.contains(name);
  }

  boolean isClosed() {
    return current != this;
  }

  synchronized void close() {
    current = null;
    try {
      journal.close();
    } catch (IOException ignored) {
      // Each entry was flushed when it was written.
    }
  }

  synchronized void startClass(String name) {
    testClass = name;
    shared = new BitSet();
    carried = new BitSet();
    sharesObjects = false;
    hasStartedTest = false;
    Probes.take();
    Loops.startTest();
    write(new Message().add("class", name));
  }

  synchronized void finishClass() {
    Message entry = new Message().add("finished", testClass);
    if (effects != null && !isClosed()) {
      effects.setAside(Probes.take());
      effects.setAside(hasStartedTest ? new BitSet() : shared);
      effects.addTo(entry, false, false);
    }
    write(entry);
  }

  /** Says that one test of this class can leave the next an object that is in no static field. */
  synchronized void shareObjects() {
    sharesObjects = true;
  }

  /** Counts what has run since the last test for none. */
  synchronized void discardHits() {
    BitSet hits = Probes.take();
    if (effects != null) {
      effects.setAside(hits);
    }
  }

  /** Counts it for each of the class's tests from now on. */
  synchronized void shareSetUp() {
    shared.or(Probes.take());
  }

  /** Counts it for each run of the parameterised test that is starting. */
  synchronized void shareAmongRuns() {
    sharedByRuns.or(Probes.take());
  }

  synchronized void finishRuns() {
    sharedByRuns.clear();
  }

  /** Raw coverage is, as is usual, only what runs between a test's start and its end. */
  synchronized void start(String name) {
    if (!countsSetUp) {
      Probes.take();
      shared.clear();
      sharedByRuns.clear();
      carried.clear();
    }
    if (effects != null && !hasStartedTest) {
      // A set-up that counts only for the first test is there for all.
      carried.or(Probes.take());
      sharesObjects |= !carried.isEmpty();
    }
    if (deadlock != null) {
      deadlock.startTest();
    }
    hasStartedTest = true;
    Loops.startTest();
    test = name;
    outcome = "pass";
    trace = "";
    threadsBefore = Thread.activeCount();
    Soft.begin(softened.contains(name));
    write(new Message().add("start", name));
  }

  synchronized boolean isInTest() {
    return test != null;
  }

  synchronized void skip() {
    outcome = outcome.equals("pass") ? "skip" : outcome;
  }

  /** Outside a test, this is a failure of the class's set-up or tear-down. */
  synchronized void fail(Throwable cause) {
    boolean outside = test == null;
    if (outside && !wants(nameOfSetUp(testClass)) && only.isEmpty()) {
      return;
    }
    if (outside) {
      start(nameOfSetUp(testClass));
    }

    if (cause instanceof OutOfMemoryError && reserve != null) {
      reserve = null;
      spoiled = true;
    }
    if (!outcome.equals("fail")) {
      outcome = "fail";
      // An exception's own methods may be measured code, which the test did not run.
      BitSet own = Probes.take();
      carried.or(Probes.isCut() ? new BitSet() : own);
      trace = describe(Soft.getFirstFailure() != null ? Soft.getFirstFailure() : cause);
      Probes.take();
    }

    if (outside) {
      finish();
    }
  }

  synchronized void finish() {
    if (Soft.getFirstFailure() != null && !spoiled) {
      fail(Soft.getFirstFailure());
    }
    Soft.begin(false);
    outcome = Loops.hasStopped() ? "timeout" : outcome;

    BitSet hits = Probes.take();
    Thread.interrupted();
    if (!spoiled && Thread.activeCount() > threadsBefore) {
      pause(SETTLING_MILLISECONDS);
      BitSet later = Probes.take();
      spoiled = !later.isEmpty() || outcome.equals("fail");
      hits.or(later);
    }

    if (Probes.isCut() && !outcome.equals("pass")) {
      hits.clear();
    }
    hits.or(Probes.isCut() ? Probes.takeBeforeCut() : hits);
    hits.or(shared);
    hits.or(sharedByRuns);
    hits.or(carried);
    carried.clear();
    writeResult(hits);
    doneHere.add(test);
    noteTurn(test, testClass);
    test = null;
    if (spoiled) {
      Runtime.getRuntime().halt(0);
    }
    if (Loops.hasStopped()) {
      close();
    }
  }

  private void writeResult(BitSet hits) {
    boolean last = spoiled || Loops.hasStopped();
    Message entry = new Message().add("test", test).add("outcome", outcome).add("trace", trace);
    entry.add("hits", Message.encode(hits));
    if (Loops.hasStopped()) {
      entry.add("stopped", true);
    }
    if (effects != null) {
      effects.addTo(entry, last, sharesObjects);
    }
    write(last ? entry.add("last", true) : entry);
  }

  private void write(Message entry) {
    if (isClosed()) {
      return;
    }
    since = System.nanoTime();
    try {
      entry.write(journal);
    } catch (IOException e) {
      e.printStackTrace();
      Runtime.getRuntime().halt(1);
    }
  }

  private static String describe(Throwable cause) {
    StringWriter text = new StringWriter();
    try {
      cause.printStackTrace(new PrintWriter(text));
    } catch (RuntimeException | StackOverflowError unprintable) {
      return cause.getClass().getName();
    }
    return tidy(text.toString());
  }

  /** Leaves out the frames of JUnit, of reflection and of this runner. */
  private static String tidy(String trace) {
    StringBuilder kept = new StringBuilder();
    int count = 0;
    for (String line : trace.split("\n")) {
      if (!MACHINERY.matcher(line).matches() && count++ < MOST_TRACE_LINES) {
        kept.append(line, 0, Math.min(line.length(), MOST_TRACE_CHARACTERS)).append('\n');
      }
    }
    return kept.toString().trim();
  }
}
