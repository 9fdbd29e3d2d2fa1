// SPDX-License-Identifier: GPL-3.0-or-later

package faultline;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * Makes code tell Probes when a static initializer begins and ends, and whenever it does something
 * that would start one in a fresh JVM. A class is known by its number in the index.
 */
final class ClassUses {
  private static final int EXTRA_STACK = 2;

  /** Reflection that initialises the class on top of the stack. */
  private static final List<String> USES_TOP =
      Arrays.asList(
          "java/lang/Class.getEnumConstants",
          "java/util/EnumSet.allOf",
          "java/util/EnumSet.noneOf");

  private final ClassIndex index;
  private final Map<String, Set<Integer>> initializers = new HashMap<>();

  ClassUses(ClassIndex index) {
    this.index = index;
  }

  /** Returns whether there was anything to add. */
  boolean addTo(ClassNode type, SizeLimit limit) {
    boolean changed = false;
    for (MethodNode method : type.methods) {
      SizeLimit.Detail detail = limit.detailOf(method.name, method.desc);
      int size = method.instructions.size();
      if (size == 0 || detail == SizeLimit.Detail.NOTHING) {
        continue;
      }

      reportUses(type, method, detail.reportsUsesAtEntry());
      if (method.name.equals(Bytecode.INITIALIZER) && index.find(type.name) != null) {
        reportInitializer(type, method);
      }
      method.maxStack += EXTRA_STACK;
      changed |= method.instructions.size() > size;
    }
    return changed;
  }

  /** A caller reports too, since no method is entered of a class whose initializer has thrown. */
  private void reportUses(ClassNode type, MethodNode method, boolean allAtEntry) {
    Set<Integer> atEntry = new TreeSet<>(initializersOf(type.name));
    Set<Integer> sinceLabel = new TreeSet<>();
    for (AbstractInsnNode instruction : method.instructions.toArray()) {
      if (instruction instanceof LabelNode) {
        sinceLabel.clear();
      }
      for (int number : initializersOf(findInitializedBy(instruction))) {
        if (allAtEntry) {
          atEntry.add(number);
        } else if (!atEntry.contains(number) && sinceLabel.add(number)) {
          ProbeCode.insertBefore(method, instruction, number);
        }
      }
      if (!allAtEntry) {
        reportReflection(method, instruction);
      }
    }
    atEntry.forEach(number -> ProbeCode.insertAtEntry(method, number));
  }

  private static void reportReflection(MethodNode method, AbstractInsnNode instruction) {
    if (!(instruction instanceof MethodInsnNode)) {
      return;
    }

    MethodInsnNode call = (MethodInsnNode) instruction;
    String name = call.owner + '.' + call.name;
    if (USES_TOP.contains(name)
        || (name.equals("java/lang/Class.forName")
            && call.desc.startsWith("(Ljava/lang/String;)"))) {
      method.instructions.insertBefore(call, useByReflection(Opcodes.DUP));
    } else if (name.equals("java/lang/Enum.valueOf")
        || (name.startsWith("java/lang/reflect/Field.get")
            && call.desc.startsWith("(Ljava/lang/Object;)"))) {
      method.instructions.insertBefore(call, useByReflection(Opcodes.DUP2, Opcodes.POP));
    }
  }

  private static InsnList useByReflection(int... copyArgument) {
    InsnList code = new InsnList();
    for (int opcode : copyArgument) {
      code.add(new InsnNode(opcode));
    }
    code.add(Bytecode.call(Instrumentation.PROBES, "useByReflection", "(Ljava/lang/Object;)V"));
    return code;
  }

