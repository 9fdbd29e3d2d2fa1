// SPDX-License-Identifier: GPL-3.0-or-later

package faultline;

import com.sun.source.tree.AssertTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.UnionTypeTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import java.io.IOException;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/**
 * Writes a copy of each "file" of tests below "copies", in which every assertion passes its failure
 * to Soft. Each line stays where it is. The reply has each such "copy".
 */
final class Softening extends TreePathScanner<Void, Void> {
  private static final Pattern OWNERS =
      Pattern.compile(
          "junit\\.framework\\.(Assert|TestCase)|org\\.junit\\.Assert"
              + "|org\\.junit\\.jupiter\\.api\\.Assertions|org\\.hamcrest\\.MatcherAssert");
  private static final Pattern CAUGHT =
      Pattern.compile(
          "java\\.lang\\.(Throwable|Error|AssertionError)"
              + "|(junit|org\\.junit|org\\.opentest4j)\\..*(Error|Failure)");
  private static final String HANDLER =
      " } catch (java.lang.Error faultline$failure) { faultline.Soft.record(faultline$failure); }";

  private final Source source;
  private final StringBuilder copy = new StringBuilder();
  private int copied;

  private Softening(Source source) {
    this.source = source;
  }

  static Message run(Message request) throws IOException {
    Message reply = new Message();
    reply.add("release", new Compilation(request).analyze(source -> write(source, request, reply)));
    return reply;
  }

  private static void write(Source source, Message request, Message reply) throws IOException {
    Softening softening = new Softening(source);
    softening.scan(source.unit, null);
    if (softening.copied > 0) {
      softening.insert(source.text.length(), "");
      String number = Integer.toString(reply.all("copy").size());
      Path path = Paths.get(request.get("copies"), number).resolve(source.path.getFileName());
      ClassFiles.write(path, softening.copy.toString().getBytes(request.get("encoding")));
      reply.add("copy", path);
    }
  }

  /** Trees are visited in the order of the text. */
  private void insert(int position, String text) {
    copy.append(source.text, copied, position).append(text);
    copied = position;
  }

  private void surround(Tree tree, String before, Runnable inside, String after) {
    insert(source.start(tree), before);
    inside.run();
    insert(source.end(tree), after);
  }

  @Override
  public Void scan(Tree tree, Void unused) {
    TreePath path = tree != null ? new TreePath(getCurrentPath(), tree) : null;
    if (tree == null || getCurrentPath() == null || source.end(tree) < 0) {
      return super.scan(tree, null);
    }

    if (isAssertion(path) && !assignsLocal(path)) {
      String end = (tree instanceof StatementTree ? "" : ";") + HANDLER + " }";
      surround(tree, "{ try { ", () -> super.scan(tree, null), end);
    } else if (isGuarded(path)) {
      String end = " finally { faultline.Soft.release(); } }";
      surround(tree, "{ faultline.Soft.hold(); try ", () -> super.scan(tree, null), end);
    } else {
      super.scan(tree, null);
    }
    return null;
  }

  private boolean isAssertion(TreePath path) {
    Tree tree = path.getLeaf();
    Tree parent = path.getParentPath().getLeaf();
    if (tree instanceof ExpressionStatementTree && !Source.isInLoopHeader(path)) {
      return callsAssertion(new TreePath(path, ((ExpressionStatementTree) tree).getExpression()));
    }
    return tree instanceof AssertTree
        || (parent instanceof LambdaExpressionTree
            && callsAssertion(path)
            && source.kindOf(path) == TypeKind.VOID);
  }

  private boolean callsAssertion(TreePath path) {
    Element method = path.getLeaf() instanceof MethodInvocationTree ? source.elementOf(path) : null;
    return method != null
        && method.getSimpleName().toString().startsWith("assert")
        && OWNERS.matcher(method.getEnclosingElement().toString()).matches();
  }

  /** After a try statement, the compiler would no longer take the variable to have a value. */
  private boolean assignsLocal(TreePath statement) {
    boolean[] found = {false};
    new TreePathScanner<Void, Void>() {
      @Override
      public Void visitAssignment(AssignmentTree tree, Void unused) {
        Element variable = source.elementOf(new TreePath(getCurrentPath(), tree.getVariable()));
        found[0] |= variable != null && variable.getKind() == ElementKind.LOCAL_VARIABLE;
        return super.visitAssignment(tree, null);
      }

      @Override
      public Void visitLambdaExpression(LambdaExpressionTree tree, Void unused) {
        return null;
      }
    }.scan(statement, null);
    return found[0];
  }

  /** Whether it is the block of a try statement that catches failed assertions. */
  private boolean isGuarded(TreePath path) {
    Tree parent = path.getParentPath().getLeaf();
    if (!(parent instanceof TryTree) || ((TryTree) parent).getBlock() != path.getLeaf()) {
      return false;
    }

    for (CatchTree clause : ((TryTree) parent).getCatches()) {
      Tree caught = clause.getParameter().getType();
      List<? extends Tree> types =
          caught instanceof UnionTypeTree
              ? ((UnionTypeTree) caught).getTypeAlternatives()
              : Collections.singletonList(caught);
      for (Tree type : types) {
        TypeMirror mirror = source.typeOf(new TreePath(path.getParentPath(), type));
        if (mirror != null && CAUGHT.matcher(mirror.toString()).matches()) {
          return true;
        }
      }
    }
    return false;
  }
}
