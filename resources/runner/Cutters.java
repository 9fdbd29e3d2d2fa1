// SPDX-License-Identifier: GPL-3.0-or-later

package faultline;

import java.io.IOException;
import java.io.InputStream;
import java.net.URLClassLoader;
import java.nio.file.Paths;
import java.util.function.Consumer;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/**
 * Copies the classes that collect soft assertions from each "library" to "output", and makes them
 * cut a test's coverage at the first failure that they collect.
 */
final class Cutters {
  private final URLClassLoader libraries;
  private final String output;

  private Cutters(URLClassLoader libraries, String output) {
    this.libraries = libraries;
    this.output = output;
  }

  static Message run(Message request) throws IOException {
    try (URLClassLoader libraries =
        new URLClassLoader(ClassFiles.toUrls(request.all("library")), null)) {
      Cutters cutters = new Cutters(libraries, request.get("output"));
      cutters.copy("org/junit/rules/ErrorCollector", type -> cutOnEntry(type, "addError"));
      cutters.copy("org/junit/jupiter/api/AssertAll", Cutters::cutOnCatch);
    }
    return new Message();
  }

  private void copy(String name, Consumer<ClassNode> change) throws IOException {
    try (InputStream in = libraries.getResourceAsStream(name + ".class")) {
      if (in == null) {
        return;
      }
      ClassFiles.write(
          Paths.get(output, name + ".class"), Bytecode.edit(ClassFiles.read(in), change));
    }
  }

  private static AbstractInsnNode cut() {
    return Bytecode.call(Instrumentation.PROBES, "cut", "()V");
  }

  private static void cutOnEntry(ClassNode type, String name) {
    type.methods.stream()
        .filter(method -> method.name.equals(name))
        .forEach(method -> method.instructions.insert(cut()));
  }

  private static void cutOnCatch(ClassNode type) {
    for (MethodNode method : type.methods) {
      for (TryCatchBlockNode block : method.tryCatchBlocks) {
        method.instructions.insertBefore(Bytecode.skipLabels(block.handler), cut());
      }
    }
  }
}
