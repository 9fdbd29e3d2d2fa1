// SPDX-License-Identifier: GPL-3.0-or-later

package faultline;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.file.Path;
import java.nio.file.Paths;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** One file as the compiler understands it. Positions count the characters of its text. */
final class Source {
  private static final String OF_OBJECT =
      "equals\\(java\\.lang\\.Object\\)|hashCode\\(\\)|toString\\(\\)";

  final CompilationUnitTree unit;
  final Path path;
  final String text;

  private final JavacTask task;
  private final Trees trees;

  /** Does something with a file, while the compiler is still there to be asked. */
  interface Reader {
    void read(Source source) throws IOException;
  }

  Source(JavacTask task, CompilationUnitTree unit) throws IOException {
    this.task = task;
    this.unit = unit;
    trees = Trees.instance(task);
    path = Paths.get(unit.getSourceFile().getName());
    text = unit.getSourceFile().getCharContent(true).toString();
  }

  int start(Tree tree) {
    return (int) trees.getSourcePositions().getStartPosition(unit, tree);
  }

  /** It is negative for a tree that the compiler has made up. */
  int end(Tree tree) {
    return (int) trees.getSourcePositions().getEndPosition(unit, tree);
  }

  String textOf(Tree tree) {
    return text.substring(start(tree), end(tree));
  }

  int lineOf(int position) {
    return (int) unit.getLineMap().getLineNumber(position);
  }

  /** From 1, with a tab as one character. */
  int columnOf(int position) {
    int start = (int) unit.getLineMap().getStartPosition(lineOf(position));
    return text.codePointCount(start, position) + 1;
  }

  /** The first position from this one on that is in no space and no comment. */
  int skipGap(int position) {
    int at = position;
    while (at < text.length()) {
      if (text.startsWith("/*", at)) {
        at = text.indexOf("*/", at + 2) + 2;
      } else if (text.startsWith("//", at)) {
        while (at < text.length() && "\r\n".indexOf(text.charAt(at)) < 0) {
          at++;
        }
      } else if (Character.isWhitespace(text.charAt(at))) {
        at++;
      } else {
        break;
      }
    }
    return at;
  }

  Element elementOf(TreePath tree) {
    return trees.getElement(tree);
  }

  /** The method that a lambda implements, or null. */
  Element methodOf(TreePath lambda) {
    Element type = typeOf(lambda) != null ? task.getTypes().asElement(typeOf(lambda)) : null;
    if (!(type instanceof TypeElement)) {
      return null;
    }
    return task.getElements().getAllMembers((TypeElement) type).stream()
        .filter(member -> member.getKind() == ElementKind.METHOD)
        .filter(member -> member.getModifiers().contains(Modifier.ABSTRACT))
        .filter(member -> !member.toString().matches(OF_OBJECT))
        .findAny()
        .orElse(null);
  }

  TypeMirror typeOf(TreePath tree) {
    return trees.getTypeMirror(tree);
  }

  TypeKind kindOf(TreePath tree) {
    return typeOf(tree) != null ? typeOf(tree).getKind() : TypeKind.NONE;
  }

  /** Whether a statement stands between the parentheses of a for, where no block can. */
  static boolean isInLoopHeader(TreePath statement) {
    Tree parent = statement.getParentPath().getLeaf();
    return parent instanceof ForLoopTree
        && ((ForLoopTree) parent).getStatement() != statement.getLeaf();
  }
}
