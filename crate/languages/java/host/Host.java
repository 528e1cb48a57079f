package guseuljava.host;

import guseuljava.recorder.Recorder;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** {@code Host COMPILED} runs a program again and again in one JVM. See run/process.rs. */
public final class Host {
  private static final OutputStream OUT = new FileOutputStream(FileDescriptor.out);
  private static final OutputStream ERR = new FileOutputStream(FileDescriptor.err);

  public static void main(String[] arguments) throws Exception {
    Compiled program = Compiled.load(arguments[0]);
    if (program.freshMain() == null) {
      System.err.println("error: no class has `public static void main(String[] args)`");
      System.exit(1);
    }
    InputStream requests = new FileInputStream(FileDescriptor.in);
    mark(0);
    while (requests.read() >= 0) {
      if (program.outline != null) {
        Recorder.start(program.outline);
      }
      Run run = new Run(OUT, ERR);
      int status = run.execute(program.freshMain());
      if (program.outline != null) {
        Recorder.finish();
      }
      if (run.hasThreadsLeft()) {
        Runtime.getRuntime().halt(status);
      }
      mark(status);
    }
  }

  private static void mark(int status) throws IOException {
    byte[] mark = {0, 'g', 'u', 's', 'e', 'u', 'l', 0, (byte) status};
    OUT.write(mark);
    ERR.write(mark);
  }
}
