package guseuljava.host;

import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.util.Arrays;

/** One run of the program, with streams of its own. It ends as a JVM would. */
public final class Run {
  private static final long STACK_BYTES = 32 << 20;
  private static final int TRACE_LENGTH = 20;
  private static final ThreadGroup THREADS =
      new ThreadGroup("program") {
        @Override
        public void uncaughtException(Thread thread, Throwable error) {
          current.crash(error);
        }
      };

  private static volatile Run current;

  private final PrintStream out;
  private final PrintStream err;
  private volatile boolean isOver;
  private volatile int status;

  Run(OutputStream out, OutputStream err) throws IOException {
    this.out = stream(out);
    this.err = stream(err);
  }

  /** Ends the program and not the JVM. Nothing that it prints on its way out counts. */
  public static void exit(int status) {
    current.end(status);
    throw new Error("exit");
  }

  int execute(Method main) throws IOException, InterruptedException {
    current = this;
    Redirect.WRITTEN.clear();
    System.setIn(new ByteArrayInputStream(Files.readAllBytes(Redirect.INPUT)));
    System.setOut(out);
    System.setErr(err);
    Thread first = new Thread(THREADS, () -> invoke(main), "main", STACK_BYTES);
    first.start();
    for (Thread thread = first; thread != null; thread = anyThread()) {
      thread.join(100);
      if (isOver && thread.isAlive()) {
        break;
      }
    }
    end(status);
    return status;
  }

  boolean hasThreadsLeft() {
    return anyThread() != null;
  }

  private static Thread anyThread() {
    Thread[] threads = new Thread[THREADS.activeCount()];
    for (Thread thread : Arrays.copyOf(threads, THREADS.enumerate(threads))) {
      if (!thread.isDaemon()) {
        return thread;
      }
    }
    return null;
  }

  private void invoke(Method main) {
    try {
      Object receiver = null;
      if (!Modifier.isStatic(main.getModifiers())) {
        Constructor<?> constructor = main.getDeclaringClass().getDeclaredConstructor();
        constructor.setAccessible(true);
        receiver = constructor.newInstance();
      }
      main.setAccessible(true);
      main.invoke(receiver, Arrays.copyOf(new Object[] {new String[0]}, main.getParameterCount()));
    } catch (InvocationTargetException | ExceptionInInitializerError error) {
      crash(error.getCause());
    } catch (ReflectiveOperationException error) {
      crash(error);
    }
  }

  private void crash(Throwable error) {
    if (isOver) {
      return;
    }
    err.println(error);
    Arrays.stream(error.getStackTrace())
        .filter(call -> !call.getClassName().matches("guseuljava.*|.*\\.(reflect\\..*|Thread)"))
        .limit(TRACE_LENGTH)
        .forEach(call -> err.println("\tat " + call));
    end(1);
  }

  private synchronized void end(int status) {
    if (!isOver) {
      out.flush();
      err.flush();
      this.status = status;
      isOver = true;
    }
  }

  /** Closing it leaves the JVM's own stream open for the next run. */
  private PrintStream stream(OutputStream real) throws IOException {
    OutputStream untilOver =
        new FilterOutputStream(real) {
          @Override
          public void write(byte[] bytes, int start, int length) throws IOException {
            if (!isOver) {
              real.write(bytes, start, length);
            }
          }

          @Override
          public void close() {}
        };
    return new PrintStream(new BufferedOutputStream(untilOver), true, "UTF-8");
  }
}
