package faultline;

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
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/**
 * Compiles each "file" into "output". With "lenient", files that do not compile are dropped until
 * the rest do. The reply has a "failure" with the compiler's messages, or each file "dropped" and
 * the "release" that served, which is empty for the JDK's own.
 */
final class Compilation {
  private static final int MOST_MESSAGES = 20;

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
   * Compiles for the release that was asked for. Without one it tries Java 8, which old code needs,
   * and then the JDK's own, and keeps whichever leaves fewer files in error.
   */
  private String chooseRelease() throws IOException {
    String release = request.has("release") ? request.get("release") : "8";
    attempt(release);
    if (errors.isEmpty() || request.has("release") || !knowsReleases()) {
      return release;
    }

    boolean tooNew = hasError("not.supported");
    int count = culprits().size();
    List<Diagnostic<? extends JavaFileObject>> earlier = new ArrayList<>(errors);
    attempt("");
    // A name that has become a keyword stops the compiler before it finds the other errors.
    if (tooNew || (culprits().size() < count && !hasError("as.identifier"))) {
      return "";
    }

    errors.clear();
    errors.addAll(earlier);
    return release;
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
    options.add("-sourcepath");
    options.add(String.join(File.pathSeparator, request.all("source-folder")));
    if (!release.isEmpty() && knowsReleases()) {
      options.addAll(Arrays.asList("--release", release.replaceFirst("^1\\.", "")));
    } else if (!release.isEmpty()) {
      options.addAll(Arrays.asList("-source", release, "-target", release));
    }
    options.addAll(request.all("option"));

    DiagnosticCollector<JavaFileObject> collector = new DiagnosticCollector<>();
    Charset encoding = Charset.forName(request.get("encoding"));
    try (StandardJavaFileManager manager =
        compiler.getStandardFileManager(collector, Locale.ROOT, encoding)) {
      Iterable<? extends JavaFileObject> units = manager.getJavaFileObjectsFromStrings(files);
      if (!files.isEmpty()) {
        work.perform(
            (JavacTask)
                compiler.getTask(new StringWriter(), manager, collector, options, null, units));
      }
    }

    errors.clear();
    collector.getDiagnostics().stream()
        .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
        .forEach(errors::add);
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
    reply.addAll("dropped", culprits);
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
