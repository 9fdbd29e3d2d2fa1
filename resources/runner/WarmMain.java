package faultline;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.TimeZone;

/**
 * A JVM that does the work of one TestMain after another, each time that it reads a byte, and
 * answers with a NUL on its error stream. The plan's "own" folders get a new loader each time, so
 * that the project starts afresh while JUnit and the other libraries stay warm.
 */
public final class WarmMain {
  /** Libraries keep classes in their caches. */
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
    Properties properties = (Properties) System.getProperties().clone();
    Recorder.guard();

    int threads = Thread.activeCount();
    for (int round = 1; orders.read() >= 0; round++) {
      System.setIn(new ByteArrayInputStream(new byte[0]));
      System.setOut(out);
      System.setErr(out);
      Locale.setDefault(locale);
      TimeZone.setDefault(zone);
      System.setProperties((Properties) properties.clone());

      Message plan = TestMain.readPlan(arguments[0]);
      try (ProjectLoader loader = new ProjectLoader(ClassFiles.toUrls(plan.all("own")))) {
        Thread.currentThread().setContextClassLoader(loader);
        TestMain.follow(plan, arguments[1], loader);
      }
      if (Thread.activeCount() > threads || round == MOST_ROUNDS) {
        break;
      }
      answers.write(0);
      answers.flush();
    }
    Runtime.getRuntime().halt(0);
  }
}
