// SPDX-License-Identifier: GPL-3.0-or-later

package faultline;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Makes a method tell Loops of its turns, its comparisons, and the values that it reads. A whole
 * number that is only added to, copied or compared is not reported as a value, so that it can be a
 * counter.
 */
final class LoopProbes implements Opcodes {
  private static final String LOOPS = "faultline/Loops";
  private static final String OBJECT = "Ljava/lang/Object;";
  private static final int EXTRA_STACK = 2;

  /** With probes, a longer method would be too long for the JVM to compile to machine code. */
  private static final int MOST_INSTRUCTIONS = 1000;

  /** The methods outside the project that make no progress but what a trace shows. */
  private static final Pattern TRANSPARENT =
      Pattern.compile(
          "java/lang/(String|Character|Integer|Long|Short|Byte|Double|Float|Boolean|Enum)\\..*"
              + "|java/lang/(Math\\.(?!random).*|Object\\.(<init>|getClass|equals|toString))"
              + "|java/(lang|io|util)/\\w*(Exception|Error)\\.<init>"
              + "|java/util/(Objects\\.(equals|requireNonNull)|Arrays\\.(fill|copyOf.*|asList))"
              + "|java/lang/(StringBuilder|StringBuffer|CharSequence|Appendable)"
              + "\\.(<init>|append|toString|length|charAt|setLength)"
              + "|java/io/(String|Print)?(Writer|Stream)\\.(append|write|print|println|flush)"
              + "|java/io/\\w*(Reader|InputStream)\\.(read|mark|reset)"
              + "|java/(util/(\\w*(List|Set|Map|Iterator)|Collection|Vector|Map.Entry)"
              + "|lang/Iterable)\\.(<init>|add|addAll|put|get|getKey|getValue|contains|containsKey"
              + "|size|isEmpty|clear|toArray|iterator|hasNext|next|keySet|values|entrySet)"
              + "|(org/junit|junit/framework|org/junit/jupiter/api)/\\w+\\.assert\\w+");

  private final ClassIndex index;
  private final MethodNode method;
  private final InsnList code;

  /** For each object that is being made, whether it stays on the stack after its constructor. */
  private final Deque<Boolean> creations = new ArrayDeque<>();

  private LoopProbes(ClassIndex index, MethodNode method) {
    this.index = index;
    this.method = method;
    code = method.instructions;
  }

  static void addTo(MethodNode method, ClassIndex index) {
    AbstractInsnNode[] instructions = method.instructions.toArray();
    LoopProbes probes = new LoopProbes(index, method);
    if (Arrays.stream(instructions).filter(any -> any.getOpcode() >= 0).count()
        > MOST_INSTRUCTIONS) {
      method.instructions.insert(report("loseTrack", ""));
    } else {
      Arrays.stream(instructions).forEach(probes::reportValues);
      probes.countTurns(instructions);
    }
    method.instructions.insert(report("turn", "I", ICONST_0));
    method.maxStack += EXTRA_STACK;
  }

  /** A call of a method of Loops, after the instructions that give it its parameters. */
  private static InsnList report(String name, String parameters, int... opcodes) {
    InsnList call = new InsnList();
    Arrays.stream(opcodes).forEach(opcode -> call.add(new InsnNode(opcode)));
    call.add(Bytecode.call(LOOPS, name, "(" + parameters + ")V"));
    return call;
  }

  private void countTurns(AbstractInsnNode[] instructions) {
    Set<AbstractInsnNode> passed = new HashSet<>();
    int turns = -1;
    for (AbstractInsnNode instruction : instructions) {
      if (instruction instanceof LabelNode) {
        passed.add(instruction);
      } else if (instruction instanceof JumpInsnNode
          && passed.contains(((JumpInsnNode) instruction).label)) {
        turns = turns < 0 ? Bytecode.addVariable(method, INTEGER) : turns;
        code.insertBefore(instruction, new IincInsnNode(turns, 1));
        code.insertBefore(instruction, new VarInsnNode(ILOAD, turns));
        code.insertBefore(instruction, report("turn", "I"));
      }
    }
    if (turns >= 0) {
      code.insert(new VarInsnNode(ISTORE, turns));
      code.insert(new InsnNode(ICONST_0));
    }
  }

  private void reportValues(AbstractInsnNode instruction) {
    int opcode = instruction.getOpcode();
    if (opcode >= IFEQ && opcode <= IFLE) {
      code.insertBefore(instruction, report("compare", "II", DUP, ICONST_0));
    } else if (opcode >= IF_ICMPEQ && opcode <= IF_ICMPLE) {
      code.insertBefore(instruction, report("compare", "II", DUP2));
    } else if (opcode == LCMP) {
      code.set(instruction, Bytecode.call(LOOPS, "compare", "(JJ)I"));
    } else if (opcode >= ILOAD && opcode <= DLOAD) {
      reportResult(instruction, "IJFD".charAt(opcode - ILOAD));
    } else if (opcode >= IALOAD && opcode <= SALOAD) {
      reportResult(instruction, "IJFDLIII".charAt(opcode - IALOAD));
    } else if (opcode == GETFIELD || opcode == GETSTATIC) {
      reportResult(instruction, ((FieldInsnNode) instruction).desc.charAt(0));
    } else if (opcode == ARRAYLENGTH) {
      reportResult(instruction, 'I');
    } else if (opcode == NEW) {
      creations.push(instruction.getNext().getOpcode() == DUP);
    } else if (opcode == NEWARRAY
        || opcode == ANEWARRAY
        || (opcode == INVOKEDYNAMIC && ((InvokeDynamicInsnNode) instruction).desc.endsWith(";"))) {
      code.insert(instruction, report("seeNew", OBJECT, DUP));
    } else if (instruction instanceof MethodInsnNode) {
      reportCall((MethodInsnNode) instruction);
    }
  }

