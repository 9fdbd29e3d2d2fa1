// SPDX-License-Identifier: GPL-3.0-or-later

package faultline;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * The test classes that are left to run, in order of name.
 *
 * <p>A gatherer is a class whose suite is made of other classes' suites. Gatherers come last, when
 * it is known which tests have run, and each in a JVM of its own, so that no JVM builds a suite
 * twice. One that can only repeat other classes' turns is left out.
 *
 * <p>Each "fresh" class of the request is the first of a new JVM.
 */
final class Schedule {
  private static final String SUITE_CLASSES = "Lorg/junit/runners/Suite$SuiteClasses;";

  private final ClassIndex index;
  private final Set<String> fresh = new HashSet<>();
  private final Set<String> turns = new TreeSet<>();
  private final Set<String> searched = new HashSet<>();
  private final Set<String> gatherers = new LinkedHashSet<>();
  private final Set<String> left = new LinkedHashSet<>();

  Schedule(Message request) throws IOException {
    index = new ClassIndex(request.all("test-classes"));
    request.all("fresh").forEach(name -> fresh.add(toTopLevel(name)));
    boolean nested = request.all("include").stream().anyMatch(glob -> glob.contains("$"));
    boolean searches = request.all("only").stream().anyMatch(this::mayNeedSuite);
    for (String path : index.names()) {
      String name = path.replace('/', '.');
      if ((nested || !name.contains("$")) && request.admits(name)) {
        turns.add(name);
      } else if (searches && !name.contains("$") && !request.excludes(name) && hasSuite(name)) {
        turns.add(name);
        searched.add(name);
      }
    }

    for (String name : turns) {
      ClassNode type = hasSuite(name) ? index.read(toPath(name), ClassReader.SKIP_DEBUG) : null;
      List<String> gathered = type != null ? listGathered(type) : Collections.emptyList();
      if (gathered.isEmpty()) {
        left.add(name);
      } else if (!turns.containsAll(gathered) || addsTests(type)) {
        gatherers.add(name);
      }
    }
    left.addAll(gatherers);
  }

  boolean isDone() {
    return left.isEmpty();
  }

  void finish(String name) {
    left.remove(name);
  }

  /** Adds each "class" for the next JVM to its plan, and what Turn needs to know of the others. */
  void addTo(Message plan) {
    for (String name : left) {
      if (fresh.contains(toTopLevel(name)) && plan.has("class")) {
        break;
      }
      if (!gatherers.contains(name) || !plan.has("class")) {
        plan.add("class", name);
      }
    }
    plan.addAll("turn", turns).addAll("gatherer", gatherers).addAll("searched", searched);
  }

  private static String toTopLevel(String name) {
    return name.replaceFirst("\\$.*", "");
  }

  private static String toPath(String name) {
    return name.replace('.', '/');
  }

  /** Whether a test that is asked for may be one that another class's suite makes. */
  private boolean mayNeedSuite(String test) {
    ClassNode type = index.find(toPath(test.replaceFirst("(?s)#.*", "")));
    if (type == null) {
      return true;
    }

    boolean runsAlone =
        (type.access & Opcodes.ACC_PUBLIC) != 0
            && !type.name.contains("$")
            && (!test.contains("#") || test.contains("#test"))
            && type.methods.stream().anyMatch(Schedule::isTestConstructor);
    while (index.find(type.superName) != null) {
      type = index.find(type.superName);
    }
    return !runsAlone && !type.superName.equals("java/lang/Object");
  }

  private static boolean isTestConstructor(MethodNode method) {
    return method.name.equals("<init>")
        && (method.access & Opcodes.ACC_PUBLIC) != 0
        && (method.desc.equals("()V") || method.desc.equals("(Ljava/lang/String;)V"));
  }

  private boolean hasSuite(String name) {
    ClassNode type = index.find(toPath(name));
    return type != null && (findSuiteMethod(type) != null || !listSuiteClasses(type).isEmpty());
  }

  private static MethodNode findSuiteMethod(ClassNode type) {
    return type.methods.stream()
        .filter(method -> method.name.equals("suite") && method.desc.startsWith("()L"))
        .findAny()
        .orElse(null);
  }

  private static List<String> listSuiteClasses(ClassNode type) {
    List<String> names = new ArrayList<>();
    if (type.visibleAnnotations != null) {
      for (AnnotationNode annotation : type.visibleAnnotations) {
        if (annotation.desc.equals(SUITE_CLASSES)) {
          ((List<?>) annotation.values.get(1)).forEach(c -> names.add(((Type) c).getClassName()));
        }
      }
    }
    return names;
  }

  /** The other top-level classes whose suites this one's is made of. */
  private static List<String> listGathered(ClassNode type) {
    List<String> names = listSuiteClasses(type);
    MethodNode suite = findSuiteMethod(type);
    if (suite != null) {
      for (AbstractInsnNode instruction : suite.instructions.toArray()) {
        if (isCallOfSuite(instruction)) {
          names.add(((MethodInsnNode) instruction).owner.replace('/', '.'));
        }
      }
    }
    names.removeIf(name -> (toPath(name) + '$').startsWith(type.name + '$'));
    return names;
  }

  private static boolean isCallOfSuite(AbstractInsnNode instruction) {
    return instruction.getOpcode() == Opcodes.INVOKESTATIC
        && ((MethodInsnNode) instruction).name.equals("suite")
        && ((MethodInsnNode) instruction).desc.startsWith("()");
  }

  /** Whether a gatherer may have tests beside those of the classes that it gathers. */
  private static boolean addsTests(ClassNode type) {
    MethodNode suite = findSuiteMethod(type);
    if (suite == null) {
      return listSuiteClasses(type).size() > listGathered(type).size();
    }
    for (AbstractInsnNode instruction : suite.instructions.toArray()) {
      if (instruction instanceof MethodInsnNode) {
        MethodInsnNode call = (MethodInsnNode) instruction;
        boolean gathers = isCallOfSuite(call) && !call.owner.startsWith(type.name + '$');
        boolean assembles =
            call.owner.equals("junit/framework/TestSuite") && !call.desc.contains("Class;");
        if (!gathers && !assembles) {
          return true;
        }
      } else if (instruction.getOpcode() == Opcodes.GETSTATIC) {
        return true;
      }
    }
    return false;
  }
}
