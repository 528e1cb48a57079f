package guseuljava.compiler;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import java.util.Map;
import java.util.TreeMap;

/** A parsed text, and what is to be inserted in it. No line moves, so errors keep their numbers. */
final class Source {
  final CompilationUnitTree tree;
  private final String text;
  private final SourcePositions positions;
  private final Map<Integer, String> insertions = new TreeMap<>();

  Source(String text, CompilationUnitTree tree, Trees trees) {
    this.text = text;
    this.tree = tree;
    this.positions = trees.getSourcePositions();
  }

  int start(Tree node) {
    return (int) positions.getStartPosition(tree, node);
  }

  int end(Tree node) {
    return (int) positions.getEndPosition(tree, node);
  }

  long firstLine(Tree node) {
    return tree.getLineMap().getLineNumber(start(node));
  }

  long lastLine(Tree node) {
    return tree.getLineMap().getLineNumber(end(node) - 1);
  }

  /** Insertions at one place stay in their order: open before a node's children, close after. */
  void insert(int at, String code) {
    insertions.put(at, insertions.getOrDefault(at, "") + code);
  }

  void before(Tree node, String code) {
    insert(start(node), code);
  }

  void after(Tree node, String code) {
    insert(end(node), code);
  }

  String edited() {
    StringBuilder edited = new StringBuilder();
    int copied = 0;
    for (Map.Entry<Integer, String> insertion : insertions.entrySet()) {
      // A node that a syntax error cut short has no place.
      int at = Math.max(copied, insertion.getKey());
      edited.append(text, copied, at).append(insertion.getValue());
      copied = at;
    }
    return edited.append(text, copied, text.length()).toString();
  }
}
