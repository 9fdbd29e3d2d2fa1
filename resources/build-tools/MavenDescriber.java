// SPDX-License-Identifier: GPL-3.0-or-later

package faultline;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import javax.inject.Inject;
import javax.inject.Named;
import org.apache.maven.AbstractMavenLifecycleParticipant;
import org.apache.maven.MavenExecutionException;
import org.apache.maven.execution.BuildSuccess;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Dependency;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.project.DefaultDependencyResolutionRequest;
import org.apache.maven.project.DependencyResolutionException;
import org.apache.maven.project.DependencyResolutionResult;
import org.apache.maven.project.MavenProject;
import org.apache.maven.project.ProjectDependenciesResolver;
import org.codehaus.plexus.util.FileUtils;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.eclipse.aether.artifact.Artifact;
import org.eclipse.aether.graph.DependencyNode;

/**
 * An extension of Maven that describes each module when the build ends, even if it has failed. It
 * writes a Message for each into the file that the property faultline.description names.
 * core/jvm/fl-module-description.h lists the keys.
 */
@Named("faultline")
public final class MavenDescriber extends AbstractMavenLifecycleParticipant {
  private static final String SUREFIRE = "org.apache.maven.plugins:maven-surefire-plugin";
  private static final List<String> USUAL_TESTS =
      Arrays.asList("**/Test*", "**/*Test", "**/*Tests", "**/*TestCase");

  private final ProjectDependenciesResolver resolver;

  @Inject
  public MavenDescriber(ProjectDependenciesResolver resolver) {
    this.resolver = resolver;
  }

  /** Maven trusts the times of files, which a copy of a working tree does not keep. */
  @Override
  public void afterProjectsRead(MavenSession session) throws MavenExecutionException {
    Path top = Paths.get(session.getExecutionRootDirectory());
    try {
      for (MavenProject project : session.getProjects()) {
        for (String folder : listOutputs(project)) {
          File output = new File(folder).getCanonicalFile();
          if (compiles(session) && output.toPath().startsWith(top.toRealPath())) {
            FileUtils.deleteDirectory(output);
          }
        }
      }
    } catch (IOException e) {
      throw new MavenExecutionException("The old classes cannot be removed.", e);
    }
  }

  @Override
  public void afterSessionEnd(MavenSession session) throws MavenExecutionException {
    Path path = Paths.get(session.getUserProperties().getProperty("faultline.description"));
    try (Writer out = Files.newBufferedWriter(path, UTF_8)) {
      for (MavenProject project : session.getProjects()) {
        describe(session, project).write(out);
      }
    } catch (IOException e) {
      throw new MavenExecutionException("The description cannot be written.", e);
    }
  }

  private static boolean compiles(MavenSession session) {
    return session.getGoals().contains("test-compile");
  }

  private static List<String> listOutputs(MavenProject project) {
    return Arrays.asList(
        project.getBuild().getOutputDirectory(), project.getBuild().getTestOutputDirectory());
  }

  private Message describe(MavenSession session, MavenProject project) {
    Message module = new Message().add("folder", project.getBasedir());
    module.addAll("sources", project.getCompileSourceRoots());
    module.addAll("tests", project.getTestCompileSourceRoots());
    module.add("classes", project.getBuild().getOutputDirectory());
    module.add("test-classes", project.getBuild().getTestOutputDirectory());

    boolean isBuilt =
        compiles(session) && session.getResult().getBuildSummary(project) instanceof BuildSuccess;
    if (isBuilt || project.hasLifecyclePhase("compile")) {
      module.add("source-compiled", true);
    }
    if (isBuilt) {
      module.add("tests-compiled", true);
    }

    for (Artifact artifact : resolveWithJupiter(session, project)) {
      module.addAll("library", locate(session, artifact));
    }
    describeTests(project, module);
    return module;
  }

  /** Surefire adds JUnit's engine and launcher, which must fit the version of its other parts. */
  @SuppressWarnings("deprecation")
  private List<Artifact> resolveWithJupiter(MavenSession session, MavenProject project) {
    MavenProject extended = project.clone();
    // While Maven has these from the build, it ignores any dependency that is added.
    extended.setDependencyArtifacts(null);
    addSibling(session, extended, "junit-jupiter-api", "junit-jupiter-engine");
    addSibling(session, extended, "junit-platform-engine", "junit-platform-launcher");
    return resolve(session, extended);
  }