  /** The type is the first letter of a descriptor. */
  private void reportResult(AbstractInsnNode instruction, char type) {
    if (type == 'L' || type == '[') {
      code.insert(instruction, report("see", OBJECT, DUP));
    } else if (type == 'F' || type == 'D') {
      code.insert(instruction, report("see", "" + type, type == 'D' ? DUP2 : DUP));
    } else if (type != 'V' && !canBeCounter(instruction)) {
      code.insert(instruction, type == 'J' ? report("see", "J", DUP2) : report("see", "I", DUP));
    }
  }

  private void reportCall(MethodInsnNode call) {
    if (call.owner.startsWith("faultline/")) {
      return;
    }
    if (call.name.equals("<init>") && !creations.isEmpty() && creations.pop()) {
      code.insert(call, report("seeNew", OBJECT, DUP));
    }

    String owner = index.findOutsideOwner(call.owner, call.name, call.desc);
    String result = Type.getReturnType(call.desc).getDescriptor();
    if (owner != null && !TRANSPARENT.matcher(owner + '.' + call.name).matches()) {
      code.insertBefore(call, report("loseTrack", ""));
    } else if (owner != null) {
      reportTransparentCall(call, result);
    } else if (result.length() == 1) {
      reportResult(call, result.charAt(0));
    }
  }

  private void reportTransparentCall(MethodInsnNode call, String result) {
    if (call.name.equals("next") && call.desc.startsWith("()")) {
      code.insertBefore(call, report("seeIterator", OBJECT, DUP));
    } else if (call.name.equals("add") && call.desc.startsWith("(" + OBJECT + ")")) {
      code.insertBefore(call, report("seeSize", OBJECT, DUP2, POP));
    }

    if (call.name.equals("read") && result.equals("I")) {
      code.insert(call, report("seeRead", "I", DUP));
    } else if (result.length() == 1 || result.equals(OBJECT)) {
      reportResult(call, result.charAt(0));
    } else {
      code.insert(call, report(call.name.equals("append") ? "seeSize" : "seeNew", OBJECT, DUP));
    }
  }

  /** Whether a number, after additions at most, is compared, stored or passed to the project. */
  private boolean canBeCounter(AbstractInsnNode source) {
    int valuesAbove = 0;
    for (AbstractInsnNode next = source.getNext(); ; next = next.getNext()) {
      int opcode = next.getOpcode();
      if ((opcode >= ACONST_NULL && opcode <= ALOAD) || opcode == GETSTATIC) {
        valuesAbove++;
      } else if (opcode == IADD || opcode == ISUB || opcode == LADD || opcode == LSUB) {
        valuesAbove = Math.max(valuesAbove - 1, 0);
      } else if (opcode == BASTORE && valuesAbove >= 3) {
        // Each probe of a line is such a store.
        valuesAbove -= 3;
      } else if (opcode >= 0 && !(valuesAbove > 0 && replacesTopValue(next))) {
        return valuesAbove < countCountersTaken(next);
      }
    }
  }

  private static boolean replacesTopValue(AbstractInsnNode instruction) {
    int opcode = instruction.getOpcode();
    return opcode == GETFIELD
        || opcode == ARRAYLENGTH
        || ((opcode == INVOKEVIRTUAL || opcode == INVOKEINTERFACE)
            && ((MethodInsnNode) instruction).desc.matches("\\(\\)[^V].*"));
  }

  private int countCountersTaken(AbstractInsnNode instruction) {
    int opcode = instruction.getOpcode();
    if (instruction instanceof MethodInsnNode) {
      MethodInsnNode call = (MethodInsnNode) instruction;
      boolean isOwn = index.findOutsideOwner(call.owner, call.name, call.desc) == null;
      return isOwn ? Type.getArgumentTypes(call.desc).length : 0;
    }
    if (opcode == LCMP || (opcode >= IF_ICMPEQ && opcode <= IF_ICMPLE)) {
      return 2;
    }
    boolean takesOne =
        (opcode >= IFEQ && opcode <= IFLE)
            || Arrays.asList(ISTORE, LSTORE, PUTFIELD, PUTSTATIC, IRETURN, LRETURN, POP, POP2)
                .contains(opcode);
    return takesOne ? 1 : 0;
  }
}
