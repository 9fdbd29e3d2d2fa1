// SPDX-License-Identifier: GPL-3.0-or-later

package faultline;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Writes to "output" the JVM's options that let code from before Java's modules run as it did then.
 * This class reaches the modules by reflection, because it must compile on Java 8.
 */
final class Modules {
  /** Up to Java 15, code could reach into the JDK's classes by reflection without any option. */
  private static final int FIRST_CLOSED_JAVA = 16;

  private final Map<String, String> moduleOfPackage = new TreeMap<>();
  private final Set<String> patched = new TreeSet<>();
  private final Path patches;

  private Modules(Path patches) throws ReflectiveOperationException {
    this.patches = patches;
    Object layer = Class.forName("java.lang.ModuleLayer").getMethod("boot").invoke(null);
    for (Object module : (Collection<?>) call(layer, "modules")) {
      String name = (String) call(module, "getName");
      if (name.startsWith("java.")) {
        ((Collection<?>) call(module, "getPackages"))
            .forEach(contained -> moduleOfPackage.put((String) contained, name));
      }
    }
  }

  static Message writeOptions(Message request) throws IOException, ReflectiveOperationException {
    Modules modules = new Modules(Paths.get(request.get("output") + ".classes"));
    List<String> options = new ArrayList<>();

    if (Compilation.JDK >= FIRST_CLOSED_JAVA) {
      modules.moduleOfPackage.forEach(
          (name, module) -> options.add("--add-opens=" + module + "/" + name + "=ALL-UNNAMED"));
    }
    for (String library : request.all("library")) {
      if (library.endsWith(".jar")) {
        modules.copyHiddenClasses(library);
      }
    }
    for (String module : modules.patched) {
      String option = "--patch-module=" + module + "=" + modules.patches.resolve(module);
      options.add('"' + option.replace("\\", "\\\\").replace("\"", "\\\"") + '"');
    }

    Files.write(Paths.get(request.get("output")), options);
    return new Message();
  }

  /**
   * Java looks for a class in one of the JDK's packages only in the JDK. An old library may add
   * classes to such a package, as XML parsers do, and those have to be put into its module.
   */
  private void copyHiddenClasses(String library) {
    try (ZipFile jar = new ZipFile(library)) {
      for (ZipEntry entry : Collections.list(jar.entries())) {
        String name = entry.getName();
        String folder = name.substring(0, Math.max(name.lastIndexOf('/'), 0));
        String module = moduleOfPackage.get(folder.replace('/', '.'));

        if (module != null && name.endsWith(".class") && isMissingFromJdk(name)) {
          copy(jar, entry, patches.resolve(module).resolve(name));
          patched.add(module);
        }
      }
    } catch (IOException unreadable) {
      // The JVM passes over such a library too.
    }
  }

  private static boolean isMissingFromJdk(String name) {
    return ClassLoader.getSystemClassLoader().getParent().getResource(name) == null;
  }

  private static void copy(ZipFile jar, ZipEntry entry, Path target) throws IOException {
    if (!Files.exists(target)) {
      Files.createDirectories(target.getParent());
      try (InputStream in = jar.getInputStream(entry)) {
        Files.copy(in, target);
      }
    }
  }

  private static Object call(Object object, String method) throws ReflectiveOperationException {
    return object.getClass().getMethod(method).invoke(object);
  }
}
