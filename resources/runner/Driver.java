// SPDX-License-Identifier: GPL-3.0-or-later

package faultline;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/**
 * Compiles, instruments and runs tests at Faultline's request. It serves one version after another,
 * so that the compiler stays warm, and never runs a project's code in its own JVM.
 */
public final class Driver {
  private final Map<List<String>, Child> warmJvms = new HashMap<>();
  private final MutantBatch mutants = new MutantBatch();
  private Instrumentation instrumentation;

  private Driver() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    BlockingQueue<Message> requests = new LinkedBlockingQueue<>();
    Writer out = new BufferedWriter(new OutputStreamWriter(System.out, UTF_8));
    System.setOut(System.err);

    Thread listener = new Thread(() -> listen(requests));
    listener.setDaemon(true);
    listener.start();

    for (Driver driver = new Driver(); ; ) {
      Message reply = driver.answer(requests.take());
      out.write("\nreply\n");
      reply.write(out);
    }
  }

  /** The input ends when Faultline does, even by kill -9. This process group then ends with it. */
  private static void listen(BlockingQueue<Message> requests) {
    try {
      BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
      for (Message request = Message.read(in); request != null; request = Message.read(in)) {
        requests.add(request);
      }
      new ProcessBuilder("sh", "-c", "kill -KILL 0").start().waitFor();
    } catch (IOException | InterruptedException e) {
      e.printStackTrace();
    }
    Runtime.getRuntime().halt(1);
  }

  private Message answer(Message request) {
    try {
      switch (request.get("do")) {
        case "compile":
          return new Compilation(request).run();
        case "ant":
          return (Message)
              Class.forName("faultline.AntBuild")
                  .getDeclaredMethod("run", Message.class)
                  .invoke(null, request);
        case "module-options":
          return Modules.writeOptions(request);
        case "mutate":
          return Mutation.run(request);
        case "compile-mutant":
          return mutants.compile(request);
        case "soften":
          return Softening.run(request);
        case "cut":
          return Cutters.run(request);
        case "watch":
          return Watchers.makeOverlay(request);
        case "instrument":
          instrumentation = request.has("jacoco") ? new JacocoProbes() : new LineProbes();
          return instrumentation.run(request);
        default:
          Instrumentation probes = request.has("measure") ? instrumentation : null;
          return new Supervisor(request, probes, warmJvms).run();
      }
    } catch (IOException
        | InterruptedException
        | ReflectiveOperationException
        | RuntimeException
        | LinkageError e) {
      return new Message().add("error", e.getCause() != null ? e + ": " + e.getCause() : e);
    }
  }
}
