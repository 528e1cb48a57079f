package guseuljava.recorder;

import java.lang.reflect.Array;
import java.util.Objects;

/** An array of a primitive type. */
final class Cells extends Snapshot {
  private final Object copy;
  private final int length;

  Cells(Object array) {
    super(array);
    kinds = Kinds.ARRAYS;
    length = Array.getLength(array);
    copy = Array.newInstance(array.getClass().getComponentType(), length);
    System.arraycopy(array, 0, copy, 0, length);
  }

  @Override
  void compareInside(Events events, int depth) {
    if (Objects.deepEquals(original, copy)) {
      return;
    }
    for (int index = 0; index < length; index++) {
      Object now = Array.get(original, index);
      if (!now.equals(Array.get(copy, index))) {
        Array.set(copy, index, now);
        events.path[depth] = index;
        events.set(depth + 1, Scalar.json(now));
        // Most lines change one cell, and the rest of a long array is quicker compared whole.
        if (Objects.deepEquals(original, copy)) {
          return;
        }
      }
    }
  }

  @Override
  public String toString() {
    String[] items = new String[length];
    for (int index = 0; index < length; index++) {
      items[index] = Scalar.json(Array.get(copy, index));
    }
    return list(items);
  }
}
