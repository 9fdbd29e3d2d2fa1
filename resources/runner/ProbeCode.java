// SPDX-License-Identifier: GPL-3.0-or-later

package faultline;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Inserts probes. A method fetches the array of probes into a variable where it begins, so that a
 * probe in a loop is no more than a store.
 */
final class ProbeCode {
  private static final int PROBE_STACK = 3;

  private ProbeCode() {}

  static void insertBefore(MethodNode method, AbstractInsnNode instruction, int probe) {
    method.instructions.insertBefore(instruction, write(fetchArray(method), probe));
  }

  static void insertAtEntry(MethodNode method, int probe) {
    VarInsnNode fetch = fetchArray(method);
    method.instructions.insert(fetch, write(fetch, probe));
  }

  /** Returns the instruction that stores the array, which it adds if there is none yet. */
  private static VarInsnNode fetchArray(MethodNode method) {
    AbstractInsnNode first = method.instructions.getFirst();
    if (first instanceof MethodInsnNode
        && ((MethodInsnNode) first).owner.equals(Instrumentation.PROBES)
        && ((MethodInsnNode) first).name.equals("get")) {
      return (VarInsnNode) first.getNext();
    }

    VarInsnNode store = new VarInsnNode(Opcodes.ASTORE, Bytecode.addVariable(method, "[Z"));
    method.instructions.insert(store);
    method.instructions.insert(Bytecode.call(Instrumentation.PROBES, "get", "()[Z"));
    method.maxStack += PROBE_STACK;
    return store;
  }

  private static InsnList write(VarInsnNode fetch, int probe) {
    InsnList code = new InsnList();
    code.add(new VarInsnNode(Opcodes.ALOAD, fetch.var));
    code.add(Bytecode.push(probe));
    code.add(new InsnNode(Opcodes.ICONST_1));
    code.add(new InsnNode(Opcodes.BASTORE));
    return code;
  }
}
