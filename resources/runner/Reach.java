// SPDX-License-Identifier: GPL-3.0-or-later

package faultline;

import java.util.List;
import java.util.regex.Pattern;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Says how far code reaches outside an index of classes, as one of Watch's ways, or 0 if it does
 * not. What is not listed here escapes. The patterns are matched against the start of
 * "class.method(descriptor)".
 */
final class Reach {
  private static final Pattern READS_FILES =
      Pattern.compile(
          "java/io/File(InputStream|Reader|\\.(?!create|delete|mkdir|rename|set))"
              + "|java/nio/file/(Paths?\\.|Files\\.(read|exists|notExists|is|size|get|lines|list"
              + "|walk|newInputStream|newBufferedReader|newDirectoryStream))"
              + "|java/util/(Scanner\\.<init>\\(Ljava/n?io/[Ff]ile|zip/ZipFile|jar/JarFile"
              + "|ResourceBundle\\.get)|java/lang/(Class|ClassLoader)\\.getResource"
              + "|java/net/URL\\.(<init>|openStream|get|to|equals)"
              // These depend on what a test that escapes may have installed.
              + "|java/lang/Thread\\.(currentThread|get(?!All))|java/security/MessageDigest\\.");

  private static final Pattern WRITES_FILES =
      Pattern.compile(
          "java/io/(File\\.|FileOutputStream|FileWriter|RandomAccessFile)|java/nio/file/Files\\."
              + "|java/(io/Print(Writer|Stream)|util/Formatter)"
              + "\\.<init>\\(Ljava/(io/File|lang/String);|org/junit/rules/TemporaryFolder");

  private static final Pattern ESCAPES =
      Pattern.compile(
          "java/lang/(Runtime\\.|Process|ClassLoader|ThreadGroup|SecurityManager|Module"
              + "|String\\.intern|invoke/|management/|instrument/"
              + "|System\\.(set(?!Out|Err|In)|clear|getProperties|getLogger|load|exit|console)"
              + "|Thread\\.(set(?!Daemon)|getAll|enumerate)|reflect/(Method\\.invoke"
              + "|Field\\.[gs]et\\w*\\(Ljava/lang/Object;))"
              + "|java/util/(logging/|prefs/|spi/|ServiceLoader|ResourceBundle)|java/time/zone/"
              + "|org/junit/(platform|jupiter/api/extension)/");

  /** These change only the objects that they are given, and the settings that Effects looks at. */
  private static final Pattern STAYS_INSIDE =
      Pattern.compile(
          "java/(lang|util|math|text|time|io|nio/charset)/|java/nio/\\w+\\."
              + "|java/net/(URI|URLEncoder|URLDecoder)\\.|java/sql/(Date|Time|Timestamp)\\."
              + "|java/[\\w/]+Exception\\.|faultline/");

  private static final Pattern TEST_FRAMEWORK =
      Pattern.compile("(junit|org/(junit|hamcrest|opentest4j))/");

  private final ClassIndex index;

  Reach(ClassIndex index) {
    this.index = index;
  }

  static boolean isTestFramework(String name) {
    return TEST_FRAMEWORK.matcher(name).lookingAt();
  }

  int of(AbstractInsnNode instruction) {
    if (instruction instanceof MethodInsnNode) {
      MethodInsnNode call = (MethodInsnNode) instruction;
      return ofMethod(call.owner, call.name, call.desc);
    }
    if (instruction instanceof FieldInsnNode) {
      return ofClass(((FieldInsnNode) instruction).owner);
    }
    if (instruction instanceof LdcInsnNode) {
      return ofValue(((LdcInsnNode) instruction).cst);
    }

    int way = 0;
    if (instruction instanceof InvokeDynamicInsnNode) {
      for (Object argument : ((InvokeDynamicInsnNode) instruction).bsmArgs) {
        way = Math.max(way, ofValue(argument));
      }
    }
    return way;
  }

  /** Takes a constant, an annotation, a list of those, or null. JUnit runs what these name. */
  int ofValue(Object value) {
    if (value instanceof Handle) {
      Handle method = (Handle) value;
      return ofMethod(method.getOwner(), method.getName(), method.getDesc());
    }
    if (value instanceof Type && ((Type) value).getSort() == Type.OBJECT) {
      return ofClass(((Type) value).getInternalName());
    }
    if (value instanceof AnnotationNode) {
      AnnotationNode annotation = (AnnotationNode) value;
      return Math.max(ofValue(Type.getType(annotation.desc)), ofValue(annotation.values));
    }
    return value instanceof List
        ? ((List<?>) value).stream().mapToInt(this::ofValue).max().orElse(0)
        : 0;
  }

  private int ofClass(String name) {
    return index.find(name) != null || name.startsWith("java/") ? 0 : ofOutside(name + '.');
  }

  private int ofMethod(String owner, String name, String descriptor) {
    String outside = index.findOutsideOwner(owner, name, descriptor);
    return outside != null ? ofOutside(outside + '.' + name + descriptor) : 0;
  }

  private static int ofOutside(String member) {
    if (READS_FILES.matcher(member).lookingAt()) {
      return Watch.READS_FILES;
    }
    if (WRITES_FILES.matcher(member).lookingAt()) {
      return Watch.WRITES_FILES;
    }
    boolean isKnown = STAYS_INSIDE.matcher(member).lookingAt() || isTestFramework(member);
    return isKnown && !ESCAPES.matcher(member).lookingAt() ? 0 : Watch.ESCAPES;
  }
}
