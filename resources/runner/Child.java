// SPDX-License-Identifier: GPL-3.0-or-later

package faultline;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/**
 * A process in the request's "folder", whose output goes to its "log". With "warm" it is a
 * WarmMain, which outlives its work.
 */
final class Child {
  /** A test can print for as long as it hangs. */
  private static final long MOST_LOG_BYTES = 2 << 20;

  private static final long POLLING_MILLISECONDS = 50;

  private final Process process;
  private final Thread copier;
  private final boolean warm;
  private volatile CountDownLatch answer = new CountDownLatch(1);

  Child(Message request, List<String> command) throws IOException {
    warm = request.has("warm");
    ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(!warm);
    builder.directory(new File(request.get("folder")));
    process = builder.start();
    copier = startCopying(process.getInputStream(), new File(request.get("log")), false);
    if (warm) {
      startCopying(process.getErrorStream(), new File(request.get("log")), true);
    } else {
      process.getOutputStream().close();
    }
  }

  private Thread startCopying(InputStream in, File log, boolean hasAnswers) {
    Thread thread = new Thread(() -> copy(in, log, hasAnswers));
    thread.setDaemon(true);
    thread.start();
    return thread;
  }

  private void copy(InputStream in, File log, boolean hasAnswers) {
    byte[] buffer = new byte[1 << 16];
    long room = MOST_LOG_BYTES - log.length();
    try (OutputStream out = new FileOutputStream(log, true)) {
      for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
        if (hasAnswers && buffer[count - 1] == 0) {
          answer.countDown();
          count--;
        }
        out.write(buffer, 0, (int) Math.max(Math.min(count, room), 0));
        room -= count;
      }
    } catch (IOException e) {
      // The log is a convenience, and a process that is killed closes its output abruptly.
    }
  }

  /** Sets a warm one to work. Returns false if it is no longer there to do that. */
  boolean order() {
    answer = new CountDownLatch(1);
    try {
      process.getOutputStream().write('\n');
      process.getOutputStream().flush();
      return process.isAlive();
    } catch (IOException ended) {
      return false;
    }
  }

  boolean isDoneWithin(long milliseconds) throws InterruptedException {
    if (!warm) {
      return process.waitFor(milliseconds, TimeUnit.MILLISECONDS);
    }
    for (long waited = 0; waited < milliseconds; waited += POLLING_MILLISECONDS) {
      if (answer.await(POLLING_MILLISECONDS, TimeUnit.MILLISECONDS) || !process.isAlive()) {
        return true;
      }
    }
    return false;
  }

  void kill() {
    process.destroyForcibly();
  }

  /** Waits for the last of its output, which a process that it left behind may hold open. */
  void settle() throws InterruptedException {
    if (!process.isAlive()) {
      copier.join(500);
    }
  }
}
