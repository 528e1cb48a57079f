package guseuljava.compiler;

import static java.nio.charset.StandardCharsets.UTF_8;

import guseuljava.host.Compiled;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Paths;

/**
 * {@code Build SOURCE plain|recorded} compiles a program for the host, to a file of that name.
 *
 * <p>The classes go into one file, so their names never have to suit the file system.
 */
public final class Build {
  public static void main(String[] arguments) throws IOException {
    String text = new String(Files.readAllBytes(Paths.get(arguments[0])), UTF_8);
    boolean records = arguments[1].equals("recorded");
    StringWriter errors = new StringWriter();
    Javac javac = new Javac(arguments[0]);

    Source source = javac.parse(text);
    String outline = records ? Instrumenter.instrument(source) : null;
    new Redirector(source).scan(source.tree, null);
    Compiled compiled = javac.compile(source.edited(), records ? errors : new StringWriter());
    if (compiled == null && !records) {
      // The errors must quote the lines as the user wrote them.
      compiled = javac.compile(text, errors);
    }
    if (compiled == null) {
      System.err.write(errors.toString().getBytes(UTF_8));
      System.exit(1);
    }
    compiled.outline = outline;
    compiled.save(arguments[1]);
  }
}
