// SPDX-License-Identifier: GPL-3.0-or-later

package faultline;

import java.util.Set;
import java.util.TreeSet;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Makes a class tell Watch when it is initialised, which static fields it uses, and when it reaches
 * outside the project.
 */
final class StateProbes {
  private static final String WATCH = "faultline/Watch";

  private StateProbes() {}

  static void addTo(ClassNode type, SizeLimit limit, Reach reach) {
    for (MethodNode method : type.methods) {
      SizeLimit.Detail detail = limit.detailOf(method.name, method.desc);
      if (method.instructions.size() > 0 && detail != SizeLimit.Detail.NOTHING) {
        int annotated =
            Math.max(
                reach.ofValue(type.visibleAnnotations), reach.ofValue(method.visibleAnnotations));
        reportFields(method, detail.reportsUsesAtEntry());
        reportReach(method, reach, annotated, detail.reportsUsesAtEntry());
        method.maxStack++;
      }
    }
    if (limit.detailOf(Bytecode.INITIALIZER, "()V") != SizeLimit.Detail.NOTHING) {
      reportInitializing(type);
    }
  }

  private static InsnList report(String name, int number) {
    InsnList code = new InsnList();
    code.add(Bytecode.push(number));
    code.add(Bytecode.call(WATCH, name, "(I)V"));
    return code;
  }

  private static void reportFields(MethodNode method, boolean allAtEntry) {
    Set<Integer> atEntry = new TreeSet<>();
    for (AbstractInsnNode instruction : method.instructions.toArray()) {
      int opcode = instruction.getOpcode();
      boolean isStatic = opcode == Opcodes.GETSTATIC || opcode == Opcodes.PUTSTATIC;
      FieldInsnNode field = isStatic ? (FieldInsnNode) instruction : null;
      if (field == null || field.desc.length() == 1 || field.owner.startsWith("java/")) {
        continue;
      }
      if (allAtEntry) {
        atEntry.add(StaticState.numberField(field.name));
      } else {
        method.instructions.insertBefore(field, report("use", StaticState.numberField(field.name)));
      }
    }
    atEntry.forEach(field -> method.instructions.insert(report("use", field)));
  }

  private static void reportReach(MethodNode method, Reach reach, int least, boolean allAtEntry) {
    int atEntry = least;
    for (AbstractInsnNode instruction : method.instructions.toArray()) {
      if (isCall(instruction, "java/lang/ClassLoader", "getSystem")) {
        ((MethodInsnNode) instruction).owner = WATCH;
      }
      int way = reach.of(instruction);
      if (allAtEntry) {
        atEntry = Math.max(atEntry, way);
      } else if (way > 0) {
        method.instructions.insertBefore(instruction, report("reach", way));
      }
      if (isCall(instruction, "java/lang/Class", "forName")) {
        method.instructions.insert(
            instruction, Bytecode.call(WATCH, "find", "(Ljava/lang/Class;)V"));
        method.instructions.insert(instruction, new InsnNode(Opcodes.DUP));
      }
    }
    if (atEntry > 0) {
      method.instructions.insert(report("reach", atEntry));
    }
  }

  private static boolean isCall(AbstractInsnNode instruction, String owner, String startOfName) {
    return instruction instanceof MethodInsnNode
        && ((MethodInsnNode) instruction).owner.equals(owner)
        && ((MethodInsnNode) instruction).name.startsWith(startOfName);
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
