// SPDX-License-Identifier: GPL-3.0-or-later

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.LineMap;
import com.sun.source.tree.MethodTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Reads paths from standard input, and prints the methods that the JDK's parser finds in each. */
final class ListMethods {
  private ListMethods() {}

  public static void main(String[] arguments) throws IOException {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    BufferedReader paths =
        new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));

    for (String path = paths.readLine(); path != null; path = paths.readLine()) {
      list(compiler, path);
    }
  }

  private static JavaFileObject read(String path) throws IOException {
    String text = new String(Files.readAllBytes(Path.of(path)), StandardCharsets.UTF_8);
    URI name = Path.of(path).toUri();

    return new SimpleJavaFileObject(name, JavaFileObject.Kind.SOURCE) {
      @Override
      public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
      }
    };
  }

  private static void list(JavaCompiler compiler, String path) throws IOException {
    DiagnosticCollector<JavaFileObject> problems = new DiagnosticCollector<>();
    JavacTask task =
        (JavacTask) compiler.getTask(null, null, problems, null, null, List.of(read(path)));
    CompilationUnitTree unit = task.parse().iterator().next();
    SourcePositions positions = Trees.instance(task).getSourcePositions();
    LineMap lines = unit.getLineMap();

    problems.getDiagnostics().stream()
        .filter(problem -> problem.getKind() == javax.tools.Diagnostic.Kind.ERROR)
        .limit(1)
        .forEach(problem -> System.err.printf("%s: %s%n", path, problem.getMessage(null)));

    new TreeScanner<Void, String>() {
      @Override
      public Void visitClass(ClassTree type, String outer) {
        return super.visitClass(type, (outer == null ? "" : outer + ".") + type.getSimpleName());
      }

      @Override
      public Void visitMethod(MethodTree method, String type) {
        System.out.printf(
            "%s %s %s %d-%d%n",
            path,
            type,
            method.getName(),
            lines.getLineNumber(positions.getStartPosition(unit, method)),
            lines.getLineNumber(positions.getEndPosition(unit, method) - 1));
        return super.visitMethod(method, type);
      }
    }.scan(unit, null);
  }
}
