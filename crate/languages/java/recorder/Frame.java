package guseuljava.recorder;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One call of a method. The public methods are those that an instrumented program calls. */
public final class Frame {
  final int depth;
  /** The {@link Kinds} of thing that the current line may change. */
  int writes;

  private final Recorder recorder;
  private final Map<String, Variable> byName = new HashMap<>();
  private final List<Variable> variables = new ArrayList<>();
  private boolean hasThrown;

  Frame(Recorder recorder, int depth) {
    this.recorder = recorder;
    this.depth = depth;
  }

  public static Frame current() {
    Recorder.current.takeTurn();
    return Recorder.current.top();
  }

  public static Frame call(String name, int first, int last, Object receiver) {
    Frame frame = Recorder.current.enter("[" + Scalar.json(name) + "," + first + "," + last + "]");
    if (receiver != null && !frame.recorder.adopt(receiver)) {
      frame.let("this", receiver);
    }
    return frame;
  }

  /** True, so that it can stand before a loop's test. */
  public boolean line(int line, int writes) {
    recorder.returnTo(this);
    recorder.events.add("line", line);
    this.writes = writes;
    return true;
  }

  public void threw() {
    hasThrown = true;
  }

  public void leave(Object result) {
    if (!hasThrown) {
      recorder.returnTo(this);
      recorder.leave(result);
    }
  }

  /** The owner of a static field is its class. */
  public void field(Object owner, String name) {
    if (!(owner instanceof Class)) {
      recorder.adopt(owner);
      return;
    }
    try {
      recorder.watch(((Class<?>) owner).getDeclaredField(name), null);
    } catch (NoSuchFieldException error) {
      throw new IllegalStateException(error);
    }
  }

  public <T> T stack(T container) {
    Parts.STACKS.add(container);
    return container;
  }

  public void let(String name, Object value) {
    variable(name).value = value;
  }

  // Each `set` passes on the result of an assignment. Boxing it would change what it overloads to.

  public <T> T set(String name, T result, T value) { let(name, value); return result; }
  public boolean set(String name, boolean result, boolean value) { let(name, value); return result; }
  public byte set(String name, byte result, byte value) { let(name, value); return result; }
  public char set(String name, char result, char value) { let(name, value); return result; }
  public short set(String name, short result, short value) { let(name, value); return result; }
  public int set(String name, int result, int value) { let(name, value); return result; }
  public long set(String name, long result, long value) { let(name, value); return result; }
  public float set(String name, float result, float value) { let(name, value); return result; }
  public double set(String name, double result, double value) { let(name, value); return result; }

  boolean has(String name) {
    return byName.containsKey(name);
  }

  Variable variable(String name) {
    if (!has(name)) {
      byName.put(name, new Variable(depth, name));
      variables.add(byName.get(name));
    }
    return byName.get(name);
  }

  void compare() {
    for (int index = 0; index < variables.size(); index++) {
      variables.get(index).compare(recorder.events);
    }
  }
}
