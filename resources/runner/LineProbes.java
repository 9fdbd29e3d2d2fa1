package faultline;

import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;

/**
 * A probe wherever a line can be entered. JaCoCo's come after the code that they stand for, and so
 * miss a line that throws and the lines before it.
 */
final class LineProbes extends Instrumentation {
  private static final int PROBE_STACK = 3;

  @Override
  byte[] instrument(Subject subject) {
    return Bytecode.edit(subject.bytes, type -> type.methods.forEach(m -> instrument(subject, m)));
  }

  private static void instrument(Subject subject, MethodNode method) {
    Set<AbstractInsnNode> targets = findTargets(method);
    Integer column = null;
    boolean entering = false;

    for (AbstractInsnNode instruction : method.instructions.toArray()) {
      if (instruction instanceof LineNumberNode) {
        column = subject.column(method.name, method.desc, ((LineNumberNode) instruction).line);
      }
      entering |= instruction instanceof LineNumberNode || targets.contains(instruction);

      if (entering && instruction.getOpcode() >= 0) {
        entering = false;
        // Stack frames name an object that is being made by the place of its NEW.
        if (column != null && instruction.getOpcode() == Opcodes.NEW) {
          method.instructions.insert(instruction, probe(column));
        } else if (column != null) {
          method.instructions.insertBefore(instruction, probe(column));
        }
      }
    }
    method.maxStack += PROBE_STACK;
  }

  private static Set<AbstractInsnNode> findTargets(MethodNode method) {
    Set<AbstractInsnNode> targets = new HashSet<>();
    for (AbstractInsnNode instruction : method.instructions.toArray()) {
      if (instruction instanceof JumpInsnNode) {
        targets.add(((JumpInsnNode) instruction).label);
      } else if (instruction instanceof TableSwitchInsnNode) {
        targets.addAll(((TableSwitchInsnNode) instruction).labels);
        targets.add(((TableSwitchInsnNode) instruction).dflt);
      } else if (instruction instanceof LookupSwitchInsnNode) {
        targets.addAll(((LookupSwitchInsnNode) instruction).labels);
        targets.add(((LookupSwitchInsnNode) instruction).dflt);
      }
    }
    return targets;
  }

  private static InsnList probe(int column) {
    InsnList code = new InsnList();
    code.add(new FieldInsnNode(Opcodes.GETSTATIC, PROBES, "hits", "[Z"));
    code.add(
        column <= Short.MAX_VALUE
            ? new IntInsnNode(Opcodes.SIPUSH, column)
            : new LdcInsnNode(column));
    code.add(new InsnNode(Opcodes.ICONST_1));
    code.add(new InsnNode(Opcodes.BASTORE));
    return code;
  }

  @Override
  List<Integer> arraySizes() {
    return Collections.singletonList(columnCount());
  }

  @Override
  BitSet toColumns(BitSet probes) {
    return probes;
  }
}
