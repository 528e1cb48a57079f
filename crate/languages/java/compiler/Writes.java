package guseuljava.compiler;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.util.TreeScanner;
import guseuljava.recorder.Kinds;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Finds out which {@link Kinds} of thing some code may change. */
final class Writes extends TreeScanner<Void, Void> {
  private static final Pattern HARMLESS =
      Pattern.compile(
          "(?s)(Math|Integer)\\.\\w+|.*\\.(get|size|isEmpty|peek\\w*|contains\\w*|equals|length"
              + "|charAt|nextToken|nextInt|readLine)");
  private static final Pattern OF_COLLECTIONS =
      Pattern.compile("(?s).*\\.((add|offer|poll|remove)(First|Last)?|push|pop|put|append|clear)");

  private final Predicate<String> isVariable;
  private final Predicate<String> isRecorded;
  private int kinds;

  /**
   * @param isVariable whether a name is a local or a static field, and so no part of an object
   * @param isRecorded whether a name is that of a method which notes its own changes
   */
  Writes(Predicate<String> isVariable, Predicate<String> isRecorded) {
    this.isVariable = isVariable;
    this.isRecorded = isRecorded;
  }

  int in(Iterable<? extends Tree> code) {
    kinds = 0;
    scan(code, null);
    return kinds;
  }

  /** What an assignment, {@code ++} or {@code --} changes; null for any other node. */
  static ExpressionTree target(Tree node) {
    if (node instanceof AssignmentTree) {
      return ((AssignmentTree) node).getVariable();
    }
    if (node instanceof CompoundAssignmentTree) {
      return ((CompoundAssignmentTree) node).getVariable();
    }
    boolean counts = node instanceof UnaryTree && node.getKind().name().endsWith("CREMENT");
    return counts ? ((UnaryTree) node).getExpression() : null;
  }

  @Override
  public Void scan(Tree node, Void unused) {
    ExpressionTree target = target(node);
    if (target != null && target.getKind() == Tree.Kind.ARRAY_ACCESS) {
      kinds |= Kinds.ARRAYS;
    } else if (target != null) {
      boolean isName = target.getKind() == Tree.Kind.IDENTIFIER;
      kinds |= isName && isVariable.test(target.toString()) ? 0 : Kinds.OBJECTS;
    } else if (node instanceof MethodInvocationTree) {
      String callee = ((MethodInvocationTree) node).getMethodSelect().toString();
      if (!isRecorded.test(callee) && !HARMLESS.matcher(callee).matches()) {
        kinds |= OF_COLLECTIONS.matcher(callee).matches() ? Kinds.COLLECTIONS : Kinds.ALL;
      }
    }
    return super.scan(node, unused);
  }
}
