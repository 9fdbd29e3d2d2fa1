package faultline;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.HashSet;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Makes classes report to Watch. If the request's "watch" is "steps" they count their steps, and
 * with "state" they also say when they are initialised, and which static fields they read.
 */
final class Watchers {
  private static final String WATCH = "faultline/Watch";
  private static final String INITIALIZER = "<clinit>";

  private final Message request;

  Watchers(Message request) {
    this.request = request;
  }

  /** Copies the classes of each "classes" folder to "output". */
  Message run() throws IOException {
    for (String folder : request.all("classes")) {
      for (Path file : ClassFiles.list(folder)) {
        Path target = Paths.get(request.get("output")).resolve(Paths.get(folder).relativize(file));
        if (!Files.exists(target)) {
          ClassFiles.write(target, addTo(Files.readAllBytes(file)));
        }
      }
    }
    return new Message();
  }

  byte[] addTo(byte[] bytes) {
    try {
      return request.has("watch") ? Bytecode.edit(bytes, this::addTo) : bytes;
    } catch (IndexOutOfBoundsException tooLarge) {
      return bytes;
    }
  }

  private void addTo(ClassNode type) {
    type.methods.forEach(Watchers::countSteps);
    if (request.get("watch").equals("state")) {
      type.methods.forEach(Watchers::reportReading);
      reportInitializing(type);
    }
  }

  private static void reportReading(MethodNode method) {
    for (AbstractInsnNode instruction : method.instructions.toArray()) {
      FieldInsnNode field =
          instruction.getOpcode() == Opcodes.GETSTATIC ? (FieldInsnNode) instruction : null;
      if (field != null && field.desc.length() > 1 && !field.owner.startsWith("java/")) {
        method.instructions.insertBefore(
            field, new IntInsnNode(Opcodes.SIPUSH, StaticState.numberField(field.name)));
        method.instructions.insertBefore(field, Bytecode.call(WATCH, "read", "(I)V"));
      }
    }
    method.maxStack++;
  }

  private static void countSteps(MethodNode method) {
    Set<AbstractInsnNode> passed = new HashSet<>();
    for (AbstractInsnNode instruction : method.instructions.toArray()) {
      if (instruction instanceof LabelNode) {
        passed.add(instruction);
      } else if (instruction instanceof JumpInsnNode
          && passed.contains(((JumpInsnNode) instruction).label)) {
        method.instructions.insertBefore(instruction, Bytecode.call(WATCH, "step", "()V"));
      }
    }
    if (method.instructions.size() > 0) {
      method.instructions.insert(Bytecode.call(WATCH, "step", "()V"));
    }
  }

  private static void reportInitializing(ClassNode type) {
    MethodNode initializer =
        type.methods.stream().filter(m -> m.name.equals(INITIALIZER)).findAny().orElse(null);
    int kind = Opcodes.ACC_STATIC | Opcodes.ACC_FINAL;
    if (initializer == null
        && type.fields.stream().noneMatch(field -> (field.access & kind) == Opcodes.ACC_STATIC)) {
      return;
    }
    if (initializer == null) {
      initializer = new MethodNode(Opcodes.ACC_STATIC, INITIALIZER, "()V", null, null);
      initializer.instructions.add(new InsnNode(Opcodes.RETURN));
      type.methods.add(initializer);
    }

    for (AbstractInsnNode instruction : initializer.instructions.toArray()) {
      if (instruction.getOpcode() == Opcodes.RETURN) {
        initializer.instructions.insertBefore(instruction, leave(type));
      }
    }
    initializer.instructions.insert(
        Bytecode.call(Instrumentation.PROBES, "enterInitializer", "()V"));
    initializer.maxStack++;
  }

  /** Old class files cannot have a class as a constant. */
  private static InsnList leave(ClassNode type) {
    MethodInsnNode find =
        Bytecode.call("java/lang/Class", "forName", "(Ljava/lang/String;)Ljava/lang/Class;");
    InsnList code = new InsnList();
    code.add(new LdcInsnNode(type.name.replace('/', '.')));
    code.add(find);
    code.add(Bytecode.call(WATCH, "leaveInitializer", "(Ljava/lang/Class;)V"));
    return code;
  }
}
