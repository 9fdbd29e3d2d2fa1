// SPDX-License-Identifier: GPL-3.0-or-later

package faultline;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.ObjIntConsumer;
import org.jacoco.core.analysis.Analyzer;
import org.jacoco.core.analysis.IClassCoverage;
import org.jacoco.core.analysis.ICounter;
import org.jacoco.core.analysis.IMethodCoverage;
import org.jacoco.core.data.ExecutionDataStore;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;

/**
 * Copies the classes of each "classes" folder to "output", with probes. The columns of the spectrum
 * are the lines of each method that JaCoCo holds to be executable. The reply has each as a
 * "column": its file, class, method and line, between spaces. Any "source" narrows it to that file.
 * A method that has no room for a probe has no columns, and is in the reply as "unmeasured".
 */
abstract class Instrumentation {
  static final String PROBES = "faultline/Probes";

  private int columnCount;

  /** The first column of each line of Kotlin, by its file and its number with a space between. */
  private final Map<String, Integer> kotlinColumns = new HashMap<>();

  private final List<Subject> kotlinSubjects = new ArrayList<>();

  /** One class, and the number of each of its columns. */
  static final class Subject {
    final byte[] bytes;
    final IClassCoverage coverage;
    final Map<String, Integer> columns = new HashMap<>();
    final SizeLimit limit = new SizeLimit();
    final InlinedCode inlined;

    Subject(byte[] bytes, IClassCoverage coverage) {
      this.bytes = bytes;
      this.coverage = coverage;
      ClassNode header = new ClassNode();
      ClassFormat.open(bytes).accept(header, ClassReader.SKIP_CODE);
      inlined = new InlinedCode(header);
    }

    boolean isMeasured(String method, String descriptor) {
      return limit.detailOf(method, descriptor).linesPerProbe > 0;
    }

    Integer column(String method, String descriptor, int line) {
      return columns.get(method + descriptor + line);
    }
  }

  /** Returns the class with probes in it. If that is too large, it throws and keeps nothing. */
  abstract byte[] instrument(Subject subject) throws IOException;

  /** Adds the size of each "array" of probes, and any "usable" classes, to a JVM's plan. */
  abstract void describeProbes(Message plan);

  abstract BitSet toColumns(BitSet probes) throws IOException;

  /** Adds what it knows of all the tests together to the reply of their run. */
  void sumUp(Message request, Message reply) throws IOException {}

  Message run(Message request) throws IOException {
    Message reply = new Message();
    for (String folder : request.all("classes")) {
      for (Path file : ClassFiles.list(folder)) {
        String name = ClassFiles.nameOf(folder, file);
        Path target = Paths.get(request.get("output"), name.replace('.', '/') + ".class");
        if (request.admits(name.replaceFirst("\\$.*", "")) && !Files.exists(target)) {
          add(Files.readAllBytes(file), target, request, reply);
        }
      }
    }
    addInlinedLambdas(reply);
    return reply;
  }

  /** Returns the column of a line that InlinedCode has named, or null if it is not measured. */
  Integer columnOfOrigin(String origin) {
    return kotlinColumns.get(origin);
  }

  /** A lambda that is inlined into another function's object has no code but that copy. */
  private void addInlinedLambdas(Message reply) {
    Set<String> files = new HashSet<>();
    kotlinColumns.keySet().forEach(origin -> files.add(origin.split(" ")[0]));
    for (Subject subject : kotlinSubjects) {
      forEachLine(
          subject.coverage,
          false,
          (method, line) -> {
            String origin = subject.inlined.originOf(line);
            String[] place = origin != null ? origin.split(" ") : null;
            if (place != null && files.contains(place[0]) && !kotlinColumns.containsKey(origin)) {
              kotlinColumns.put(origin, columnCount++);
              reply.add("column", describe(place[0], subject.coverage, method) + ' ' + place[1]);
            }
          });
    }
  }

  private void add(byte[] bytes, Path target, Message request, Message reply) throws IOException {
    IClassCoverage coverage = analyze(bytes, new ExecutionDataStore());
    if (coverage == null
        || coverage.getSourceFileName() == null
        || (request.has("source") && !request.all("source").contains(fileOf(coverage)))) {
      return;
    }

    Subject subject = new Subject(bytes, coverage);
    List<String> names = new ArrayList<>();
    SizeLimit.Rewriting rewriting =
        () -> {
          numberColumns(subject, names);
          return instrument(subject);
        };
    String className = coverage.getName().replace('/', '.');
    try {
      ClassFiles.write(target, subject.limit.fit(rewriting));
    } catch (ClassTooLargeException noRoomForConstants) {
      reply.add("unmeasured", className);
      return;
    }

    if (coverage.getSourceFileName().endsWith(".kt")) {
      kotlinSubjects.add(subject);
      for (int i = 0; i < names.size(); i++) {
        kotlinColumns.putIfAbsent(names.get(i).replaceFirst(" .* ", " "), columnCount + i);
      }
    }
    columnCount += names.size();
    reply.addAll("column", names);
    for (IMethodCoverage method : coverage.getMethods()) {
      if (!subject.isMeasured(method.getName(), method.getDesc())) {
        reply.add("unmeasured", className + '#' + signatureOf(coverage, method));
      }
    }
  }

  private void numberColumns(Subject subject, List<String> names) {
    subject.columns.clear();
    names.clear();
    forEachLine(
        subject.coverage,
        false,
        (method, line) -> {
          if (subject.isMeasured(method.getName(), method.getDesc())
              && subject.inlined.originOf(line) == null) {
            String key = method.getName() + method.getDesc() + line;
            subject.columns.put(key, columnCount + names.size());
            names.add(describe(fileOf(subject.coverage), subject.coverage, method) + ' ' + line);
          }
        });
  }

  /** Returns null for a class that a compiler made up. */
  static IClassCoverage analyze(byte[] bytes, ExecutionDataStore data) throws IOException {
    IClassCoverage[] result = {null};
    new Analyzer(data, coverage -> result[0] = coverage)
        .analyzeClass(ClassFormat.disguiseForJacoco(bytes), "a compiled class");
    return result[0];
  }

  static void forEachLine(
      IClassCoverage coverage, boolean coveredOnly, ObjIntConsumer<IMethodCoverage> action) {
    for (IMethodCoverage method : coverage.getMethods()) {
      for (int line = Math.max(method.getFirstLine(), 1); line <= method.getLastLine(); line++) {
        ICounter instructions = method.getLine(line).getInstructionCounter();
        if ((coveredOnly ? instructions.getCoveredCount() : instructions.getTotalCount()) > 0) {
          action.accept(method, line);
        }
      }
    }
  }

  static String fileOf(IClassCoverage coverage) {
    String folder = coverage.getName().substring(0, coverage.getName().lastIndexOf('/') + 1);
    return (folder + coverage.getSourceFileName()).replace(' ', '_');
  }

  /** Methods are named as GZoltar names them. */
  private static String signatureOf(IClassCoverage coverage, IMethodCoverage method) {
    String simpleName = coverage.getName().substring(coverage.getName().lastIndexOf('/') + 1);
    String name = method.getName().equals("<init>") ? simpleName : method.getName();
    StringJoiner signature = new StringJoiner(",", name + "(", ")");
    for (Type type : Type.getArgumentTypes(method.getDesc())) {
      signature.add(type.getClassName());
    }
    return signature.toString();
  }

  private static String describe(String file, IClassCoverage coverage, IMethodCoverage method) {
    return String.join(
        " ",
        file,
        coverage.getName().replace('/', '.').replace(' ', '_'),
        signatureOf(coverage, method).replace(' ', '_'));
  }
}
