// SPDX-License-Identifier: GPL-3.0-or-later

package faultline;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Compiles a mutant into "output". The request lists the changes of a batch, as Mutant has them,
 * and the mutant's is the one with the index "member". Each change is in another method.
 *
 * <p>Most of the compiler's time goes into starting, so it compiles the file once with all those
 * changes. A mutant is then the unchanged classes with its own method from that result. If anything
 * differs that is not the code of exactly one member, each is compiled by itself.
 */
final class MutantBatch {
  private String original;
  private List<String> starts;
  private List<String> texts;

  /** The classes of the original by their paths in the output, or none if it does not compile. */
  private Map<Path, byte[]> unchanged;

  /** The classes that each member changes, or null if the batch could not be taken apart. */
  private List<Map<Path, byte[]>> changed;

  Message compile(Message request) throws IOException {
    int member = Integer.parseInt(request.get("member"));
    boolean isAlone = request.all("start").size() == 1;
    if (!isAlone) {
      prepare(request);
    }

    Mutant.write(request, member, member + 1);
    if (isAlone || changed == null) {
      return new Compilation(request).run();
    }
    for (Map.Entry<Path, byte[]> entry : unchanged.entrySet()) {
      ClassFiles.write(
          Paths.get(request.get("output")).resolve(entry.getKey()),
          changed.get(member).getOrDefault(entry.getKey(), entry.getValue()));
    }
    return new Message();
  }

  private void prepare(Message request) throws IOException {
    if (!request.get("original").equals(original)) {
      original = request.get("original");
      unchanged = compileFirst(request, 0);
      starts = null;
    }
    if (!request.all("start").equals(starts) || !request.all("text").equals(texts)) {
      starts = request.all("start");
      texts = request.all("text");
      changed = takeApart(request, compileFirst(request, starts.size()));
    }
  }

  /** Returns the classes of the file with the first so many changes, and leaves none on disk. */
  private static Map<Path, byte[]> compileFirst(Message request, int count) throws IOException {
    Mutant.write(request, 0, count);
    boolean compiles = !new Compilation(request).run().has("failure");
    Map<Path, byte[]> classes = new HashMap<>();
    for (Path file : ClassFiles.list(request.get("output"))) {
      classes.put(Paths.get(request.get("output")).relativize(file), Files.readAllBytes(file));
      Files.delete(file);
    }
    return compiles ? classes : Collections.emptyMap();
  }

  private List<Map<Path, byte[]>> takeApart(Message request, Map<Path, byte[]> together) {
    if (together.isEmpty() || !together.keySet().equals(unchanged.keySet())) {
      return null;
    }

    List<Map<Path, byte[]>> members = new ArrayList<>();
    starts.forEach(unused -> members.add(new HashMap<>()));
    try {
      for (Map.Entry<Path, byte[]> entry : together.entrySet()) {
        if (!Arrays.equals(entry.getValue(), unchanged.get(entry.getKey()))
            && !shareOut(request, entry.getKey(), Bytecode.read(entry.getValue()), members)) {
          return null;
        }
      }
    } catch (MethodTooLargeException noRoom) {
      return null;
    }
    return members;
  }

  /** Gives each member its own version of a class. Returns false if that cannot be done. */
  private boolean shareOut(
      Message request, Path path, ClassNode after, List<Map<Path, byte[]>> members) {
    ClassNode before = Bytecode.read(unchanged.get(path));
    if (!Arrays.equals(writeOutline(before), writeOutline(after))) {
      return false;
    }

    Map<Integer, BitSet> methodsOfMembers = new HashMap<>();
    for (int i = 0; i < before.methods.size(); i++) {
      MethodNode old = before.methods.get(i);
      MethodNode now = after.methods.get(i);
      if (!Arrays.equals(writeMethod(old), writeMethod(now))) {
        BitSet owners = findOwners(request, old);
        owners.or(findOwners(request, now));
        if (owners.cardinality() != 1 || isMadeUp(before, old)) {
          return false;
        }
        methodsOfMembers.computeIfAbsent(owners.nextSetBit(0), unused -> new BitSet()).set(i);
      }
    }

    methodsOfMembers.forEach(
        (member, methods) -> {
          Consumer<ClassNode> change =
              type -> methods.stream().forEach(i -> type.methods.set(i, after.methods.get(i)));
          members.get(member).put(path, Bytecode.edit(unchanged.get(path), change));
        });
    return true;
  }

  /** The compiler's own helpers can serve several methods, whatever lines they claim to have. */
  private static boolean isMadeUp(ClassNode type, MethodNode method) {
    return ((type.access | method.access) & Opcodes.ACC_SYNTHETIC) != 0
        && !method.name.startsWith("lambda$");
  }

  /** The members whose method in the source has a line of this compiled one. */
  private static BitSet findOwners(Message request, MethodNode method) {
    BitSet lines = new BitSet();
    for (AbstractInsnNode instruction : method.instructions.toArray()) {
      if (instruction instanceof LineNumberNode) {
        lines.set(((LineNumberNode) instruction).line);
      }
    }

    BitSet owners = new BitSet();
    for (int member = 0; member < request.all("start").size(); member++) {
      int first = Integer.parseInt(request.all("method-first-line").get(member));
      int last = Integer.parseInt(request.all("method-last-line").get(member));
      owners.set(member, !lines.get(first, last + 1).isEmpty());
    }
    return owners;
  }

  /** All of a class but the bodies of its methods. */
  private static byte[] writeOutline(ClassNode type) {
    List<MethodNode> methods = type.methods;
    type.methods = new ArrayList<>();
    for (MethodNode method : methods) {
      type.visitMethod(method.access, method.name, method.desc, null, null);
    }
    ClassWriter writer = new ClassWriter(0);
    type.accept(writer);
    type.methods = methods;
    return writer.toByteArray();
  }

  /** In a class of its own, so that the bytes do not depend on other methods' constants. */
  private static byte[] writeMethod(MethodNode method) {
    ClassWriter writer = new ClassWriter(0);
    writer.visit(Opcodes.V1_8, 0, "Holder", null, "java/lang/Object", null);
    method.accept(writer);
    return writer.toByteArray();
  }
}
