// SPDX-License-Identifier: GPL-3.0-or-later

package faultline;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jacoco.core.analysis.IClassCoverage;
import org.jacoco.core.data.ExecutionData;
import org.jacoco.core.data.ExecutionDataStore;
import org.jacoco.core.instr.Instrumenter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * JaCoCo's own probes and its own reading of them. What a set of probes covers is the union of what
 * each does, so each probe is analysed once, and not each class once for every test.
 */
final class JacocoProbes extends Instrumentation {
  private final List<Integer> sizes = new ArrayList<>();
  private final TreeMap<Integer, Integer> arrayAtProbe = new TreeMap<>();
  private final List<Subject> subjects = new ArrayList<>();
  private final List<byte[]> measuredBytes = new ArrayList<>();
  private final List<Long> ids = new ArrayList<>();
  private final Map<Integer, BitSet> columnsOfProbe = new HashMap<>();
  private int probeCount;

  @Override
  byte[] instrument(Subject subject) throws IOException {
    int[] size = {0};
    Instrumenter instrumenter =
        new Instrumenter(
            (id, name, count, method) -> {
              size[0] = count;
              return fetchArray(method);
            });

    List<MethodNode> unmeasured = new ArrayList<>();
    byte[] measured = withoutUnmeasured(subject, unmeasured);
    byte[] bytes;
    try {
      byte[] disguised = ClassFormat.disguiseForJacoco(measured);
      bytes = ClassFormat.restore(instrumenter.instrument(disguised, "a compiled class"), measured);
    } catch (IOException e) {
      if (e.getCause() instanceof IndexOutOfBoundsException) {
        throw (IndexOutOfBoundsException) e.getCause();
      }
      throw e;
    }
    if (!unmeasured.isEmpty()) {
      bytes = Bytecode.edit(bytes, type -> putBack(unmeasured, type));
    }

    measuredBytes.add(measured);
    IClassCoverage coverage =
        unmeasured.isEmpty() ? subject.coverage : analyze(measured, new ExecutionDataStore());
    ids.add(coverage.getId());
    arrayAtProbe.put(probeCount, sizes.size());
    subjects.add(subject);
    sizes.add(size[0]);
    probeCount += size[0];
    return bytes;
  }

  private static byte[] withoutUnmeasured(Subject subject, List<MethodNode> unmeasured) {
    for (MethodNode method : Bytecode.read(subject.bytes).methods) {
      if (!subject.isMeasured(method.name, method.desc)) {
        unmeasured.add(method);
      }
    }
    return unmeasured.isEmpty()
        ? subject.bytes
        : Bytecode.edit(subject.bytes, type -> removeNamesakes(unmeasured, type));
  }

  /** JaCoCo gives an interface an initializer if it finds none, but does not depend on it. */
  private static void putBack(List<MethodNode> methods, ClassNode type) {
    removeNamesakes(methods, type);
    type.methods.addAll(methods);
  }

  private static void removeNamesakes(List<MethodNode> methods, ClassNode type) {
    for (MethodNode method : methods) {
      type.methods.removeIf(own -> own.name.equals(method.name) && own.desc.equals(method.desc));
    }
  }

  /** Returns the stack that it needs. */
  private int fetchArray(MethodVisitor method) {
    method.visitLdcInsn(sizes.size());
    method.visitMethodInsn(Opcodes.INVOKESTATIC, PROBES, "get", "(I)[Z", false);
    return 1;
  }

  @Override
  void describeProbes(Message plan) {
    plan.addAll("array", sizes);
  }

  @Override
  BitSet toColumns(BitSet probes) throws IOException {
    BitSet columns = new BitSet();
    for (int probe = probes.nextSetBit(0); probe >= 0; probe = probes.nextSetBit(probe + 1)) {
      if (!columnsOfProbe.containsKey(probe)) {
        columnsOfProbe.put(probe, analyzeProbe(probe));
      }
      columns.or(columnsOfProbe.get(probe));
    }
    return columns;
  }

  /**
   * Each class adds its "file", its "branches", how many of them were "taken", and its "hits". What
   * the request has as "earlier-hits" counts as taken too.
   */
  @Override
  void sumUp(Message request, Message reply) throws IOException {
    BitSet probes = new BitSet();
    columnsOfProbe.keySet().forEach(probes::set);
    int first = 0;
    for (int array = 0; array < sizes.size(); array++) {
      BitSet hits = probes.get(first, first + sizes.get(array));
      String id = ids.get(array) + " ";
      for (String earlier : request.all("earlier-hits")) {
        if (earlier.startsWith(id)) {
          hits.or(BitSet.valueOf(Base64.getDecoder().decode(earlier.substring(id.length()))));
        }
      }

      IClassCoverage coverage = analyzeArray(array, hits);
      reply.add("hits", id + Message.encode(hits));
      reply.add("file", fileOf(coverage));
      reply.add("branches", coverage.getBranchCounter().getTotalCount());
      reply.add("taken", coverage.getBranchCounter().getCoveredCount());
      first += sizes.get(array);
    }
  }

  private IClassCoverage analyzeArray(int array, BitSet probes) throws IOException {
    Subject subject = subjects.get(array);
    boolean[] hits = new boolean[sizes.get(array)];
    probes.stream().forEach(probe -> hits[probe] = true);

    byte[] bytes = measuredBytes.get(array);
    ExecutionDataStore data = new ExecutionDataStore();
    data.put(new ExecutionData(ids.get(array), subject.coverage.getName(), hits));
    return analyze(bytes, data);
  }

  private BitSet analyzeProbe(int probe) throws IOException {
    Map.Entry<Integer, Integer> array = arrayAtProbe.floorEntry(probe);
    Subject subject = subjects.get(array.getValue());
    BitSet alone = new BitSet();
    alone.set(probe - array.getKey());

    BitSet columns = new BitSet();
    forEachLine(
        analyzeArray(array.getValue(), alone),
        true,
        (method, line) -> {
          String origin = subject.inlined.originOf(line);
          Integer column =
              origin != null
                  ? columnOfOrigin(origin)
                  : subject.column(method.getName(), method.getDesc(), line);
          if (column != null) {
            columns.set(column);
          }
        });
    return columns;
  }
}
