// SPDX-License-Identifier: GPL-3.0-or-later

package faultline;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/**
 * Code that needs only one probe: it can be entered only at its start, and from there every line of
 * it is entered unless an exception is thrown.
 */
final class Block {
  /** Stands for the source of a jump to a handler, which is within no block. */
  private static final int OUTSIDE = -1;

  final AbstractInsnNode start;
  final Set<Integer> columns = new HashSet<>();

  private final int startIndex;

  /** The index of the furthest instruction that control can skip to from within the block. */
  private int furthestJump;

  private Block(AbstractInsnNode start, int startIndex) {
    this.start = start;
    this.startIndex = startIndex;
  }

  /** Returns the blocks that have a column. A line that has none gives null for it. */
  static List<Block> divide(MethodNode method, IntFunction<Integer> columnOfLine, int mostLines) {
    InsnList code = method.instructions;
    Map<Integer, IntSummaryStatistics> sources = findJumpSources(method);
    List<Block> blocks = new ArrayList<>();
    Block block = null;
    Integer column = null;
    boolean startsLine = false;

    for (AbstractInsnNode instruction : code.toArray()) {
      int index = code.indexOf(instruction);
      if (instruction instanceof LineNumberNode) {
        column = columnOfLine.apply(((LineNumberNode) instruction).line);
        startsLine = true;
      }
      if (instruction.getOpcode() < 0) {
        continue;
      }

      if (startsLine || sources.containsKey(index)) {
        if (block == null || !block.takes(column, index, sources.get(index), mostLines)) {
          block = new Block(instruction, index);
          blocks.add(block);
        }
        if (column != null) {
          block.columns.add(column);
        }
      }
      startsLine = false;
      if (block != null) {
        block.noteJumps(code, instruction);
      }
    }
    blocks.removeIf(each -> each.columns.isEmpty());
    return blocks;
  }

  /** Whether the block can go on to the code at an index, which the sources (nullable) jump to. */
  private boolean takes(Integer column, int index, IntSummaryStatistics sources, int mostLines) {
    if (columns.isEmpty()
        || (sources != null && (sources.getMin() < startIndex || sources.getMax() >= index))) {
      return false;
    }
    boolean isAlwaysReached = furthestJump <= index;
    return columns.contains(column) || (isAlwaysReached && columns.size() < mostLines);
  }

  private void noteJumps(InsnList code, AbstractInsnNode instruction) {
    int opcode = instruction.getOpcode();
    boolean leaves =
        (opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN)
            || opcode == Opcodes.ATHROW
            || opcode == Opcodes.RET;
    for (int target : findTargets(code, instruction)) {
      leaves |= target <= code.indexOf(instruction);
      furthestJump = Math.max(furthestJump, target);
    }
    furthestJump = leaves ? Integer.MAX_VALUE : furthestJump;
  }

  /** For the index of each instruction that is jumped to, those of the jumps. */
  private static Map<Integer, IntSummaryStatistics> findJumpSources(MethodNode method) {
    InsnList code = method.instructions;
    Map<Integer, IntSummaryStatistics> sources = new HashMap<>();
    for (AbstractInsnNode instruction : code.toArray()) {
      for (int target : findTargets(code, instruction)) {
        sources
            .computeIfAbsent(target, unused -> new IntSummaryStatistics())
            .accept(code.indexOf(instruction));
      }
    }
    for (TryCatchBlockNode handler : method.tryCatchBlocks) {
      sources
          .computeIfAbsent(indexOf(code, handler.handler), unused -> new IntSummaryStatistics())
          .accept(OUTSIDE);
    }
    return sources;
  }

  private static int[] findTargets(InsnList code, AbstractInsnNode instruction) {
    List<LabelNode> labels = new ArrayList<>();
    if (instruction instanceof JumpInsnNode) {
      labels.add(((JumpInsnNode) instruction).label);
    } else if (instruction instanceof TableSwitchInsnNode) {
      labels.addAll(((TableSwitchInsnNode) instruction).labels);
      labels.add(((TableSwitchInsnNode) instruction).dflt);
    } else if (instruction instanceof LookupSwitchInsnNode) {
      labels.addAll(((LookupSwitchInsnNode) instruction).labels);
      labels.add(((LookupSwitchInsnNode) instruction).dflt);
    }
    int[] targets = new int[labels.size()];
    for (int i = 0; i < targets.length; i++) {
      targets[i] = indexOf(code, labels.get(i));
    }
    return targets;
  }

  private static int indexOf(InsnList code, LabelNode label) {
    return code.indexOf(Bytecode.skipLabels(label));
  }
}
