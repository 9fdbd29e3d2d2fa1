// SPDX-License-Identifier: GPL-3.0-or-later

package faultline;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Base64;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Runs the tests in each "test-classes" folder, and starts a new JVM for the rest whenever one ends
 * early; with "once" it stops there, with an empty reply. With "tentative" it stops and replies
 * "doubtful" when a test runs out of time, or a JVM ends without a word. With "until-timeout" no
 * test runs after one that has timed out. With "no-tests" it runs nothing. The class path is each
 * "own" folder and then each "library".
 *
 * <p>It writes a line to "results" for each test: its name, its outcome, its stack trace and its
 * columns as bits in Base64, between tabs. If the state is watched, the reply has their effects.
 */
final class Supervisor {
  /** How long past a test's time a JVM that can no longer report is given. */
  private static final long GRACE_MILLISECONDS = 25_000;

  /** The keys of the request that the plan of a JVM has too. */
  private static final String PASSED_ON =
      "timeout only skip fork raw soft watch overlay warm own exclude";

  private final Message request;
  private final Instrumentation instrumentation;
  private final Schedule schedule;
  private final Map<String, Integer> runs = new HashMap<>();
  private final Message done = new Message();
  private final Map<List<String>, Child> warmJvms;
  private final EffectsLog effectsLog = new EffectsLog();
  private final Path plan;
  private final Path journal;
  private boolean endedEarly;
  private boolean hasTimedOut;
  private boolean isInDoubt;

  /** Nothing is measured if the instrumentation is null. */
  Supervisor(Message request, Instrumentation instrumentation, Map<List<String>, Child> warmJvms)
      throws IOException {
    this.request = request;
    this.warmJvms = warmJvms;
    this.instrumentation = instrumentation;
    schedule = new Schedule(request);
    plan = Paths.get(request.get("results") + ".plan");
    journal = Paths.get(request.get("results") + ".journal");
  }

  Message run() throws IOException, InterruptedException {
    try (Writer results = Files.newBufferedWriter(Paths.get(request.get("results")), UTF_8)) {
      while (!schedule.isDone() && !request.has("no-tests")) {
        String ending = runJvm();
        if (!readJournal(results, ending)) {
          return new Message().add("failure", "The JVM for the tests did not start.");
        }
        if (isInDoubt && request.has("tentative")) {
          return new Message().add("doubtful", true);
        }
        if (endedEarly && request.has("once")) {
          return new Message();
        }
        if (hasTimedOut && request.has("until-timeout")) {
          break;
        }
      }
    }

    Message reply = new Message();
    effectsLog.addTo(reply);
    if (request.has("sum-up")) {
      instrumentation.sumUp(request, reply);
    }
    return reply;
  }

  /** Returns the outcome of a test that the JVM had no time to report. */
  private String runJvm() throws IOException, InterruptedException {
    Message orders = new Message();
    schedule.addTo(orders);
    orders.addAll("done", done.all("test")).addAll("done-in", done.all("turn"));
    for (String key : PASSED_ON.split(" ")) {
      orders.addAll(key, request.all(key));
    }
    if (instrumentation != null) {
      instrumentation.describeProbes(orders);
    }
    try (Writer out = Files.newBufferedWriter(plan, UTF_8)) {
      orders.write(out);
    }
    Files.write(journal, new byte[0]);

    Child jvm = startJvm();
    long patience = Long.parseLong(request.get("timeout")) * 1000 + GRACE_MILLISECONDS;
    String ending = "crash";
    for (long size = 0; !jvm.isDoneWithin(patience); size = Files.size(journal)) {
      if (Files.size(journal) == size) {
        ending = "timeout";
        jvm.kill();
      }
    }
    jvm.settle();
    return ending;
  }

  private Child startJvm() throws IOException {
    boolean warm = request.has("warm");
    List<String> classPath = new ArrayList<>(warm ? Collections.emptyList() : request.all("own"));
    classPath.addAll(request.all("library"));

    List<String> command = new ArrayList<>(request.all("word"));
    command.add("-cp");
    command.add(String.join(File.pathSeparator, classPath));
    command.add((warm ? WarmMain.class : TestMain.class).getName());
    command.add(plan.toString());
    command.add(journal.toString());
    if (!warm) {
      return new Child(request, command);
    }

    if (!warmJvms.containsKey(command) || !warmJvms.get(command).order()) {
      warmJvms.put(command, new Child(request, command));
      warmJvms.get(command).order();
    }
    return warmJvms.get(command);
  }

  /** Returns false if the JVM never came to a class. */
  private boolean readJournal(Writer results, String ending) throws IOException {
    String testClass = null;
    String open = null;
    boolean started = false;

    try (BufferedReader in = Files.newBufferedReader(journal, UTF_8)) {
      for (Message entry = readEntry(in); entry != null; entry = readEntry(in)) {
        if (entry.has("class")) {
          testClass = entry.get("class");
          open = Recorder.nameOfSetUp(testClass);
          started = true;
        } else if (entry.has("start")) {
          open = entry.get("start");
        } else if (entry.has("outcome")) {
          String test = entry.get("test");
          write(results, entry, testClass);
          open = entry.has("last") ? null : Recorder.nameOfSetUp(testClass);
          if (entry.has("last") && test.equals(Recorder.nameOfSetUp(testClass))) {
            schedule.finish(testClass);
          }
        } else {
          if (entry.has("ties")) {
            effectsLog.addTearDown(testClass, entry, toColumns(entry.get("aside")));
          }
          schedule.finish(testClass);
          open = null;
        }
      }
    }

    if (open != null) {
      Message lost = new Message().add("test", open).add("outcome", ending).add("last", true);
      lost.add("trace", "The JVM ended abruptly, so the coverage is lost.");
      write(results, lost.add("hits", ""), testClass);
      isInDoubt = true;
      if (open.equals(Recorder.nameOfSetUp(testClass))) {
        schedule.finish(testClass);
      }
    }
    return started;
  }

  /** A JVM that dies can leave half an entry. */
  private static Message readEntry(BufferedReader in) throws IOException {
    try {
      return Message.read(in);
    } catch (IndexOutOfBoundsException | CharacterCodingException cutOff) {
      return null;
    }
  }

  private void write(Writer results, Message entry, String testClass) throws IOException {
    String test = entry.get("test");
    done.add("test", test).add("turn", testClass);
    int run = runs.merge(test, 1, Integer::sum);
    endedEarly |= entry.has("last");
    hasTimedOut |= entry.get("outcome").equals("timeout");
    isInDoubt |= entry.get("outcome").equals("timeout") && !entry.has("stopped");

    results.write(Message.escape(run > 1 ? test + "[" + run + "]" : test) + '\t');
    results.write(entry.get("outcome") + '\t' + Message.escape(entry.get("trace")) + '\t');
    results.write(Message.encode(toColumns(entry.get("hits"))) + '\n');
    if (entry.has("ties")) {
      effectsLog.add(testClass, entry, toColumns(entry.get("aside")));
    }
  }

  private BitSet toColumns(String hits) throws IOException {
    BitSet probes = BitSet.valueOf(Base64.getDecoder().decode(hits));
    return instrumentation != null ? instrumentation.toColumns(probes) : probes;
  }
}
