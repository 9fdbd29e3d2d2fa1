// SPDX-License-Identifier: GPL-3.0-or-later

package faultline;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.objectweb.asm.MethodTooLargeException;

/**
 * Keeps the methods of one class within the JVM's limit of 64 KiB. Each time that a method is too
 * large, the class is rewritten with less added to that method.
 */
final class SizeLimit {
  /** How much is added to a method, from most to least. */
  enum Detail {
    EACH_LINE(1),
    PAIRS_OF_LINES(2),
    SHORT_BLOCKS(8),
    LONG_BLOCKS(64),
    WHOLE_BLOCKS(Integer.MAX_VALUE),
    /** The classes and fields that it uses are reported once, where it begins. */
    USES_AT_ENTRY(Integer.MAX_VALUE),
    NO_LINES(0),
    NOTHING(0);

    /** How many lines one probe may stand for. */
    final int linesPerProbe;

    Detail(int linesPerProbe) {
      this.linesPerProbe = linesPerProbe;
    }

    boolean reportsUsesAtEntry() {
      return compareTo(USES_AT_ENTRY) >= 0;
    }
  }

  /** Rewrites a class, with the details that the limit allows. */
  interface Rewriting {
    byte[] run() throws IOException;
  }

  private final Map<String, Detail> details = new HashMap<>();

  Detail detailOf(String method, String descriptor) {
    return details.getOrDefault(method + descriptor, Detail.EACH_LINE);
  }

  /** Throws IndexOutOfBoundsException if the class is too large even with the least detail. */
  byte[] fit(Rewriting rewriting) throws IOException {
    while (true) {
      try {
        return rewriting.run();
      } catch (MethodTooLargeException tooLarge) {
        Detail tried = detailOf(tooLarge.getMethodName(), tooLarge.getDescriptor());
        if (tried == Detail.NOTHING) {
          throw tooLarge;
        }
        details.put(
            tooLarge.getMethodName() + tooLarge.getDescriptor(),
            Detail.values()[tried.ordinal() + 1]);
      }
    }
  }
}
