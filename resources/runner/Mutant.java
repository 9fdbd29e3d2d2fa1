// SPDX-License-Identifier: GPL-3.0-or-later

package faultline;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LabeledStatementTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Paths;

/** One change to a file: a text that takes the place of a tree's. No line moves. */
final class Mutant {
  private final Source source;
  private final TreePath path;
  private final Tree tree;
  private final String operator;
  private int position;
  private String text;
  private String shown = ";";

  Mutant(Source source, TreePath path, String operator) {
    this.source = source;
    this.path = path;
    this.operator = operator;
    tree = path.getLeaf();
    position = source.start(tree);
  }

  /**
   * Copies the "original" to "file" with the changes whose indexes are in the range. Each has a
   * "text" in place of that from its "start" to its "end", and they are in the order of the source.
   */
  static void write(Message request, int from, int to) throws IOException {
    Charset encoding = Charset.forName(request.get("encoding"));
    byte[] bytes = Files.readAllBytes(Paths.get(request.get("original")));
    StringBuilder text = new StringBuilder(new String(bytes, encoding));
    for (int i = to - 1; i >= from; i--) {
      int start = Integer.parseInt(request.all("start").get(i));
      text.replace(start, Integer.parseInt(request.all("end").get(i)), request.all("text").get(i));
    }
    ClassFiles.write(Paths.get(request.get("file")), text.toString().getBytes(encoding));
  }

  Mutant replace(String replacement) {
    text = replacement;
    return this;
  }

  Mutant surround(String before, String after) {
    return replace(before + source.textOf(tree) + after);
  }

  /** Spaces keep a symbol from joining its neighbours, and brackets keep the precedence. */
  Mutant swap(int at, String symbol, String other) {
    String before = source.text.substring(source.start(tree), at);
    String after = source.text.substring(at + symbol.length(), source.end(tree));
    position = at;
    shown = before + other + after;
    return replace(
        tree instanceof BinaryTree && "&|^".contains(symbol)
            ? "((" + before + ") " + other + " (" + after + "))"
            : before + " " + other + " " + after);
  }

  Mutant shownAs(String description) {
    shown = description;
    return this;
  }

  void addTo(Message reply) {
    TreePath statement = path;
    Tree outermost = tree;
    while (!(statement.getLeaf() instanceof StatementTree)) {
      outermost = statement.getLeaf();
      statement = statement.getParentPath();
    }

    reply.add("operator", operator).add("file", source.path).add("depth", depth());
    reply.add("line", source.lineOf(position)).add("column", source.columnOf(position));
    reply.add("first-line", source.lineOf(source.start(statement.getLeaf())));
    reply.add("last-line", source.lineOf(Math.max(source.end(outermost), source.end(tree)) - 1));
    reply.add("start", source.start(tree)).add("end", source.end(tree)).add("text", text);
    reply.add("before", onOneLine(source.textOf(tree))).add("after", onOneLine(shown));
    addMethodTo(reply);
  }

  /** Adds the lines of the outermost method around the change, or 0 if it is in none. */
  private void addMethodTo(Message reply) {
    Tree method = null;
    for (Tree around : path) {
      method = around instanceof MethodTree ? around : method;
    }
    boolean isWritten = method != null && source.end(method) > 0;
    reply.add("method-first-line", isWritten ? source.lineOf(source.start(method)) : 0);
    reply.add("method-last-line", isWritten ? source.lineOf(source.end(method) - 1) : 0);
  }

  private static String onOneLine(String code) {
    return code.replaceAll("\\s*[\r\n]\\s*", " ").trim();
  }

  /** A method's body has depth 1. */
  private int depth() {
    int depth = 1;
    for (TreePath at = path; !isMember(at.getLeaf()); at = at.getParentPath()) {
      depth += nests(at.getParentPath().getLeaf(), at) ? 1 : 0;
    }
    return depth;
  }

  private static boolean isMember(Tree tree) {
    return tree instanceof MethodTree || tree instanceof ClassTree;
  }

  /** What a statement controls is nested in it, and its condition is not. Nor is an "else if". */
  private static boolean nests(Tree parent, TreePath child) {
    Tree tree = child.getLeaf();
    if (parent instanceof CaseTree || parent instanceof LambdaExpressionTree) {
      return true;
    }
    if (parent instanceof IfTree && tree instanceof IfTree) {
      return ((IfTree) parent).getThenStatement() == tree;
    }
    return (parent instanceof StatementTree || parent instanceof CatchTree)
        && !(parent instanceof BlockTree || parent instanceof LabeledStatementTree)
        && !isMember(parent)
        && !(tree instanceof ExpressionTree || tree instanceof VariableTree)
        && !(tree instanceof CaseTree || tree instanceof CatchTree)
        && !Source.isInLoopHeader(child);
  }
}
