// SPDX-License-Identifier: GPL-3.0-or-later

package faultline;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import org.apache.tools.ant.BuildException;
import org.apache.tools.ant.DynamicConfigurator;
import org.apache.tools.ant.Project;
import org.apache.tools.ant.Task;
import org.apache.tools.ant.taskdefs.Java;
import org.apache.tools.ant.taskdefs.Javac;

/**
 * The tasks that replace Ant's own in an AntBuild. With them an old build gives the same result on
 * any machine: it needs no server, no other build tool and no script engine.
 */
public final class AntTasks {
  private AntTasks() {}

  static void replaceIn(Project project) {
    project.addTaskDefinition("javac", Compile.class);
    project.addTaskDefinition("java", ForkedJava.class);
    project.addTaskDefinition("get", CopyJar.class);
    project.addTaskDefinition("exec", Ignored.class);
    project.addTaskDefinition("scriptdef", DefineIgnored.class);
  }

  /** Ant selects the files, and Faultline compiles them. */
  public static final class Compile extends Javac {
    @Override
    protected void compile() {
      try {
        AntBuild.getCurrent().compile(this, compileList);
      } catch (IOException e) {
        throw new BuildException(e);
      }
    }
  }

  /** The driver's JVM never runs a project's code. */
  public static final class ForkedJava extends Java {
    @Override
    public void execute() {
      setFork(true);
      super.execute();
    }
  }

  /** Accepts any attributes and content, and does nothing. */
  public static class Ignored extends Task implements DynamicConfigurator {
    @Override
    public void setDynamicAttribute(String name, String value) {}

    @Override
    public Object createDynamicElement(String name) {
      return new Ignored();
    }

    public void addText(String text) {}
  }

  /** Defines the script's task as one that does nothing. */
  public static final class DefineIgnored extends Ignored {
    public void setName(String name) {
      getProject().addTaskDefinition(name, Ignored.class);
    }
  }

  /** Takes a library from the benchmark instead of downloading it. */
  public static final class CopyJar extends Ignored {
    private File destination;

    public void setDest(File destination) {
      this.destination = destination;
    }

    @Override
    public void execute() {
      File jar = AntBuild.getCurrent().findJar(destination.getName());
      try {
        if (jar != null && !destination.exists()) {
          Files.createDirectories(destination.toPath().getParent());
          Files.copy(jar.toPath(), destination.toPath());
        }
      } catch (IOException e) {
        throw new BuildException(e);
      }
    }
  }
}
