// SPDX-License-Identifier: GPL-3.0-or-later

package faultline;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

/**
 * The compiled classes of some folders, read when they are first asked for. Names have slashes. Of
 * two classes with one name, the one in the earlier folder counts.
 */
final class ClassIndex {
  private final Map<String, Path> files = new TreeMap<>();
  private final Map<String, ClassNode> headers = new HashMap<>();
  private final List<String> names;

  ClassIndex(List<String> folders) throws IOException {
    for (String folder : folders) {
      for (Path file : ClassFiles.list(folder)) {
        files.putIfAbsent(ClassFiles.nameOf(folder, file).replace('.', '/'), file);
      }
    }
    names = new ArrayList<>(files.keySet());
  }

  /** In order. */
  List<String> names() {
    return names;
  }

  int numberOf(String name) {
    return Collections.binarySearch(names, name);
  }

  Path fileOf(String name) {
    return files.get(name);
  }

  /** The class without its code, or null if it is not here. */
  ClassNode find(String name) {
    return name != null && files.containsKey(name)
        ? headers.computeIfAbsent(name, unused -> read(name, ClassReader.SKIP_CODE))
        : null;
  }

  /**
   * Returns the class that a call leads to, or null if that is one of these. A method that only an
   * interface declares is taken to be implemented here.
   */
  String findOutsideOwner(String owner, String method, String descriptor) {
    String name = owner;
    for (ClassNode type = find(name); type != null; type = find(name)) {
      if ("java/lang/Object".equals(type.superName)
          || type.methods.stream()
              .anyMatch(own -> own.name.equals(method) && own.desc.equals(descriptor))) {
        return null;
      }
      name = type.superName;
    }
    return name.startsWith("[") ? null : name;
  }

  /** Returns null for a file that is only a test's data: a broken class, or a misplaced one. */
  ClassNode read(String name, int options) {
    ClassNode type = new ClassNode();
    try {
      ClassFormat.open(Files.readAllBytes(files.get(name))).accept(type, options);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (RuntimeException unreadable) {
      return null;
    }
    return name.equals(type.name) ? type : null;
  }
}
