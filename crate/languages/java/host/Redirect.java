package guseuljava.host;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;

/**
 * Redirects the files that the program names: see run/built.rs. The overloads leave all else as it
 * is, such as the stream in {@code new PrintWriter(System.out)}.
 */
public final class Redirect {
  static final Path INPUT = Paths.get("given");
  private static final Path PRINTED = Paths.get("printed");
  private static final File OPENED = new File("opened");

  /** The names that this run has written to. */
  static final List<String> WRITTEN = new ArrayList<>();

  /** A stream that was collected would close its descriptor. */
  private static Object reading, writing;

  public static int exit(int status) {
    Run.exit(status);
    return status;
  }

  public static <T> T input(T other) {
    return other;
  }

  public static String input(String name) {
    return toRead(name).toString();
  }

  public static File input(File file) {
    return toRead(file.toString()).toFile();
  }

  public static Path input(Path path) {
    return toRead(path.toString());
  }

  public static FileDescriptor input(FileDescriptor standardInput) {
    try {
      reading = new FileInputStream(INPUT.toFile());
      return ((FileInputStream) reading).getFD();
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  /** For {@code Main.class.getResourceAsStream("input.txt")}, a file beside the source. */
  static URL resource(String name) {
    try {
      return toRead(name).toUri().toURL();
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  /** To a scanner a string is the text itself. */
  public static <T> T scanned(T other) {
    return other;
  }

  public static File scanned(File file) {
    return input(file);
  }

  public static Path scanned(Path path) {
    return input(path);
  }

  public static <T> T output(T other) {
    return other;
  }

  public static String output(String name) {
    return toWrite(name).toString();
  }

  public static File output(File file) {
    return toWrite(file.toString()).toFile();
  }

  public static Path output(Path path) {
    return toWrite(path.toString());
  }

  public static FileDescriptor output(FileDescriptor descriptor) {
    try {
      if (descriptor != FileDescriptor.out) {
        return descriptor;
      }
      writing = new FileOutputStream(PRINTED.toFile(), true);
      return ((FileOutputStream) writing).getFD();
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  private static Path toRead(String name) {
    if (WRITTEN.contains(name)) {
      return toWrite(name);
    }
    try {
      if (!name.matches("/(dev|proc)/.*")) {
        OPENED.createNewFile();
      }
      return INPUT;
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  private static Path toWrite(String name) {
    if (name.matches("/dev/(stdout|stderr|null)")) {
      return name.endsWith("out") ? PRINTED : Paths.get(name);
    }
    if (!WRITTEN.contains(name)) {
      WRITTEN.add(name);
    }
    return Paths.get("written", Integer.toString(WRITTEN.indexOf(name)));
  }
}
