package guseuljava.recorder;

import java.lang.reflect.Array;
import java.util.Collection;
import java.util.Map;

/** What the recording last said of a value. As a string it is that value's JSON. */
abstract class Snapshot {
  static final int DEEPEST = 8;
  /** A larger array would take too long to compare after each line. */
  private static final long MOST_CELLS = 1_100_000;

  final Object original;
  /** The {@link Kinds} of thing that it is, or holds. */
  int kinds;

  Snapshot(Object original) {
    this.original = original;
  }

  /**
   * @param within the class of the nearest object that holds the value. A link to another of that
   *     class, such as the next node or a parent, would drag in all the others.
   */
  static Snapshot of(Object value, Class<?> within, int depth) {
    if (value == null || Scalar.is(value)) {
      return new Scalar(value);
    }
    Class<?> type = value.getClass();
    if (depth >= DEEPEST || type == within || cells(value) > MOST_CELLS) {
      return new Scalar(value);
    }
    if (type.isArray() && type.getComponentType().isPrimitive()) {
      return new Cells(value);
    }
    boolean isContainer = type.isArray() || value instanceof Collection || value instanceof Map;
    if (isContainer || value instanceof Map.Entry) {
      return new Items(value, within, depth);
    }
    return Parts.fields(type).length > 0 ? new Items(value, type, depth) : new Scalar(value);
  }

  private static long cells(Object value) {
    if (value == null || !value.getClass().isArray() || Array.getLength(value) == 0) {
      return 1;
    }
    boolean hasRows = value.getClass().getComponentType().isArray();
    return Array.getLength(value) * (hasRows ? cells(Array.get(value, 0)) : 1);
  }

  /** Notes how the value at the events' place differs from this. Returns its snapshot. */
  final Snapshot compare(Object value, Events events, Class<?> within, int depth) {
    if (isOf(value)) {
      if ((kinds & events.suspects) != 0) {
        compareInside(events, depth);
      }
      return this;
    }
    Snapshot fresh = of(value, within, depth);
    String json = fresh.toString();
    if (!json.equals(toString())) {
      events.set(depth, json);
    }
    return fresh;
  }

  boolean isOf(Object value) {
    return value == original;
  }

  abstract void compareInside(Events events, int depth);

  static String list(String[] items) {
    boolean areEqual = items.length > 8;
    for (int index = 1; areEqual && index < items.length; index++) {
      areEqual = items[index].equals(items[0]);
    }
    String all = areEqual ? items.length + "," + items[0] : String.join(",", items);
    return areEqual ? "{\"times\":[" + all + "]}" : "[" + all + "]";
  }
}
