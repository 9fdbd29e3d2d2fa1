// SPDX-License-Identifier: GPL-3.0-or-later

package faultline;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Compiled classes in a folder. */
final class ClassFiles {
  private static final String EXTENSION = ".class";

  private ClassFiles() {}

  /** In order of their paths. A folder that nothing was written to may be missing. */
  static List<Path> list(String folder) throws IOException {
    if (!Files.isDirectory(Paths.get(folder))) {
      return Collections.emptyList();
    }
    try (Stream<Path> paths = Files.walk(Paths.get(folder))) {
      return paths
          .filter(path -> path.toString().endsWith(EXTENSION))
          .filter(path -> !path.getFileName().toString().contains("-"))
          .sorted()
          .collect(Collectors.toList());
    }
  }

  static String nameOf(String folder, Path file) {
    String path = Paths.get(folder).relativize(file).toString();
    return path.substring(0, path.length() - EXTENSION.length()).replace('/', '.');
  }

  static byte[] read(InputStream in) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    byte[] buffer = new byte[1 << 13];
    for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
      bytes.write(buffer, 0, count);
    }
    return bytes.toByteArray();
  }

  /** Makes the folders above it too. */
  static void write(Path file, byte[] bytes) throws IOException {
    Files.createDirectories(file.getParent());
    Files.write(file, bytes);
  }

  static URL[] toUrls(List<String> classPath) throws IOException {
    URL[] urls = new URL[classPath.size()];
    for (int i = 0; i < urls.length; i++) {
      urls[i] = Paths.get(classPath.get(i)).toUri().toURL();
    }
    return urls;
  }
}
