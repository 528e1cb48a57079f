package guseuljava.compiler;

import com.sun.source.tree.*;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Instruments the statements of one method. A line says which kinds of thing it may change.
 *
 * <pre>
 * int n = 0;        $f.line(3,0); int n = 0; $f.let("n",n);
 * while (n < 9)     while ($f.line(4,0) && (n < 9))
 *   a[n++] = 1;       { $f.line(5,1); a[$f.set("n",n++,n)] = 1; }
 * </pre>
 */
final class Statements extends TreeScanner<Void, Void> {
  private final Source source;
  private final Outline outline;
  private final Writes writes;
  private final List<String> locals = new ArrayList<>();
  private final Map<String, StatementTree> labels = new HashMap<>();
  private StatementTree innermostLoop;

  Statements(Source source, Outline outline, Set<String> methods, boolean isStatic) {
    this.source = source;
    this.outline = outline;
    this.writes = new Writes(name -> isStatic || locals.contains(name), methods::contains);
  }

  /** Brings a variable into scope. Returns the code that notes its value, if it has one yet. */
  String declare(VariableTree variable, boolean hasValue) {
    locals.add(variable.getName().toString());
    boolean isNoted = hasValue && variable.getName().length() > 0;
    return isNoted ? String.format("$f.let(\"%s\",%1$s);", variable.getName()) : "";
  }

  void sequence(List<? extends StatementTree> statements) {
    String values = "";
    for (int index = 0; index < statements.size(); index++) {
      StatementTree node = statements.get(index);
      // `int a = 1, b = 2;` is two nodes that begin at the same place.
      int start = source.start(node);
      statement(node, index == 0 || source.start(statements.get(index - 1)) != start);
      if (node instanceof VariableTree) {
        values += declare((VariableTree) node, ((VariableTree) node).getInitializer() != null);
      }
      if (index + 1 == statements.size() || source.start(statements.get(index + 1)) != start) {
        source.after(node, values);
        values = "";
      }
    }
  }

  private void statement(StatementTree labelled, boolean beginsLine) {
    StatementTree node = labelled;
    List<String> names = new ArrayList<>();
    while (node instanceof LabeledStatementTree) {
      names.add(((LabeledStatementTree) node).getLabel().toString());
      node = ((LabeledStatementTree) node).getStatement();
    }
    for (String name : names) {
      labels.put(name, node);
    }
    outline.add(node);
    boolean beginsAtTest = node instanceof WhileLoopTree || node instanceof DoWhileLoopTree;
    boolean hasLine = node instanceof TryTree || !Outline.head(node).isEmpty();
    if (beginsLine && hasLine && !beginsAtTest) {
      source.before(labelled, line(node) + ";");
    }
    int known = locals.size();
    super.scan(node, null);
    locals.subList(known, locals.size()).clear();
  }

  private String line(StatementTree node) {
    long line = source.firstLine(Outline.opening(node));
    return "$f.line(" + line + "," + writes.in(Outline.head(node)) + ")";
  }

  /** A loop's body or a branch's arm, in braces, since it becomes several statements. */
  private void body(StatementTree node, String opening, String closing) {
    source.before(node, "{" + opening);
    statement(node, true);
    source.after(node, closing + "}");
  }

  private void loopBody(StatementTree loop, StatementTree body, String opening) {
    StatementTree outer = innermostLoop;
    innermostLoop = loop;
    String passEnd = passEnd(loop);
    if (passEnd.isEmpty()) {
      body(body, opening, "");
    } else {
      // The compiler refuses code that cannot be reached, unless it follows an `if`.
      body(body, opening + "if(true){", "}" + passEnd);
    }
    innermostLoop = outer;
  }

  /** A loop that has no test or update to put its line in gives it at the end of each pass. */
  private String passEnd(StatementTree loop) {
    boolean isNeeded =
        loop instanceof EnhancedForLoopTree
            || loop instanceof ForLoopTree && ((ForLoopTree) loop).getUpdate().isEmpty()
            || loop instanceof DoWhileLoopTree && isFixed(((DoWhileLoopTree) loop).getCondition());
    return isNeeded ? line(loop) + ";" : "";
  }

