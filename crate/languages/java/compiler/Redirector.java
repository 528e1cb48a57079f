package guseuljava.compiler;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.util.TreeScanner;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Passes the first argument of each call that opens a file, or exits, through {@code Redirect}:
 * {@code new FileReader(name)} becomes {@code new FileReader(Redirect.input(name))}.
 */
final class Redirector extends TreeScanner<Void, Void> {
  private static final Map<String, String> REDIRECTS = new HashMap<>();

  static {
    redirect("exit", "System.exit Runtime.getRuntime().exit");
    redirect("scanned", "Scanner");
    redirect("input", "FileInputStream FileReader RandomAccessFile Files.newInputStream");
    redirect("input", "Files.newBufferedReader Files.lines Files.readAllLines");
    redirect("input", "Files.readAllBytes Files.readString");
    redirect("output", "FileOutputStream FileWriter PrintStream PrintWriter Files.newOutputStream");
    redirect("output", "Files.newBufferedWriter Files.write Files.writeString");
  }

  private final Source source;

  Redirector(Source source) {
    this.source = source;
  }

  private static void redirect(String method, String callees) {
    for (String callee : callees.split(" ")) {
      REDIRECTS.put(callee, method);
    }
  }

  @Override
  public Void visitNewClass(NewClassTree call, Void unused) {
    super.visitNewClass(call, unused);
    return wrap(call.getIdentifier(), call.getArguments());
  }

  @Override
  public Void visitMethodInvocation(MethodInvocationTree call, Void unused) {
    super.visitMethodInvocation(call, unused);
    return wrap(call.getMethodSelect(), call.getArguments());
  }

  private Void wrap(ExpressionTree callee, List<? extends ExpressionTree> arguments) {
    String method = REDIRECTS.get(callee.toString().replaceFirst("^java(\\.[a-z]+)+\\.", ""));
    if (method != null && !arguments.isEmpty()) {
      source.before(arguments.get(0), "guseuljava.host.Redirect." + method + "(");
      source.after(arguments.get(0), ")");
    }
    return null;
  }
}