  /** If the project has the one artifact and lacks the other, it gets that in the same version. */
  private void addSibling(MavenSession session, MavenProject project, String one, String other) {
    Map<String, Artifact> artifacts = new HashMap<>();
    resolve(session, project).forEach(each -> artifacts.put(each.getArtifactId(), each));

    if (artifacts.containsKey(one) && !artifacts.containsKey(other)) {
      Dependency sibling = new Dependency();
      sibling.setGroupId(artifacts.get(one).getGroupId());
      sibling.setArtifactId(other);
      sibling.setVersion(artifacts.get(one).getVersion());
      sibling.setScope("test");
      project.getModel().addDependency(sibling);
    }
  }

  /** Returns the dependencies in the order of the class path. One that is missing has no file. */
  private List<Artifact> resolve(MavenSession session, MavenProject project) {
    DependencyResolutionResult result;
    try {
      result =
          resolver.resolve(
              new DefaultDependencyResolutionRequest(project, session.getRepositorySession()));
    } catch (DependencyResolutionException partial) {
      result = partial.getResult();
    }

    List<Artifact> artifacts = new ArrayList<>();
    if (result.getDependencyGraph() != null) {
      addDescendants(result.getDependencyGraph(), artifacts);
    }
    return artifacts;
  }

  private static void addDescendants(DependencyNode node, List<Artifact> artifacts) {
    for (DependencyNode child : node.getChildren()) {
      artifacts.add(child.getArtifact());
      addDescendants(child, artifacts);
    }
  }

  /** Another module of this build is never taken from a repository, which has an older copy. */
  private static List<String> locate(MavenSession session, Artifact artifact) {
    for (MavenProject sibling : session.getProjects()) {
      if (sibling.getGroupId().equals(artifact.getGroupId())
          && sibling.getArtifactId().equals(artifact.getArtifactId())
          && sibling.getVersion().equals(artifact.getBaseVersion())) {
        int kind = artifact.getClassifier().equals("tests") ? 1 : 0;
        return Collections.singletonList(listOutputs(sibling).get(kind));
      }
    }
    return artifact.getFile() != null && !artifact.getExtension().equals("pom")
        ? Collections.singletonList(artifact.getFile().getPath())
        : Collections.emptyList();
  }

  private static void describeTests(MavenProject project, Message module) {
    Xpp3Dom surefire = findSurefireConfiguration(project);
    Properties properties = project.getProperties();

    listChildren(surefire, "includes").forEach(each -> addPatterns(module, "include", each));
    listChildren(surefire, "excludes").forEach(each -> addPatterns(module, "exclude", each));
    if (!module.has("include")) {
      module.addAll("include", USUAL_TESTS);
    }

    String options = get(surefire, "argLine", properties);
    for (String name : properties.stringPropertyNames()) {
      String value = properties.getProperty(name);
      options = options.replace("@{" + name + "}", value).replace("${" + name + "}", value);
    }
    module.add("jvm-command-line", options);
    module.add("jvm-option", "-Dbasedir=" + project.getBasedir());
    for (Xpp3Dom each : listChildren(surefire, "systemPropertyVariables")) {
      module.add("jvm-option", "-D" + toAssignment(each));
    }
    for (Xpp3Dom each : listChildren(surefire, "environmentVariables")) {
      module.add("variable", toAssignment(each));
    }

    module.add("tags", get(surefire, "groups", properties));
    module.add("excluded-tags", get(surefire, "excludedGroups", properties));
    if (get(surefire, "reuseForks", properties).equals("false")) {
      module.add("fork", true);
    }
  }

  private static Xpp3Dom findSurefireConfiguration(MavenProject project) {
    Plugin plugin = project.getPlugin(SUREFIRE);
    PluginExecution usual = plugin != null ? plugin.getExecutionsAsMap().get("default-test") : null;
    Object configuration = usual != null ? usual.getConfiguration() : null;
    return configuration != null ? (Xpp3Dom) configuration : new Xpp3Dom("configuration");
  }

  /** A parameter of Surefire can also be given as a property. Returns "" if it is not set. */
  private static String get(Xpp3Dom configuration, String name, Properties properties) {
    Xpp3Dom child = configuration.getChild(name);
    return child != null && child.getValue() != null
        ? child.getValue()
        : properties.getProperty(name, "");
  }

  private static List<Xpp3Dom> listChildren(Xpp3Dom configuration, String name) {
    Xpp3Dom list = configuration.getChild(name);
    return list != null ? Arrays.asList(list.getChildren()) : Collections.emptyList();
  }

  private static void addPatterns(Message module, String key, Xpp3Dom element) {
    if (element.getValue() != null) {
      module.addAll(key, Arrays.asList(element.getValue().split("\\s*,\\s*")));
    }
  }

  private static String toAssignment(Xpp3Dom element) {
    return element.getName() + "=" + (element.getValue() != null ? element.getValue() : "");
  }
}
