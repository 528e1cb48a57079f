package guseuljava.recorder;

import static java.nio.charset.StandardCharsets.UTF_8;

import guseuljava.host.Run;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Paths;

/** Writes a recording's events, as docs/dev/formats.md describes them. */
final class Events {
  private static final int MOST_BYTES = 8_000_000;
  /** A program that has to be killed loses no more than this. */
  private static final int BATCH = 256;

  private final OutputStream file = new FileOutputStream("recording");
  private final int most =
      Integer.parseInt(new String(Files.readAllBytes(Paths.get("most_events")), UTF_8));
  private final StringBuilder unsent;
  private int count;
  private int bytes;
  private boolean isCut;

  /** What is being compared: a variable, as {@code 1,"board"}, and the path within it. */
  String variable;

  final int[] path = new int[Snapshot.DEEPEST + 1];
  /** The {@link Kinds} of thing that may have changed. */
  int suspects;

  Events(String outline) throws IOException {
    unsent = new StringBuilder(outline);
    count = (int) outline.chars().filter(sign -> sign == '\n').count();
  }

  void add(String kind, Object value) {
    if (isCut || ++count > most || bytes + unsent.length() > MOST_BYTES) {
      cut();
    }
    unsent.append("{\"").append(kind).append("\":").append(value).append("}\n");
    if (count % BATCH == 0) {
      send();
    }
  }

  /** The place is the first {@code depth} steps of the path. */
  void set(int depth, Object value) {
    add("set", place(depth).append(value).append(']'));
  }

  void splice(int depth, int start, int removed, String inserted) {
    add("splice", place(depth).append(start + "," + removed + ",[" + inserted + "]]"));
  }

  private StringBuilder place(int depth) {
    StringBuilder place = new StringBuilder("[").append(variable).append(",[");
    for (int step = 0; step < depth; step++) {
      place.append(step == 0 ? "" : ",").append(path[step]);
    }
    return place.append("],");
  }

  /** Stops the program. One that catches that is stopped again at its next line. */
  void cut() {
    if (!isCut) {
      isCut = true;
      unsent.append("{\"cut\":null}\n");
    }
    Run.exit(0);
  }

  void close() throws IOException {
    send();
    file.close();
  }

  private void send() {
    try {
      file.write(unsent.toString().getBytes(UTF_8));
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
    bytes += unsent.length();
    unsent.setLength(0);
  }
}
