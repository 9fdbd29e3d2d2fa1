package faultline;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.HashSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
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

  private final Message request;

  Watchers(Message request) {
    this.request = request;
  }

  /** Copies the classes of each "classes" folder to "output". They report their uses too. */
  Message run() throws IOException {
    ClassIndex index = new ClassIndex(request.all("classes"));
    ClassUses uses = new ClassUses(index);
    for (String name : index.names()) {
      if (index.find(name) != null) {
        Path target = Paths.get(request.get("output"), name + ".class");
        ClassFiles.write(target, rewrite(Files.readAllBytes(index.fileOf(name)), uses));
      }
    }
    return new Message();
  }

  /** For a class whose lines are not measured. Returns the same array if nothing is added. */
  byte[] rewrite(byte[] bytes, ClassUses uses) throws IOException {
    SizeLimit limit = new SizeLimit();
    boolean[] changed = {request.has("watch")};
    Consumer<ClassNode> change =
        type -> {
          changed[0] |= uses.addTo(type, limit);
          addTo(type, limit);
        };
    try {
      byte[] rewritten = limit.fit(() -> Bytecode.edit(bytes, change));
      return changed[0] ? rewritten : bytes;
    } catch (ClassTooLargeException noRoomForConstants) {
      return bytes;
    }
  }

  void addTo(ClassNode type, SizeLimit limit) {
    if (!request.has("watch")) {
      return;
    }

    boolean watchesState = request.get("watch").equals("state");
    for (MethodNode method : type.methods) {
      SizeLimit.Detail detail = limit.detailOf(method.name, method.desc);
      if (detail != SizeLimit.Detail.NOTHING) {
        countSteps(method);
        if (watchesState) {
          reportReading(method, detail.reportsUsesAtEntry());
        }
      }
    }
    if (watchesState && limit.detailOf(Bytecode.INITIALIZER, "()V") != SizeLimit.Detail.NOTHING) {
      reportInitializing(type);
    }
  }

  private static void reportReading(MethodNode method, boolean allAtEntry) {
    Set<Integer> atEntry = new TreeSet<>();
    for (AbstractInsnNode instruction : method.instructions.toArray()) {
      FieldInsnNode field =
          instruction.getOpcode() == Opcodes.GETSTATIC ? (FieldInsnNode) instruction : null;
      if (field == null || field.desc.length() == 1 || field.owner.startsWith("java/")) {
        continue;
      }
      if (allAtEntry) {
        atEntry.add(StaticState.numberField(field.name));
      } else {
        method.instructions.insertBefore(field, read(StaticState.numberField(field.name)));
      }
    }
    atEntry.forEach(field -> method.instructions.insert(read(field)));
    method.maxStack++;
  }

  private static InsnList read(int field) {
    InsnList code = new InsnList();
    code.add(Bytecode.push(field));
    code.add(Bytecode.call(WATCH, "read", "(I)V"));
    return code;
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
        type.methods.stream()
            .filter(method -> method.name.equals(Bytecode.INITIALIZER))
            .findAny()
            .orElse(null);
    int kind = Opcodes.ACC_STATIC | Opcodes.ACC_FINAL;
    if (initializer == null
        && type.fields.stream().noneMatch(field -> (field.access & kind) == Opcodes.ACC_STATIC)) {
      return;
    }
    if (initializer == null) {
      initializer = new MethodNode(Opcodes.ACC_STATIC, Bytecode.INITIALIZER, "()V", null, null);
      initializer.instructions.add(new InsnNode(Opcodes.RETURN));
      type.methods.add(initializer);
    }

    for (AbstractInsnNode instruction : initializer.instructions.toArray()) {
      if (instruction.getOpcode() == Opcodes.RETURN) {
        initializer.instructions.insertBefore(instruction, leave(type));
      }
    }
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
