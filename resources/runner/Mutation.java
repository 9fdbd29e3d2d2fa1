// SPDX-License-Identifier: GPL-3.0-or-later

package faultline;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import java.io.IOException;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;

/**
 * Finds every single change that the seven operators make to each "file", within the classes that
 * the patterns under "class" name. The reply has a "path" and a "name" for each file that has such
 * a class, each pattern that "matched", and what Mutant adds for each change.
 *
 * <p>A call or a value that is taken out stays in the text behind a condition that is never true.
 * So the mutant still compiles if that throws a checked exception, and it has the same lines.
 */
final class Mutation extends TreePathScanner<Void, Void> {
  private static final Map<String, String> BOUNDARIES = pair("< <= <= < > >= >= >");
  private static final Map<String, String> NEGATIONS = pair("== != != == < >= <= > > <= >= <");
  private static final Map<String, String> MATH =
      pair("+ - - + * / / * % * & | | & ^ & << >> >> << >>> <<");

  private final Source source;
  private final Message request;
  private final Message reply;
  private final Set<String> matched = new HashSet<>();
  private boolean hasChosenClass;

  private Mutation(Source source, Message request, Message reply) {
    this.source = source;
    this.request = request;
    this.reply = reply;
  }

  private static Map<String, String> pair(String symbols) {
    String[] words = symbols.split(" ");
    Map<String, String> pairs = new HashMap<>();
    for (int i = 0; i < words.length; i += 2) {
      pairs.put(words[i], words[i + 1]);
    }
    return pairs;
  }

  static Message run(Message request) throws IOException {
    Message reply = new Message();
    Source.Reader reader = source -> new Mutation(source, request, reply).read();
    Compilation compilation = new Compilation(request);
    return reply.add("release", compilation.findQuickest(compilation.analyze(reader)));
  }

  private void read() {
    scan(source.unit, null);
    reply.addAll("matched", matched);
    if (hasChosenClass) {
      Tree name = source.unit.getPackageName();
      String folder = name != null ? name.toString().replace('.', '/') + '/' : "";
      reply.add("path", source.path).add("name", folder + source.path.getFileName());
    }
  }

  /** A pattern may leave out the package, and takes the classes within the one that it names. */
  private boolean isChosen() {
    boolean chosen = !request.has("class");
    String outermost = "";
    for (TreePath path = getCurrentPath(); path != null; path = path.getParentPath()) {
      Element type = path.getLeaf() instanceof ClassTree ? source.elementOf(path) : null;
      if (type != null) {
        outermost = type.toString();
        for (String name = "." + outermost; name.contains("."); ) {
          name = name.substring(name.indexOf('.') + 1);
          for (String pattern : request.all("class")) {
            if (Message.matches(compose(pattern), compose(name))) {
              chosen = true;
              matched.add(pattern);
            }
          }
        }
      }
    }
    return chosen && request.admits(outermost);
  }