  private void reportInitializer(ClassNode type, MethodNode method) {
    int number = index.numberOf(type.name);
    InsnList code = method.instructions;
    LabelNode handler = new LabelNode();
    LabelNode start = new LabelNode();
    code.insert(start);
    for (AbstractInsnNode instruction : code.toArray()) {
      if (instruction.getOpcode() == Opcodes.RETURN) {
        LabelNode end = new LabelNode();
        code.insertBefore(instruction, end);
        guard(method, start, end, handler);
        code.insertBefore(instruction, call("leaveInitializer", number));
        start = new LabelNode();
        code.insert(instruction, start);
      }
    }

    code.insert(call("enterInitializer", number));
    code.add(handler);
    guard(method, start, handler, handler);
    if ((type.version & 0xFFFF) >= Opcodes.V1_6) {
      Object[] stack = {"java/lang/Throwable"};
      code.add(new FrameNode(Opcodes.F_NEW, 0, new Object[0], 1, stack));
    }
    code.add(call("leaveInitializer", number));
    code.add(new InsnNode(Opcodes.ATHROW));
  }

  /** The JVM rejects a handler for no instruction. */
  private static void guard(MethodNode method, LabelNode start, LabelNode end, LabelNode handler) {
    for (AbstractInsnNode node = start; node != end; node = node.getNext()) {
      if (node.getOpcode() >= 0) {
        method.tryCatchBlocks.add(new TryCatchBlockNode(start, end, handler, null));
        return;
      }
    }
  }

  private static InsnList call(String name, int number) {
    InsnList code = new InsnList();
    code.add(Bytecode.push(number));
    code.add(Bytecode.call(Instrumentation.PROBES, name, "(I)V"));
    return code;
  }

  /** Returns the class that the JVM initialises for an instruction, or null. */
  private String findInitializedBy(AbstractInsnNode instruction) {
    switch (instruction.getOpcode()) {
      case Opcodes.NEW:
        return ((TypeInsnNode) instruction).desc;
      case Opcodes.GETSTATIC:
      case Opcodes.PUTSTATIC:
        return findDeclarer(((FieldInsnNode) instruction).owner, (FieldInsnNode) instruction);
      case Opcodes.INVOKESTATIC:
        return findDeclarer(((MethodInsnNode) instruction).owner, (MethodInsnNode) instruction);
      default:
        return null;
    }
  }

  private String findDeclarer(String name, FieldInsnNode field) {
    ClassNode type = index.find(name);
    if (type == null || type.fields.stream().anyMatch(own -> own.name.equals(field.name))) {
      return type != null ? name : null;
    }
    for (String contract : type.interfaces) {
      String declarer = findDeclarer(contract, field);
      if (declarer != null) {
        return declarer;
      }
    }
    return findDeclarer(type.superName, field);
  }

  private String findDeclarer(String name, MethodInsnNode call) {
    for (ClassNode type = index.find(name); type != null; type = index.find(type.superName)) {
      for (MethodNode method : type.methods) {
        if (method.name.equals(call.name) && method.desc.equals(call.desc)) {
          return type.name;
        }
      }
    }
    return null;
  }

  /** The classes whose initializers run when this one is initialised (JVMS, section 5.5). */
  private Set<Integer> initializersOf(String name) {
    Set<Integer> numbers = initializers.get(name);
    if (numbers == null) {
      numbers = new TreeSet<>();
      initializers.put(name, numbers);
      ClassNode type = index.find(name);
      if (type != null) {
        addOwnInitializer(type, numbers);
      }
      if (type != null && (type.access & Opcodes.ACC_INTERFACE) == 0) {
        numbers.addAll(initializersOf(type.superName));
        addInterfacesWithDefaults(type, numbers);
      }
    }
    return numbers;
  }

  private void addOwnInitializer(ClassNode type, Set<Integer> numbers) {
    if (type.methods.stream().anyMatch(method -> method.name.equals(Bytecode.INITIALIZER))) {
      numbers.add(index.numberOf(type.name));
    }
  }

  private void addInterfacesWithDefaults(ClassNode type, Set<Integer> numbers) {
    int noDefault = Opcodes.ACC_ABSTRACT | Opcodes.ACC_STATIC;
    for (String name : type.interfaces) {
      ClassNode contract = index.find(name);
      if (contract != null) {
        if (contract.methods.stream().anyMatch(method -> (method.access & noDefault) == 0)) {
          addOwnInitializer(contract, numbers);
        }
        addInterfacesWithDefaults(contract, numbers);
      }
    }
  }
}
