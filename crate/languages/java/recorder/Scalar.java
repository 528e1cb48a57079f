package guseuljava.recorder;

/** A value that has no parts, or none that we look at. */
final class Scalar extends Snapshot {
  /** A longer text is output being gathered, and would be noted again at every line. */
  private static final int LONGEST_TEXT = 4096;

  private String json;

  Scalar(Object value) {
    super(value);
    json = json(value);
    kinds = value instanceof Appendable ? Kinds.COLLECTIONS : 0;
  }

  static boolean is(Object value) {
    return isImmutable(value) || value instanceof CharSequence || value instanceof Enum;
  }

  /** Whether two that are equal are as good as the same. */
  static boolean isImmutable(Object value) {
    return value instanceof Integer
        || value instanceof Boolean
        || value instanceof Character
        || value instanceof String
        || value instanceof Long
        || value instanceof Short
        || value instanceof Byte;
  }

  static String json(Object value) {
    if (value instanceof Boolean) {
      return (Boolean) value ? "1" : "0";
    }
    if (value instanceof Character) {
      return value.equals('\0') ? "0" : quote(value.toString());
    }
    if (value instanceof CharSequence) {
      return ((CharSequence) value).length() > LONGEST_TEXT ? "null" : quote(value.toString());
    }
    if (value instanceof Enum) {
      return Integer.toString(((Enum<?>) value).ordinal());
    }
    if (value instanceof Double || value instanceof Float) {
      double real = ((Number) value).doubleValue();
      return real == (long) real ? Long.toString((long) real) : "null";
    }
    return isImmutable(value) ? value.toString() : "null";
  }

  private static String quote(String text) {
    StringBuilder quoted = new StringBuilder("\"");
    for (char sign : text.toCharArray()) {
      if (sign < ' ' || sign == '"' || sign == '\\') {
        quoted.append("\\u00").append(Integer.toHexString(0x100 | sign), 1, 3);
      } else {
        quoted.append(sign);
      }
    }
    return quoted.append('"').toString();
  }

  @Override
  boolean isOf(Object value) {
    return value == original || isImmutable(original) && original.equals(value);
  }

  @Override
  void compareInside(Events events, int depth) {
    String old = json;
    json = json(original);
    if (!json.equals(old)) {
      events.set(depth, json);
    }
  }

  @Override
  public String toString() {
    return json;
  }
}
