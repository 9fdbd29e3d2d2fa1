// SPDX-License-Identifier: GPL-3.0-or-later

package faultline;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Base64;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * A request or a reply: lines of a key, a tab and a value, and then an empty line. A key may come
 * many times. Backslashes, tabs and line breaks in a value are escaped as in C.
 */
final class Message {
  private final Map<String, List<String>> values = new LinkedHashMap<>();

  /** Returns null at the end of the input. */
  static Message read(BufferedReader in) throws IOException {
    Message message = new Message();
    for (String line = in.readLine(); line != null; line = in.readLine()) {
      if (line.isEmpty()) {
        return message;
      }
      int tab = line.indexOf('\t');
      message.add(line.substring(0, tab), unescape(line.substring(tab + 1)));
    }
    return null;
  }

  void write(Writer out) throws IOException {
    for (Map.Entry<String, List<String>> entry : values.entrySet()) {
      for (String value : entry.getValue()) {
        out.write(entry.getKey() + '\t' + escape(value) + '\n');
      }
    }
    out.write('\n');
    out.flush();
  }

  Message add(String key, Object value) {
    values.computeIfAbsent(key, unused -> new ArrayList<>()).add(value.toString());
    return this;
  }

  Message addAll(String key, Collection<?> all) {
    all.forEach(value -> add(key, value));
    return this;
  }

  List<String> all(String key) {
    return values.getOrDefault(key, Collections.emptyList());
  }

  boolean has(String key) {
    return values.containsKey(key);
  }

  String get(String key) {
    return values.get(key).get(0);
  }

  /** Whether a class passes the patterns under "include" and "exclude", in which * is any text. */
  boolean admits(String className) {
    return (!has("include") || anyMatches("include", className)) && !excludes(className);
  }

  boolean excludes(String className) {
    return anyMatches("exclude", className);
  }

  private boolean anyMatches(String key, String name) {
    return all(key).stream().anyMatch(pattern -> matches(pattern, name));
  }

  static boolean matches(String pattern, String name) {
    return pattern.contains("*")
        ? name.matches(Pattern.quote(pattern).replace("*", "\\E.*\\Q"))
        : name.equals(pattern);
  }

  static String encode(BitSet bits) {
    return Base64.getEncoder().encodeToString(bits.toByteArray());
  }

  static String escape(String text) {
    return text.replace("\\", "\\\\")
        .replace("\n", "\\n")
        .replace("\r", "\\r")
        .replace("\t", "\\t")
        .replace("\0", "\\\\0");
  }

  private static String unescape(String text) {
    StringBuilder plain = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      plain.append(c == '\\' ? "\n\r\t\\".charAt("nrt\\".indexOf(text.charAt(++i))) : c);
    }
    return plain.toString();
  }
}
