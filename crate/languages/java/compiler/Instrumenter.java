package guseuljava.compiler;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import guseuljava.recorder.Kinds;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Modifier;

/**
 * Makes a program record itself: each method gets a {@code Frame}, named {@code $f}, and tells it
 * what it does. This file has the classes and their members, and {@link Statements} what is in them.
 */
final class Instrumenter extends TreeScanner<Void, Void> {
  private static final String FRAME = "guseuljava.recorder.Frame";
  /** Sets, sorts and prints call these. Like a lambda, they count as part of the calling line. */
  private static final List<String> QUIET =
      Arrays.asList("equals", "hashCode", "compare", "compareTo", "toString");
  /** The body of a constructor that does no more than fill in its fields. */
  private static final String PLAIN = "\\{(\\s*(super\\(\\)|[^;(){}]+=[^;(){}]+);)*\\s*\\}";

  private final Source source;
  private final Outline outline;
  private final Set<String> methods = new HashSet<>();

  private Instrumenter(Source source) {
    this.source = source;
    this.outline = new Outline(source);
  }

  /** Returns the outline's events. */
  static String instrument(Source source) {
    Instrumenter instrumenter = new Instrumenter(source);
    instrumenter.scan(source.tree, null);
    return instrumenter.outline.toString();
  }

  @Override
  public Void visitClass(ClassTree type, Void unused) {
    for (Tree member : type.getMembers()) {
      if (member instanceof MethodTree) {
        methods.add(((MethodTree) member).getName().toString());
      }
    }
    int declaration = -1;
    for (Tree member : type.getMembers()) {
      if (member instanceof VariableTree && type.getKind() == Tree.Kind.CLASS) {
        // In `int a, b;` both begin at the same place.
        field((VariableTree) member, source.start(member) != declaration);
        declaration = source.start(member);
      } else if (member instanceof BlockTree) {
        initializer((BlockTree) member);
      } else if (member instanceof MethodTree) {
        method((MethodTree) member);
      }
    }
    return super.visitClass(type, unused);
  }

  private void field(VariableTree field, boolean isFirst) {
    boolean isStatic = field.getModifiers().getFlags().contains(Modifier.STATIC);
    String owner = isStatic ? "java.lang.invoke.MethodHandles.lookup().lookupClass()" : "this";
    String line = "";
    if (isFirst && field.getInitializer() != null) {
      line = "$f.line(" + source.firstLine(field) + "," + Kinds.ALL + ");";
      outline.add(field);
    }
    // Before Java 16 an inner class may have no static block, though it may have constants.
    boolean isConstant = isStatic && field.getModifiers().getFlags().contains(Modifier.FINAL);
    if (isConstant && field.getType().toString().matches("[a-z]+|String")) {
      return;
    }
    if (isStatic || !line.isEmpty()) {
      String block = "{%s $f=%1$s.current();%s$f.field(%s,\"%s\");}";
      String code = String.format(block, FRAME, line, owner, field.getName());
      source.before(field, (isStatic ? "static" : "") + code);
    }
  }

  private void initializer(BlockTree block) {
    if (!block.getStatements().isEmpty()) {
      source.before(block.getStatements().get(0), FRAME + " $f=" + FRAME + ".current();");
      new Statements(source, outline, methods, block.isStatic()).sequence(block.getStatements());
    }
  }

  private void method(MethodTree method) {
    BlockTree body = method.getBody();
    String name = method.getName().toString();
    boolean isConstructor = method.getReturnType() == null;
    if (body == null || QUIET.contains(name) || isConstructor && body.toString().matches(PLAIN)) {
      return;
    }
    List<? extends StatementTree> statements = body.getStatements();
    int start = source.start(body) + 1;
    if (!statements.isEmpty() && statements.get(0).toString().matches("(?s)(super|this)\\(.*")) {
      start = source.end(statements.get(0));
      statements = statements.subList(1, statements.size());
    }
    boolean isStatic = method.getModifiers().getFlags().contains(Modifier.STATIC);
    Statements inside = new Statements(source, outline, methods, isStatic);
    String call = "%s $f=%1$s.call(\"%s\",%s,%s,%s);";
    String shown = isConstructor ? "new" : name;
    long first = source.firstLine(isConstructor ? method : method.getReturnType());
    long last = source.lastLine(method);
    source.insert(start, String.format(call, FRAME, shown, first, last, isStatic ? null : "this"));
    for (VariableTree parameter : method.getParameters()) {
      source.insert(start, inside.declare(parameter, true));
    }
    Tree result = method.getReturnType();
    boolean hasResult = !isConstructor && !result.toString().equals("void");
    source.insert(start, hasResult ? result + " $r=" + zero(result) + ";try{" : "try{");
    inside.sequence(statements);
    // An exception leaves the call open, so that a crash shows the variables as they stood.
    String end = "}catch(Throwable $t){$f.threw();throw $t;}finally{$f.leave(%s);}";
    source.insert(source.end(body) - 1, String.format(end, hasResult ? "$r" : "null"));
  }

  private static String zero(Tree type) {
    boolean isPrimitive = type.getKind() == Tree.Kind.PRIMITIVE_TYPE;
    return !isPrimitive ? "null" : type.toString().equals("boolean") ? "false" : "0";
  }
}
