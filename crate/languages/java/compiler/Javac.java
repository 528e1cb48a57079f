package guseuljava.compiler;

import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import guseuljava.host.Compiled;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.io.Writer;
import java.net.URI;
import java.util.Arrays;
import java.util.List;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.JavaFileObject.Kind;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** The JDK's compiler, from a text to classes in memory. */
final class Javac {
  private static final List<String> OPTIONS = Arrays.asList("-proc:none", "-nowarn", "-Xlint:none");

  private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
  private final JavaFileManager files = compiler.getStandardFileManager(null, null, null);
  private final String fileName;

  Javac(String fileName) {
    this.fileName = fileName;
  }

  Source parse(String text) throws IOException {
    JavacTask task = task(text, files, new StringWriter());
    return new Source(text, task.parse().iterator().next(), Trees.instance(task));
  }

  /** Null if the text has errors. */
  Compiled compile(String text, Writer errors) {
    Compiled compiled = new Compiled();
    JavaFileManager inMemory =
        new ForwardingJavaFileManager<JavaFileManager>(files) {
          @Override
          public JavaFileObject getJavaFileForOutput(
              Location location, String name, Kind kind, FileObject sibling) {
            return classFile(name, compiled);
          }
        };
    return task(text, inMemory, errors).call() ? compiled : null;
  }

  private JavacTask task(String text, JavaFileManager manager, Writer errors) {
    JavaFileObject file =
        new SimpleJavaFileObject(URI.create(fileName), Kind.SOURCE) {
          @Override
          public CharSequence getCharContent(boolean ignoresErrors) {
            return text;
          }

          /** A public class may have any name. */
          @Override
          public boolean isNameCompatible(String name, Kind kind) {
            return !name.endsWith("-info");
          }
        };
    return (JavacTask) compiler.getTask(errors, manager, null, OPTIONS, null, Arrays.asList(file));
  }

  private static JavaFileObject classFile(String name, Compiled compiled) {
    return new SimpleJavaFileObject(URI.create("class"), Kind.CLASS) {
      @Override
      public OutputStream openOutputStream() {
        return new ByteArrayOutputStream() {
          @Override
          public void close() {
            compiled.classes.put(name, toByteArray());
          }
        };
      }
    };
  }
}
