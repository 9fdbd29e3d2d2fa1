package faultline;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** A process in the request's "folder", with its "variable"s, whose output goes to its "log". */
final class Child {
  /** A test can print for as long as it hangs. */
  private static final long MOST_LOG_BYTES = 2 << 20;

  private final Process process;
  private final Thread copier;

  Child(Message request, List<String> command) throws IOException {
    ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
    builder.directory(new File(request.get("folder")));
    for (String variable : request.all("variable")) {
      String[] parts = variable.split("=", 2);
      builder.environment().put(parts[0], parts[1]);
    }

    process = builder.start();
    process.getOutputStream().close();
    InputStream output = process.getInputStream();
    copier = new Thread(() -> copy(output, new File(request.get("log"))));
    copier.setDaemon(true);
    copier.start();
  }

  private static void copy(InputStream in, File log) {
    byte[] buffer = new byte[1 << 16];
    long room = MOST_LOG_BYTES - log.length();
    try (OutputStream out = new FileOutputStream(log, true)) {
      for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
        out.write(buffer, 0, (int) Math.max(Math.min(count, room), 0));
        room -= count;
      }
    } catch (IOException e) {
      // The log is a convenience, and a process that is killed closes its output abruptly.
    }
  }

  boolean endsWithin(long milliseconds) throws InterruptedException {
    return process.waitFor(milliseconds, TimeUnit.MILLISECONDS);
  }

  void kill() {
    process.destroyForcibly();
  }

  /** Returns the exit status. A process that it left behind may hold its output open. */
  int waitFor() throws InterruptedException {
    int status = process.waitFor();
    copier.join(500);
    return status;
  }
}
