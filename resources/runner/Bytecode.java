package faultline;

import java.util.function.Consumer;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Changes to compiled classes that leave their stack frames as they are. */
final class Bytecode {
  private Bytecode() {}

  /** Throws IndexOutOfBoundsException if a method grows too large. */
  static byte[] edit(byte[] bytes, Consumer<ClassNode> change) {
    ClassNode type = new ClassNode();
    new ClassReader(bytes).accept(type, 0);
    change.accept(type);

    ClassWriter writer = new ClassWriter(0);
    type.accept(writer);
    return writer.toByteArray();
  }

  static MethodInsnNode call(String owner, String name, String descriptor) {
    return new MethodInsnNode(Opcodes.INVOKESTATIC, owner, name, descriptor, false);
  }
}
