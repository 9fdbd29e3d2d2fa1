// SPDX-License-Identifier: GPL-3.0-or-later

package faultline;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.objectweb.asm.tree.ClassNode;

/**
 * The lines of a class that Kotlin has copied from elsewhere. It numbers the copy of an inline
 * function past the end of the file, and says where that came from in a source map (JSR 45).
 */
final class InlinedCode {
  private static final Pattern FILE = Pattern.compile("(?m)^\\+ (\\d+) (.*)\\n(.*/)?.*$");
  private static final Pattern RANGE = Pattern.compile("(?m)^(\\d+)#(\\d+)(?:,(\\d+))?:(\\d+)");

  private final Map<Integer, String> origins = new HashMap<>();

  InlinedCode(ClassNode type) {
    if (type.sourceDebug == null || !type.sourceDebug.contains("\n*S Kotlin\n")) {
      return;
    }

    // The second stratum gives the places of the calls, which are lines of the class's own.
    String map = type.sourceDebug.split("\\*S KotlinDebug")[0];
    Map<String, String> files = new HashMap<>();
    for (Matcher file = FILE.matcher(map); file.find(); ) {
      String folder = file.group(3) != null ? file.group(3) : "";
      files.put(file.group(1), (folder + file.group(2)).replace(' ', '_'));
    }

    // An object that an inline function makes is copied whole, with the numbers of its lines.
    boolean isCopy = type.name.contains("$$inlined$");
    for (Matcher range = RANGE.matcher(map); range.find(); ) {
      int from = Integer.parseInt(range.group(1));
      int count = range.group(3) != null ? Integer.parseInt(range.group(3)) : 1;
      int to = Integer.parseInt(range.group(4));
      boolean isOwn = !isCopy && from == to && range.group(2).equals("1");
      for (int i = 0; i < count && !isOwn; i++) {
        origins.put(to + i, files.get(range.group(2)) + ' ' + (from + i));
      }
    }
  }

  /** Returns the file and the line, with a space between, or null for a line of its own. */
  String originOf(int line) {
    return origins.get(line);
  }
}
