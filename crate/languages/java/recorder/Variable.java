package guseuljava.recorder;

import java.lang.reflect.Field;

/** A local variable, which the program tells us of, or a field, which we read. */
final class Variable {
  private final String place;
  private Snapshot noted;
  Object value;
  Field field;
  Object owner;

  Variable(int depth, String name) {
    place = depth + "," + Scalar.json(name);
  }

  /** Notes a new value, or what has changed within the old one. */
  void compare(Events events) {
    Object now = field == null ? value : Parts.read(field, owner);
    events.variable = place;
    if (noted == null) {
      noted = Snapshot.of(now, null, 0);
      events.set(0, noted);
    } else {
      noted = noted.compare(now, events, null, 0);
    }
  }
}
