// SPDX-License-Identifier: GPL-3.0-or-later

package faultline;

import java.io.IOException;
import java.io.InputStream;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.ClassReader;

/**
 * Finds the classes of libraries that a project can come to use. If they are few, they are watched
 * and loaded afresh like the project's own, so that a test does not escape by calling them.
 */
final class Libraries {
  private static final int MOST_CLASSES = 1000;
  private static final int CONSTANT_CLASS = 7;

  private Libraries() {}

  /** Returns the bytes of each by its name, or none if they are too many or cannot be read. */
  static Map<String, byte[]> findUsed(ClassIndex project, List<String> classPath)
      throws IOException {
    Map<String, byte[]> used = new HashMap<>();
    Set<String> seen = new HashSet<>(project.names());
    Deque<String> left = new ArrayDeque<>();
    try (URLClassLoader libraries = new URLClassLoader(ClassFiles.toUrls(classPath), null)) {
      for (String name : project.names()) {
        if (project.find(name) != null) {
          addMentioned(Files.readAllBytes(project.fileOf(name)), left);
        }
      }
      while (!left.isEmpty() && used.size() <= MOST_CLASSES) {
        String name = left.pop();
        if (seen.add(name) && !Reach.isTestFramework(name)) {
          addClass(name, libraries, used, left);
        }
      }
    } catch (IllegalArgumentException | IndexOutOfBoundsException unreadable) {
      return Collections.emptyMap();
    }
    return used.size() <= MOST_CLASSES ? used : Collections.emptyMap();
  }

  private static void addClass(
      String name, URLClassLoader libraries, Map<String, byte[]> used, Deque<String> left)
      throws IOException {
    // A library may have a copy of one of the JDK's classes, which is never loaded.
    ClassLoader platform = ClassLoader.getSystemClassLoader().getParent();
    if (libraries.findResource(name + ".class") != null
        && platform.getResource(name + ".class") == null) {
      try (InputStream in = libraries.getResourceAsStream(name + ".class")) {
        used.put(name, ClassFiles.read(in));
      }
      addMentioned(used.get(name), left);
    }
  }

  private static void addMentioned(byte[] bytes, Deque<String> names) {
    ClassReader reader = ClassFormat.open(bytes);
    char[] buffer = new char[reader.getMaxStringLength()];
    for (int item = 1; item < reader.getItemCount(); item++) {
      int offset = reader.getItem(item);
      if (offset > 0 && reader.readByte(offset - 1) == CONSTANT_CLASS) {
        names.add(reader.readUTF8(offset, buffer).replaceAll("^\\[+L|;$", ""));
      }
    }
  }
}
