// SPDX-License-Identifier: GPL-3.0-or-later

package faultline;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Locale;
import java.util.TimeZone;

/**
 * A JVM that does the work of one TestMain after another, each time that it reads a byte, and
 * answers with a NUL on its error stream. The plan's "own" folders get a new loader each time, so
 * that the project starts afresh while JUnit stays warm. It resets what else a test that does not
 * escape can change in it, or ends. Effects ends it when a test escapes.
 */
public final class WarmMain {
  /** JUnit and the JDK keep classes in their caches. */
  private static final int MOST_ROUNDS = 1000;

  private WarmMain() {}

  /** As on one class path, the project comes before its libraries. */
  private static final class ProjectLoader extends URLClassLoader {
    static {
      registerAsParallelCapable();
    }

    ProjectLoader(URL[] folders) {
      super(folders, getSystemClassLoader().getParent());
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      return super.findResource(name.replace('.', '/') + ".class") != null
          ? super.findClass(name)
          : getSystemClassLoader().loadClass(name);
    }

    @Override
    public URL findResource(String name) {
      URL own = super.findResource(name);
      return own != null ? own : getSystemResource(name);
    }

    @Override
    public Enumeration<URL> findResources(String name) throws IOException {
      List<URL> found = Collections.list(super.findResources(name));
      found.addAll(Collections.list(getSystemResources(name)));
      return Collections.enumeration(found);
    }
  }

  public static void main(String[] arguments) throws IOException {
    InputStream orders = System.in;
    PrintStream answers = System.err;
    PrintStream out = System.out;
    Locale locale = Locale.getDefault();
    TimeZone zone = TimeZone.getDefault();
    String libraries = System.getProperty("java.class.path");
    // The sandbox has one of its own for each JVM.
    File sharedMemory = new File("/dev/shm");
    long sharedMemoryTime = sharedMemory.lastModified();
    Recorder.guard(Deadlock.MILLISECONDS_BETWEEN_LOOKS);

    int threads = Thread.activeCount();
    for (int round = 1; orders.read() >= 0; round++) {
      System.setIn(new ByteArrayInputStream(new byte[0]));
      System.setOut(out);
      System.setErr(out);
      Locale.setDefault(locale);
      TimeZone.setDefault(zone);

      Message plan = TestMain.readPlan(arguments[0]);
      String own = String.join(File.pathSeparator, plan.all("own"));
      System.setProperty("java.class.path", own + File.pathSeparator + libraries);
      try (ProjectLoader loader = new ProjectLoader(ClassFiles.toUrls(plan.all("own")))) {
        Thread.currentThread().setContextClassLoader(loader);
        TestMain.follow(plan, arguments[1], loader);
      }
      if (Thread.activeCount() > threads
          || sharedMemory.lastModified() != sharedMemoryTime
          || round == MOST_ROUNDS) {
        break;
      }
      answers.write(0);
      answers.flush();
    }
    Runtime.getRuntime().halt(0);
  }
}
