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

/**
 * Whichever file the program names, it gets the input, or the one for its output. The overloads
 * leave all else as it is, such as the stream in {@code new PrintWriter(System.out)}.
 */
public final class Redirect {
  static final Path INPUT = Paths.get("given");
  private static final Path OUTPUT = Paths.get("written");
  private static final File OPENED = new File("opened");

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
    return instead(name, INPUT).toString();
  }

  public static File input(File file) {
    return instead(file, INPUT).toFile();
  }

  public static Path input(Path path) {
    return instead(path, INPUT);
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
      return instead(name, INPUT).toUri().toURL();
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
    return instead(name, OUTPUT).toString();
  }

  public static File output(File file) {
    return instead(file, OUTPUT).toFile();
  }

  public static Path output(Path path) {
    return instead(path, OUTPUT);
  }

  public static FileDescriptor output(FileDescriptor descriptor) {
    try {
      if (descriptor != FileDescriptor.out) {
        return descriptor;
      }
      writing = new FileOutputStream(OUTPUT.toFile(), true);
      return ((FileOutputStream) writing).getFD();
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  private static Path instead(Object named, Path ours) {
    try {
      if (!named.toString().startsWith("/dev/")) {
        OPENED.createNewFile();
      }
      return ours;
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }
}
