// SPDX-License-Identifier: GPL-3.0-or-later

package faultline;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * A probe wherever a line can be entered. JaCoCo's come after the code that they stand for, and so
 * miss a line that throws and the lines before it.
 *
 * <p>All classes of the "built" folders report which classes they use, even the tests. Those of a
 * "mutant" and an "overlay" take their place.
 */
final class LineProbes extends Instrumentation {
  /** The columns of each probe. The first probes stand for the classes, and have none. */
  private final List<int[]> probes = new ArrayList<>();

  /**
   * The origins of inlined lines. Their columns are known only when all classes have been read, so
   * a probe has the place in this list as a negative number: -1 for the first.
   */
  private final List<String> origins = new ArrayList<>();

  private int keptProbes;
  private ClassIndex index;
  private ClassUses uses;
  private Watchers watchers;

  @Override
  Message run(Message request) throws IOException {
    index = new ClassIndex(request.all("built"));
    uses = new ClassUses(index);
    watchers = new Watchers(request, index);
    probes.addAll(Collections.nCopies(index.names().size(), new int[0]));
    keptProbes = probes.size();

    Message reply = super.run(request);
    List<String> folders = new ArrayList<>(request.all("mutant"));
    // A watched overlay has every class, and they report their uses already.
    if (!request.has("watch") || !request.has("overlay")) {
      folders.addAll(request.all("overlay"));
      folders.addAll(request.all("built"));
    }
    copyUnmeasured(new ClassIndex(folders), request.get("output"));
    return reply;
  }

  private void copyUnmeasured(ClassIndex classes, String output) throws IOException {
    for (String name : classes.names()) {
      Path target = Paths.get(output, name + ".class");
      if (!Files.exists(target) && classes.find(name) != null) {
        byte[] bytes = Files.readAllBytes(classes.fileOf(name));
        byte[] changed = watchers.rewrite(addInlinedProbes(bytes, classes.find(name)), uses);
        if (changed != bytes) {
          ClassFiles.write(target, changed);
        }
      }
    }
  }

  /** A test that calls an inline function runs its own copy of that function's lines. */
  private byte[] addInlinedProbes(byte[] bytes, ClassNode header) {
    if (header.sourceDebug == null) {
      return bytes;
    }

    InlinedCode inlined = new InlinedCode(header);
    IntFunction<Integer> columnOfLine = line -> columnOfOrigin(inlined.originOf(line));
    byte[] changed =
        Bytecode.edit(
            bytes, type -> type.methods.forEach(method -> instrument(method, columnOfLine, 1)));
    keptProbes = probes.size();
    return changed;
  }

  @Override
  byte[] instrument(Subject subject) {
    probes.subList(keptProbes, probes.size()).clear();
    byte[] bytes =
        Bytecode.edit(
            subject.bytes,
            type -> {
              type.methods.forEach(method -> instrument(subject, method));
              uses.addTo(type, subject.limit);
              watchers.addTo(type, subject.limit);
            });
    keptProbes = probes.size();
    return bytes;
  }

  private void instrument(Subject subject, MethodNode method) {
    int linesPerProbe = subject.limit.detailOf(method.name, method.desc).linesPerProbe;
    IntFunction<Integer> columnOfLine =
        line -> {
          String origin = subject.inlined.originOf(line);
          if (origin == null || linesPerProbe == 0) {
            return subject.column(method.name, method.desc, line);
          }
          origins.add(origin);
          return -origins.size();
        };
    instrument(method, columnOfLine, linesPerProbe);
  }

  private void instrument(MethodNode method, IntFunction<Integer> columnOfLine, int linesPerProbe) {
    for (Block block : Block.divide(method, columnOfLine, linesPerProbe)) {
      ProbeCode.insertBefore(method, block.start, probes.size());
      probes.add(block.columns.stream().mapToInt(Integer::intValue).toArray());
    }
  }

  @Override
  void describeProbes(Message plan) {
    plan.add("array", keptProbes).addAll("usable", index.names());
  }

  @Override
  BitSet toColumns(BitSet hits) {
    BitSet columns = new BitSet();
    for (int probe = hits.nextSetBit(0); probe >= 0; probe = hits.nextSetBit(probe + 1)) {
      for (int number : probes.get(probe)) {
        Integer column =
            number >= 0 ? Integer.valueOf(number) : columnOfOrigin(origins.get(-number - 1));
        if (column != null) {
          columns.set(column);
        }
      }
    }
    return columns;
  }
}