  /** {@code while (true)} must stay as it is, or the code after it would seem reachable. */
  private static boolean isFixed(ExpressionTree test) {
    return ((ParenthesizedTree) test).getExpression() instanceof LiteralTree;
  }

  @Override
  public Void scan(Tree node, Void unused) {
    ExpressionTree target = Writes.target(node);
    if (target != null && locals.contains(target.toString())) {
      source.before(node, " $f.set(\"" + target + "\",");
      super.scan(node, null);
      source.after(node, "," + target + ")");
    } else if (node instanceof BlockTree) {
      statement((BlockTree) node, false);
    } else if (node instanceof LambdaExpressionTree || node instanceof ClassTree) {
      // These have variables of their own.
      return null;
    } else if (node instanceof VariableTree || node instanceof CaseTree) {
      super.scan(node, null);
    } else if (node instanceof StatementTree) {
      body((StatementTree) node, "", "");
    } else {
      super.scan(node, null);
    }
    return null;
  }

  @Override
  public Void visitClass(ClassTree node, Void unused) {
    return null;
  }

  @Override
  public Void visitBlock(BlockTree node, Void unused) {
    sequence(node.getStatements());
    return null;
  }

  @Override
  public Void visitCase(CaseTree node, Void unused) {
    if (node.getStatements() == null) {
      return super.visitCase(node, null);
    }
    sequence(node.getStatements());
    return null;
  }

  @Override
  public Void visitReturn(ReturnTree node, Void unused) {
    if (node.getExpression() != null) {
      source.before(node.getExpression(), " $r=");
    }
    return super.visitReturn(node, null);
  }

  /** A deque that is pushed on is a stack, and is listed from its other end. */
  @Override
  public Void visitMemberSelect(MemberSelectTree node, Void unused) {
    String receiver = node.getIdentifier().contentEquals("push") ? "" + node.getExpression() : "";
    boolean isStack = receiver.matches("(?!super$)[a-z]\\w*");
    if (isStack) {
      source.before(node.getExpression(), " $f.stack(");
      source.after(node.getExpression(), ")");
    }
    return isStack ? null : super.visitMemberSelect(node, null);
  }

  @Override
  public Void visitContinue(ContinueTree node, Void unused) {
    Object label = node.getLabel();
    source.before(node, passEnd(label == null ? innermostLoop : labels.get(label.toString())));
    return null;
  }

  @Override
  public Void visitWhileLoop(WhileLoopTree node, Void unused) {
    test(node, node.getCondition());
    loopBody(node, node.getStatement(), isFixed(node.getCondition()) ? line(node) + ";" : "");
    return null;
  }

  @Override
  public Void visitDoWhileLoop(DoWhileLoopTree node, Void unused) {
    test(node, node.getCondition());
    loopBody(node, node.getStatement(), "$f.line(" + source.firstLine(node) + ",0);");
    return null;
  }

  private void test(StatementTree loop, ExpressionTree parenthesized) {
    if (!isFixed(parenthesized)) {
      ExpressionTree test = ((ParenthesizedTree) parenthesized).getExpression();
      source.before(test, line(loop) + "&&(");
      scan(test, null);
      source.after(test, ")");
    }
  }

  @Override
  public Void visitForLoop(ForLoopTree node, Void unused) {
    String values = "";
    for (StatementTree part : node.getInitializer()) {
      super.scan(part, null);
      if (part instanceof VariableTree) {
        values += declare((VariableTree) part, ((VariableTree) part).getInitializer() != null);
      }
    }
    scan(node.getCondition(), null);
    if (!node.getUpdate().isEmpty()) {
      source.before(node.getUpdate().get(0), line(node) + ",");
    }
    node.getUpdate().forEach(part -> scan(part.getExpression(), null));
    loopBody(node, node.getStatement(), values);
    return null;
  }

  @Override
  public Void visitEnhancedForLoop(EnhancedForLoopTree node, Void unused) {
    scan(node.getExpression(), null);
    loopBody(node, node.getStatement(), declare(node.getVariable(), true));
    return null;
  }
}
