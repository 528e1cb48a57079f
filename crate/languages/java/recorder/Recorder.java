package guseuljava.recorder;

import java.io.IOException;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The state of one recording: the calls that are open, and the events so far.
 *
 * <p>Lambdas, methods that compare, hash or print, and constructors that only fill in fields are no
 * calls, but part of the calling line. A recording is also cut at 1,000 open calls.
 */
public final class Recorder {
  /** Every open call's variables are compared, so an endless recursion gets ever slower. */
  private static final int MOST_CALLS = 1000;
  private static final Set<Thread.State> BUSY =
      EnumSet.of(Thread.State.RUNNABLE, Thread.State.BLOCKED);

  static Recorder current;

  final Events events;
  final List<Frame> frames = new ArrayList<>();
  private final Map<Class<?>, Object> adopted = new HashMap<>();
  private Thread thread;

  private Recorder(String outline) throws IOException {
    events = new Events(outline);
    frames.add(new Frame(this, 0));
  }

  public static void start(String outline) throws IOException {
    Parts.forget();
    current = new Recorder(outline);
  }

  public static void finish() throws IOException {
    try {
      current.noteChanges(Kinds.ALL);
    } catch (Error cut) {
      // There is no room for them.
    }
    current.events.close();
  }

  Frame top() {
    return frames.get(frames.size() - 1);
  }

  Frame enter(String call) {
    takeTurn();
    if (frames.size() > MOST_CALLS) {
      events.cut();
    }
    noteChanges(top().writes);
    events.add("call", call);
    frames.add(new Frame(this, frames.size()));
    return top();
  }

  /** Notes what the last line did, and leaves the calls above `frame` that an exception ended. */
  void returnTo(Frame frame) {
    noteChanges(top() == frame ? top().writes : Kinds.ALL);
    while (top().depth > frame.depth) {
      leave(null);
    }
  }

  void leave(Object result) {
    events.add("return", Snapshot.of(result, null, 0));
    frames.remove(frames.size() - 1);
  }

  private void noteChanges(int kinds) {
    events.suspects = kinds;
    for (int depth = 0; depth < frames.size(); depth++) {
      if (kinds != 0 || depth == 0 || depth == frames.size() - 1) {
        frames.get(depth).compare();
      }
    }
  }

  /**
   * In {@code new Main().solve()} the fields of that object are the program's globals. So are those
   * of the first object of any class that holds a container. Returns whether this is such an object.
   */
  boolean adopt(Object object) {
    Field[] fields = Parts.fields(object.getClass());
    boolean holdsContainer = false;
    for (Field field : fields) {
      Class<?> type = field.getType();
      holdsContainer |= type.isArray() || Collection.class.isAssignableFrom(type);
    }
    if (holdsContainer && adopted.putIfAbsent(object.getClass(), object) == null) {
      for (Field field : fields) {
        watch(field, object);
      }
    }
    return adopted.get(object.getClass()) == object;
  }

  void watch(Field field, Object owner) {
    Frame globals = frames.get(0);
    String name = field.getName();
    boolean isTaken = globals.has(name);
    Variable variable =
        globals.variable(isTaken ? field.getDeclaringClass().getSimpleName() + "." + name : name);
    field.setAccessible(true);
    variable.field = field;
    variable.owner = owner;
  }

  /** Solutions start a thread only to get a deeper stack, and then end or wait for it. */
  void takeTurn() {
    Thread me = Thread.currentThread();
    while (thread != null && thread != me && BUSY.contains(thread.getState())) {
      Thread.yield();
    }
    thread = me;
  }
}
