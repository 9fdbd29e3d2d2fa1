// SPDX-License-Identifier: GPL-3.0-or-later

package faultline;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Changes to compiled classes that need no stack frame to be computed anew. */
final class Bytecode {
  static final String INITIALIZER = "<clinit>";

  private Bytecode() {}

  /** Throws MethodTooLargeException or ClassTooLargeException if the result does not fit. */
  static byte[] edit(byte[] bytes, Consumer<ClassNode> change) {
    ClassNode type = read(bytes);
    Map<Object, AbstractInsnNode> creations = new HashMap<>();
    type.methods.forEach(method -> findCreations(method, creations));
    change.accept(type);
    type.methods.forEach(method -> labelCreations(method, creations));

    ClassWriter writer = new ClassWriter(0);
    type.accept(writer);
    return ClassFormat.restore(writer.toByteArray(), bytes);
  }

  static ClassNode read(byte[] bytes) {
    ClassNode type = new ClassNode();
    ClassFormat.open(bytes).accept(type, ClassReader.EXPAND_FRAMES);
    return type;
  }

  /** A stack frame names an object that is being made by the label of its NEW instruction. */
  private static void findCreations(MethodNode method, Map<Object, AbstractInsnNode> creations) {
    replaceInFrames(
        method,
        value -> {
          if (value instanceof LabelNode) {
            creations.put(value, skipLabels((LabelNode) value));
          }
          return value;
        });
  }

  /** Code may have been inserted between a NEW and its label, so it gets another. */
  private static void labelCreations(MethodNode method, Map<Object, AbstractInsnNode> creations) {
    replaceInFrames(
        method,
        value -> {
          if (!creations.containsKey(value)) {
            return value;
          }
          LabelNode label = new LabelNode();
          method.instructions.insertBefore(creations.get(value), label);
          return label;
        });
  }

  private static void replaceInFrames(MethodNode method, UnaryOperator<Object> replacement) {
    for (FrameNode frame : listFrames(method)) {
      frame.local.replaceAll(replacement);
      frame.stack.replaceAll(replacement);
    }
  }

  private static List<FrameNode> listFrames(MethodNode method) {
    List<FrameNode> frames = new ArrayList<>();
    for (AbstractInsnNode instruction : method.instructions.toArray()) {
      if (instruction instanceof FrameNode) {
        frames.add((FrameNode) instruction);
      }
    }
    return frames;
  }

  /**
   * Returns the index of a new variable, which the caller must set where the method begins. Its
   * type is given as a stack frame has it.
   */
  static int addVariable(MethodNode method, Object type) {
    for (FrameNode frame : listFrames(method)) {
      int slots = 0;
      for (Object value : frame.local) {
        slots += Opcodes.LONG.equals(value) || Opcodes.DOUBLE.equals(value) ? 2 : 1;
      }
      for (; slots < method.maxLocals; slots++) {
        frame.local.add(Opcodes.TOP);
      }
      frame.local.add(type);
    }
    return method.maxLocals++;
  }

  /** Returns the first real instruction from this node on. */
  static AbstractInsnNode skipLabels(AbstractInsnNode node) {
    AbstractInsnNode first = node;
    while (first.getOpcode() < 0) {
      first = first.getNext();
    }
    return first;
  }

  static AbstractInsnNode push(int number) {
    return number <= Short.MAX_VALUE
        ? new IntInsnNode(Opcodes.SIPUSH, number)
        : new LdcInsnNode(number);
  }

  static MethodInsnNode call(String owner, String name, String descriptor) {
    return new MethodInsnNode(Opcodes.INVOKESTATIC, owner, name, descriptor, false);
  }
}
