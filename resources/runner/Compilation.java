// SPDX-License-Identifier: GPL-3.0-or-later

package faultline;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/**
 * Compiles each "file" into "output". With "lenient", files that do not compile are dropped until
 * the rest do. The reply has a "failure" with the compiler's messages, or each file "dropped"
 * with the messages as its "cause", and the "release" that served.
 *
 * <p>What the files need is looked for in each "source-folder", and with "other-modules" it is not
 * written to the output.
 *
 * <p>A release is a version of Java, such as 8. With a + after it, the language is that version's
 * but the class library is the JDK's own. The empty release is the JDK's own in both.
 */
final class Compilation {
  static final int JDK = SourceVersion.latestSupported().ordinal();

  private static final int MOST_MESSAGES = 20;
  private static final int OLDEST_LEVEL = JDK <= 11 ? 6 : JDK <= 19 ? 7 : 8;
  private static final Pattern ENUM_AS_NAME =
      Pattern.compile("(?<=\\w\\.)enum\\b|\\benum(?=\\s*[=;.,)]|\\s*!=)");

  private static StandardJavaFileManager manager;
  private static List<String> managerSetUp;

  private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
  private final Message request;
  private final Set<String> files;
  private final List<Diagnostic<? extends JavaFileObject>> errors = new ArrayList<>();

  private interface Work {
    void perform(JavacTask task) throws IOException;
  }

  Compilation(Message request) {
    this.request = request;
    files = new TreeSet<>(request.all("file"));
  }

  Message run() throws IOException {
    Files.createDirectories(Paths.get(request.get("output")));
    try {
      String release = chooseRelease();
      Message reply = new Message().add("release", release);
      while (!errors.isEmpty() && request.has("lenient") && dropCulprits(reply)) {
        attempt(release);
      }
      return errors.isEmpty() ? reply : new Message().add("failure", describeErrors());
    } catch (IllegalArgumentException wrongOption) {
      return new Message().add("failure", wrongOption.getMessage());
    }
  }

  /** Gives each file to the reader with its names resolved, and returns the release for that. */
  String analyze(Source.Reader reader) throws IOException {
    Files.createDirectories(Paths.get(request.get("output")));
    String release = request.has("release") ? request.get("release") : chooseRelease();
    attempt(
        release,
        task -> {
          List<CompilationUnitTree> units = new ArrayList<>();
          task.parse().forEach(units::add);
          task.analyze();
          for (CompilationUnitTree unit : units) {
            reader.read(new Source(task, unit));
          }
        });
    return release;
  }

  /**
   * The compiler takes long to open the class library of an older release. If the JDK's own library
   * gives the very classes that the class path has, this returns the release with a + after it.
   */
  String findQuickest(String release) throws IOException {
    if (release.isEmpty() || release.endsWith("+") || !knowsReleases()) {
      return release;
    }

    attempt(release + "+");
    boolean isSame = errors.isEmpty();
    for (Path made : ClassFiles.list(request.get("output"))) {
      Path name = Paths.get(request.get("output")).relativize(made);
      Path built =
          request.all("library").stream()
              .map(folder -> Paths.get(folder).resolve(name))
              .filter(Files::exists)
              .findFirst()
              .orElse(null);
      isSame &= built != null && Arrays.equals(Files.readAllBytes(built), Files.readAllBytes(made));
    }
    return isSame ? release + "+" : release;
  }

  /** The one that was asked for, or else those to try, beginning with the build's "level". */
  private Set<String> listReleases() {
    if (request.has("release")) {
      return Collections.singleton(request.get("release"));
    }

    Set<String> releases = new LinkedHashSet<>();
    int level = request.has("level") ? Integer.parseInt(request.get("level")) : 8;
    level = Math.min(Math.max(level, OLDEST_LEVEL), JDK);
    releases.add(String.valueOf(level));
    if (request.has("level") && knowsReleases()) {
      releases.add(level + "+");
    }
    releases.add(String.valueOf(Math.max(level, 8)));
    if (knowsReleases()) {
      releases.add("");
    }
    return releases;
  }

  /** Compiles for each release until one serves. If none does, it keeps the closest. */
  private String chooseRelease() throws IOException {
    List<Diagnostic<? extends JavaFileObject>> fewest = null;
    int leastCount = 0;
    String best = null;

    for (String release : listReleases()) {
      attempt(release);
      while (renameEnum()) {
        attempt(release);
      }
      if (errors.isEmpty()) {
        return release;
      }

      // Syntax of another version stops the compiler before it finds the other errors.
      boolean isWrongVersion = hasError("not.supported") || hasError("as.identifier");
      int count = isWrongVersion ? Integer.MAX_VALUE : culprits().size();
      if (best == null || count < leastCount) {
        fewest = new ArrayList<>(errors);
        leastCount = count;
        best = release;
      }
    }

    errors.clear();
    errors.addAll(fewest);
    return best;
  }

