package guseuljava.compiler;

import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.SwitchTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.WhileLoopTree;
import java.util.ArrayList;
import java.util.List;

/** The events that a recording begins with: where the loops, branches and long statements are. */
final class Outline {
  private final Source source;
  private final StringBuilder events = new StringBuilder();

  Outline(Source source) {
    this.source = source;
  }

  /** The parts of a statement that run on its own line: all but the statements within it. */
  static List<Tree> head(StatementTree node) {
    List<Tree> head = new ArrayList<>();
    switch (node.getKind()) {
      case IF:
        head.add(((IfTree) node).getCondition());
        break;
      case SWITCH:
        head.add(((SwitchTree) node).getExpression());
        break;
      case WHILE_LOOP:
        head.add(((WhileLoopTree) node).getCondition());
        break;
      case DO_WHILE_LOOP:
        head.add(((DoWhileLoopTree) node).getCondition());
        break;
      case ENHANCED_FOR_LOOP:
        head.add(((EnhancedForLoopTree) node).getExpression());
        break;
      case FOR_LOOP:
        head.addAll(((ForLoopTree) node).getInitializer());
        head.add(((ForLoopTree) node).getCondition());
        head.addAll(((ForLoopTree) node).getUpdate());
        break;
      case TRY:
        head.addAll(((TryTree) node).getResources());
        break;
      case BLOCK:
      case CLASS:
      case EMPTY_STATEMENT:
      case SYNCHRONIZED:
        break;
      default:
        head.add(node);
    }
    head.remove(null);
    return head;
  }

  /** The line of a {@code do} loop is that of its test. */
  static Tree opening(StatementTree node) {
    return node instanceof DoWhileLoopTree ? ((DoWhileLoopTree) node).getCondition() : node;
  }

  void add(StatementTree node) {
    if (node.getKind().name().endsWith("_LOOP")) {
      add("loop", node, node);
    } else if (node instanceof IfTree || node instanceof SwitchTree) {
      add("branch", node, node);
    }
    List<Tree> head = head(node);
    if (!head.isEmpty()) {
      Tree last = head.get(head.size() - 1);
      if (source.lastLine(last) > source.firstLine(opening(node))) {
        add("wrapped", opening(node), last);
      }
    }
  }

  private void add(String kind, Tree first, Tree last) {
    String span = source.firstLine(first) + "," + source.lastLine(last);
    events.append("{\"" + kind + "\":[" + span + "]}\n");
  }

  @Override
  public String toString() {
    return events.toString();
  }
}
