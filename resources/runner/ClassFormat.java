// SPDX-License-Identifier: GPL-3.0-or-later

package faultline;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import org.objectweb.asm.ClassReader;

/**
 * ASM and JaCoCo refuse classes of a Java that is newer than they are. The instructions have not
 * changed since Java 7, so such a class is given to them as an older one, and changed back after.
 */
final class ClassFormat {
  private static final int MAJOR_VERSION = 7;
  private static final int JAVA_14 = 58;

  /** JaCoCo passes on an attribute that it does not know, but may refuse this one. */
  private static final String SEALED = "PermittedSubclasses";

  private static final String DISGUISED = "Permitted_Faultline";

  /** JaCoCo's versions each read Kotlin's source maps in another way, and old ones refuse them. */
  private static final String SOURCE_MAP = "SourceDebugExtension";

  private static final String DISGUISED_MAP = "SourceDebugFaultline";

  private ClassFormat() {}

  static ClassReader open(byte[] bytes) {
    return new ClassReader(withVersion(bytes, Math.min(bytes[MAJOR_VERSION], JAVA_14)));
  }

  static byte[] disguiseForJacoco(byte[] bytes) {
    byte[] mapless = replace(bytes, SOURCE_MAP, DISGUISED_MAP);
    return bytes[MAJOR_VERSION] > JAVA_14
        ? replace(withVersion(mapless, JAVA_14), SEALED, DISGUISED)
        : mapless;
  }

  /** Gives a class that was made of the original what that had before it was disguised. */
  static byte[] restore(byte[] bytes, byte[] original) {
    byte[] mapped = replace(bytes, DISGUISED_MAP, SOURCE_MAP);
    return original[MAJOR_VERSION] > JAVA_14
        ? replace(withVersion(mapped, original[MAJOR_VERSION]), DISGUISED, SEALED)
        : mapped;
  }

  private static byte[] withVersion(byte[] bytes, int version) {
    byte[] copy = bytes[MAJOR_VERSION] == version ? bytes : bytes.clone();
    copy[MAJOR_VERSION] = (byte) version;
    return copy;
  }

  /** Both names have one length, so nothing in the class moves. */
  private static byte[] replace(byte[] bytes, String name, String other) {
    return new String(bytes, ISO_8859_1).replace(name, other).getBytes(ISO_8859_1);
  }
}