  /**
   * Before Java 5, enum could be a name, which no compiler of today accepts. It becomes oldenum, as
   * in Defects4J. Returns whether a file was changed.
   */
  private boolean renameEnum() throws IOException {
    boolean changed = false;
    for (Diagnostic<? extends JavaFileObject> error : errors) {
      if (error.getCode().endsWith("enum.as.identifier")) {
        Path file = Paths.get(error.getSource().toUri());
        String text = new String(Files.readAllBytes(file), ISO_8859_1);
        String renamed = ENUM_AS_NAME.matcher(text).replaceAll("oldenum");
        // The file may be a link to one that is not Faultline's own copy.
        Files.delete(file);
        Files.write(file, renamed.getBytes(ISO_8859_1));
        changed |= !renamed.equals(text);
      }
    }
    return changed;
  }

  private boolean hasError(String code) {
    return errors.stream().anyMatch(error -> error.getCode().contains(code));
  }

  private boolean knowsReleases() {
    return compiler.isSupportedOption("--release") >= 0;
  }

  private void attempt(String release) throws IOException {
    attempt(release, JavacTask::call);
  }

  private void attempt(String release, Work work) throws IOException {
    List<String> options = new ArrayList<>(Arrays.asList("-g", "-nowarn", "-Xmaxerrs", "10000"));
    options.addAll(Arrays.asList("-d", request.get("output")));
    options.addAll(Arrays.asList("-cp", String.join(File.pathSeparator, request.all("library"))));
    if (request.has("other-modules")) {
      options.add("-implicit:none");
    }
    options.add("-sourcepath");
    options.add(String.join(File.pathSeparator, request.all("source-folder")));
    String version = release.replaceAll("^1\\.|\\+$", "");
    if (!release.isEmpty() && knowsReleases() && !release.endsWith("+")) {
      options.addAll(Arrays.asList("--release", version));
    } else if (!release.isEmpty()) {
      options.addAll(Arrays.asList("-source", version, "-target", version));
    }
    options.addAll(request.all("option"));

    DiagnosticCollector<JavaFileObject> collector = new DiagnosticCollector<>();
    Charset encoding = Charset.forName(request.get("encoding"));
    // All mutants of a build have one class path, and so its jars stay open between them.
    boolean isMutant = request.has("original");
    List<String> setUp = new ArrayList<>(request.all("library"));
    setUp.add(release + encoding);
    if (manager != null && !(isMutant && setUp.equals(managerSetUp))) {
      closeManager();
    }
    if (manager == null) {
      manager = compiler.getStandardFileManager(isMutant ? null : collector, Locale.ROOT, encoding);
      managerSetUp = setUp;
    }

    try {
      Iterable<? extends JavaFileObject> units = manager.getJavaFileObjectsFromStrings(files);
      if (!files.isEmpty()) {
        work.perform(
            (JavacTask)
                compiler.getTask(new StringWriter(), manager, collector, options, null, units));
      }
    } finally {
      if (!isMutant) {
        closeManager();
      }
    }

    errors.clear();
    collector.getDiagnostics().stream()
        .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
        .forEach(errors::add);
  }

  private static void closeManager() throws IOException {
    manager.close();
    manager = null;
  }

  private Set<String> culprits() {
    Set<String> culprits = new TreeSet<>();
    for (Diagnostic<? extends JavaFileObject> error : errors) {
      culprits.add(error.getSource() != null ? error.getSource().getName() : "");
    }
    return culprits;
  }

  private boolean dropCulprits(Message reply) throws IOException {
    Set<String> culprits = culprits();
    culprits.retainAll(files);
    reply.addAll("dropped", culprits).add("cause", describeErrors());
    for (Path stale : ClassFiles.list(request.get("output"))) {
      Files.delete(stale);
    }
    return files.removeAll(culprits);
  }

  private String describeErrors() {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < Math.min(errors.size(), MOST_MESSAGES); i++) {
      Diagnostic<? extends JavaFileObject> error = errors.get(i);
      if (error.getSource() != null) {
        text.append(error.getSource().getName().replace(request.get("folder") + "/", ""));
        text.append(':').append(error.getLineNumber()).append(": ");
      }
      text.append(error.getMessage(Locale.ROOT)).append('\n');
    }
    return text.toString().trim();
  }
}