  private static String compose(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFC);
  }

  @Override
  public Void visitClass(ClassTree tree, Void unused) {
    hasChosenClass |= isChosen();
    return super.visitClass(tree, null);
  }

  /** Annotations, labels of cases and constants are values, and no code that a test executes. */
  @Override
  public Void scan(Tree tree, Void unused) {
    boolean isLabel =
        tree instanceof ExpressionTree
            && getCurrentPath().getLeaf() instanceof CaseTree
            && !source.text.startsWith(";", source.skipGap(source.end(tree)));
    return tree instanceof AnnotationTree || isLabel ? null : super.scan(tree, null);
  }

  @Override
  public Void visitVariable(VariableTree tree, Void unused) {
    return constantOf(getCurrentPath()) != null ? null : super.visitVariable(tree, null);
  }

  private Mutant start(String operator) {
    return new Mutant(source, getCurrentPath(), operator);
  }

  private void add(Mutant mutant) {
    if (isChosen()) {
      mutant.addTo(reply);
    }
  }

  private boolean isWritten(Tree tree) {
    return source.start(tree) >= 0 && source.end(tree) > source.start(tree);
  }

  private boolean isNumber() {
    String type = String.valueOf(source.typeOf(getCurrentPath()));
    return type.matches("java\\.lang\\.(Byte|Short|Character|Integer|Long|Float|Double)")
        || isNumeric(source.kindOf(getCurrentPath()));
  }

  private static boolean isNumeric(TypeKind kind) {
    return kind.isPrimitive() && kind != TypeKind.BOOLEAN;
  }

  private void swap(String operator, Map<String, String> table, Tree left, String suffix) {
    int at = source.skipGap(source.end(left));
    String symbol = "";
    for (String known : new String[] {">>>", "<<", ">>", "<=", ">=", "==", "!=", "&&", "||"}) {
      symbol = symbol.isEmpty() && source.text.startsWith(known, at) ? known : symbol;
    }
    symbol = symbol.isEmpty() ? source.text.substring(at, at + 1) : symbol;
    if (table.containsKey(symbol)) {
      add(start(operator).swap(at, symbol + suffix, table.get(symbol) + suffix));
    }
  }

  @Override
  public Void visitBinary(BinaryTree tree, Void unused) {
    if (isWritten(tree) && isWritten(tree.getLeftOperand())) {
      swap("conditionals-boundary", BOUNDARIES, tree.getLeftOperand(), "");
      swap("negate-conditionals", NEGATIONS, tree.getLeftOperand(), "");
      if (isNumber()) {
        swap("math", MATH, tree.getLeftOperand(), "");
      }
    }
    return super.visitBinary(tree, null);
  }

  @Override
  public Void visitCompoundAssignment(CompoundAssignmentTree tree, Void unused) {
    if (isWritten(tree) && isNumber()) {
      swap("math", MATH, tree.getVariable(), "=");
    }
    return super.visitCompoundAssignment(tree, null);
  }

  @Override
  public Void visitUnary(UnaryTree tree, Void unused) {
    String kind = isWritten(tree) ? tree.getKind().name() : "";
    int at = kind.startsWith("POSTFIX") ? source.end(tree) - 2 : source.start(tree);
    if (kind.endsWith("INCREMENT")) {
      add(start("increments").swap(at, "++", "--"));
    } else if (kind.endsWith("DECREMENT")) {
      add(start("increments").swap(at, "--", "++"));
    } else if (kind.equals("UNARY_MINUS") && !(tree.getExpression() instanceof LiteralTree)) {
      // A plus widens its operand as the minus did, so the same overload is called.
      add(start("invert-negatives").swap(at, "-", "+").shownAs(source.textOf(tree).substring(1)));
    }
    return super.visitUnary(tree, null);
  }

  @Override
  public Void visitMethodInvocation(MethodInvocationTree tree, Void unused) {
    Element method = source.elementOf(getCurrentPath());
    if (isWritten(tree)
        && source.kindOf(getCurrentPath()) == TypeKind.VOID
        && method != null
        && method.getKind() == ElementKind.METHOD) {
      add(removeCall(tree));
    }
    return super.visitMethodInvocation(tree, null);
  }

  private Mutant removeCall(Tree call) {
    String operator = "void-method-calls";
    String never = "{ if (java.lang.Boolean.FALSE) ";
    TreePath parent = getCurrentPath().getParentPath();
    if (!(parent.getLeaf() instanceof ExpressionStatementTree)) {
      return start(operator).surround(never, "; }").shownAs("{}");
    }
    if (Source.isInLoopHeader(parent)) {
      String breaks = source.textOf(call).replaceAll("[^\r\n]", "");
      return start(operator).replace("java.lang.Boolean.valueOf(false)" + breaks);
    }
    return new Mutant(source, parent, operator).surround(never, " }");
  }

  @Override
  public Void visitReturn(ReturnTree tree, Void unused) {
    if (isWritten(tree) && returnsNumber() && !isZero(tree.getExpression())) {
      Mutant mutant = start("primitive-returns");
      add(mutant.surround("{ if (java.lang.Boolean.TRUE) return 0; ", " }").shownAs("return 0;"));
    }
    return super.visitReturn(tree, null);
  }

  private boolean returnsNumber() {
    for (TreePath path = getCurrentPath(); ; path = path.getParentPath()) {
      boolean isLambda = path.getLeaf() instanceof LambdaExpressionTree;
      if (isLambda || path.getLeaf() instanceof MethodTree) {
        Element method = isLambda ? source.methodOf(path) : source.elementOf(path);
        return method != null && isNumeric(((ExecutableElement) method).getReturnType().getKind());
      }
    }
  }

  private boolean isZero(Tree value) {
    if (value instanceof ParenthesizedTree) {
      return isZero(((ParenthesizedTree) value).getExpression());
    }
    if (value instanceof TypeCastTree) {
      return isZero(((TypeCastTree) value).getExpression());
    }

    Object constant =
        value instanceof LiteralTree
            ? ((LiteralTree) value).getValue()
            : constantOf(new TreePath(getCurrentPath(), value));
    return constant instanceof Number
        ? ((Number) constant).doubleValue() == 0
        : Character.valueOf('\0').equals(constant);
  }

  private Object constantOf(TreePath name) {
    Element variable = source.elementOf(name);
    return variable instanceof VariableElement
        ? ((VariableElement) variable).getConstantValue()
        : null;
  }
}
