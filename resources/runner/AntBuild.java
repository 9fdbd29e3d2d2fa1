// SPDX-License-Identifier: GPL-3.0-or-later

package faultline;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.tools.ant.BuildException;
import org.apache.tools.ant.DefaultLogger;
import org.apache.tools.ant.Project;
import org.apache.tools.ant.ProjectHelper;
import org.apache.tools.ant.Target;
import org.apache.tools.ant.taskdefs.Javac;
import org.apache.tools.ant.types.FileSet;
import org.apache.tools.ant.types.Path;

/**
 * Runs Defects4J's Ant "script" on a tree, with each "property" set. Ant copies resources,
 * generates data and builds libraries, but Faultline's own compiler takes the place of its javac
 * task. The tests are not compiled here, since Faultline compiles them against several versions.
 *
 * <p>The reply has what the build says about the project: the "classes" and "test-classes"
 * folders, each "library" that it compiles with and each "run-library" that the tests run with,
 * each "compiled" file, the "release" of the source, the "level" of the tests, and the patterns of
 * the test classes to "include" and "exclude". It has a "failure" if the build stopped.
 */
final class AntBuild {
  private static final String TARGET = "compile.tests";

  /** Ant makes its tasks itself, and they find the build here. A driver runs one at a time. */
  private static AntBuild current;

  private final Message request;
  private final Message reply = new Message();
  private final Set<String> classes = new LinkedHashSet<>();
  private final Set<String> declared = new LinkedHashSet<>();
  private Project project;

  private AntBuild(Message request) {
    this.request = request;
  }

  /** The driver calls this by reflection, since this class is compiled only where Ant is there. */
  static Message run(Message request) throws IOException {
    current = new AntBuild(request);
    try (PrintStream log = new PrintStream(new FileOutputStream(request.get("log"), true), true)) {
      return current.execute(log);
    } finally {
      current = null;
    }
  }

  static AntBuild getCurrent() {
    return current;
  }

  private Message execute(PrintStream log) {
    DefaultLogger logger = new DefaultLogger();
    logger.setOutputPrintStream(log);
    logger.setErrorPrintStream(log);
    logger.setMessageOutputLevel(Project.MSG_WARN);

    project = new Project();
    try {
      project.init();
      AntTasks.replaceIn(project);
      project.addBuildListener(logger);
      for (String property : request.all("property")) {
        String[] parts = property.split("=", 2);
        project.setUserProperty(parts[0], parts[1]);
      }
      project.setUserProperty("ant.file", request.get("script"));
      ProjectHelper.configureProject(project, new File(request.get("script")));
      readTestPatterns();
      provideTarget();
      project.executeTarget(TARGET);
    } catch (BuildException stopped) {
      reply.add("failure", stopped.toString().replace(request.get("folder") + "/", ""));
    } finally {
      project.removeBuildListener(logger);
      // This closes the jars that the build has loaded tasks from.
      project.fireBuildFinished(null);
    }

    List<String> forTests = listEntries(project.getReference("d4j.test.classpath"));
    reply.addAll("classes", classes).addAll("library", keepLibraries(declared));
    return reply.addAll("run-library", keepLibraries(forTests));
  }

  /** Builds that were made from Maven's spell the target with a hyphen. */
  private void provideTarget() {
    if (!project.getTargets().containsKey(TARGET)) {
      Target alias = new Target();
      alias.setName(TARGET);
      alias.setProject(project);
      alias.addDependency("compile-tests");
      project.addTarget(alias);
    }
  }

  private void readTestPatterns() {
    Object tests = project.getReference("all.manual.tests");
    if (tests instanceof FileSet) {
      addPatterns("include", ((FileSet) tests).mergeIncludes(project));
      addPatterns("exclude", ((FileSet) tests).mergeExcludes(project));
    }
  }

  /** Turns Ant's patterns of files into patterns of class names. */
  private void addPatterns(String key, String[] patterns) {
    for (String pattern : patterns != null ? patterns : new String[0]) {
      String name = pattern.replaceFirst("\\.(java|class)$", "").replace('/', '.');

      // What has a $ is about nested classes, or names a property that is not set.
      if (!name.contains("$")) {
        reply.add(key, name.replace("**", "*"));
        if (name.startsWith("**.")) {
          reply.add(key, name.substring("**.".length()).replace("**", "*"));
        }
      }
    }
  }

  /** Stands in for one javac task, whose files that are not up to date are these. */
  void compile(Javac task, File[] files) throws IOException {
    List<String> all = new ArrayList<>();
    Arrays.stream(files).forEach(file -> all.add(normalize(file.getPath())));
    List<String> classPath = listEntries(task.getClasspath());
    File output = task.getDestdir() != null ? task.getDestdir() : project.getBaseDir();

    if (all.stream().anyMatch(file -> isWithin(file, "tests"))) {
      declared.addAll(classPath);
      reply.addAll("compiled", all).add("test-classes", normalize(output.getPath()));
      reply.add("level", getLevel(task));
    } else if (!all.isEmpty()) {
      compileNow(task, all, classPath, normalize(output.getPath()));
    }
  }

  private void compileNow(Javac task, List<String> files, List<String> classPath, String output)
      throws IOException {
    boolean isSource = files.stream().anyMatch(file -> isWithin(file, "sources"));
    Message order = new Message().addAll("file", files).add("output", output);
    order.add("library", output).addAll("library", classPath);
    for (String key : "folder release encoding option".split(" ")) {
      order.addAll(key, request.all(key));
    }
    order.addAll("library", request.all("spare"));
    order.add("level", getLevel(task));

    if (isSource) {
      classes.add(output);
      declared.addAll(classPath);
      reply.addAll("compiled", files);
    }
    Message result = new Compilation(order).run();
    if (result.has("failure")) {
      reply.add("failure", result.get("failure"));
      throw new BuildException("The source does not compile.");
    }
    if (isSource) {
      reply.add("release", result.get("release"));
    }
  }

  /** A build that names no version of Java was written for an old one. */
  private static String getLevel(Javac task) {
    String level = task.getSource() != null ? task.getSource().replaceFirst("^1\\.", "") : "";
    return level.matches("\\d\\d?") ? level : "1";
  }

  private boolean isWithin(String path, String key) {
    return request.all(key).stream().anyMatch(folder -> (path + "/").startsWith(folder + "/"));
  }

  private static String normalize(String path) {
    return new File(path).toPath().normalize().toString();
  }

  /** A path that the build has left undefined has no entries. */
  private static List<String> listEntries(Object path) {
    List<String> entries = new ArrayList<>();
    try {
      if (path instanceof Path) {
        Arrays.stream(((Path) path).list()).forEach(entry -> entries.add(normalize(entry)));
      }
    } catch (BuildException undefined) {
      entries.clear();
    }
    return entries;
  }

  /** The rest of a class path is the project's own folders. */
  private Set<String> keepLibraries(Collection<String> classPath) {
    Set<String> libraries = new LinkedHashSet<>(classPath);
    libraries.removeAll(classes);
    libraries.removeAll(reply.all("test-classes"));
    libraries.removeIf(
        path -> !new File(path).exists() || isWithin(path, "sources") || isWithin(path, "tests"));
    return libraries;
  }

  /** The benchmark's copy of a library that the build would download, or null. */
  File findJar(String name) {
    return request.all("jar").stream()
        .map(File::new)
        .filter(jar -> jar.getName().equals(name))
        .findFirst()
        .orElse(null);
  }
}
