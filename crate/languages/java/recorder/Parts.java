package guseuljava.recorder;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.*;

/** Takes containers and objects apart, without running any of the program's code. */
final class Parts {
  /** The deques that the program pushes on. */
  static final Set<Object> STACKS = Collections.newSetFromMap(new IdentityHashMap<>());

  private static final Map<Class<?>, Field[]> FIELDS = new HashMap<>();

  static void forget() {
    STACKS.clear();
    FIELDS.clear();
  }

  static Object[] of(Object whole) {
    if (whole instanceof Object[]) {
      return (Object[]) whole;
    }
    boolean isTheirs = whole.getClass().getClassLoader() != null;
    if (whole instanceof Collection && !isTheirs) {
      Object[] items = itemsOf((Collection<?>) whole);
      if (whole instanceof Deque && STACKS.contains(whole)) {
        Collections.reverse(Arrays.asList(items));
      }
      return items;
    }
    if (whole instanceof Map && !isTheirs) {
      return itemsOf(((Map<?, ?>) whole).entrySet());
    }
    if (whole instanceof Map.Entry && !isTheirs) {
      Map.Entry<?, ?> entry = (Map.Entry<?, ?>) whole;
      return new Object[] {entry.getKey(), entry.getValue()};
    }
    Field[] fields = fields(whole.getClass());
    Object[] values = new Object[fields.length];
    for (int index = 0; index < fields.length; index++) {
      values[index] = read(fields[index], whole);
    }
    return values;
  }

  private static Object[] itemsOf(Collection<?> collection) {
    try {
      return collection.toArray();
    } catch (ConcurrentModificationException staleSublist) {
      return new Object[0];
    }
  }

  static int kind(Object whole) {
    boolean isObject = fields(whole.getClass()).length > 0;
    return whole instanceof Object[] ? Kinds.ARRAYS : isObject ? Kinds.OBJECTS : Kinds.COLLECTIONS;
  }

  static boolean hasNoOrder(Object whole) {
    return whole instanceof HashSet || whole instanceof HashMap || whole instanceof PriorityQueue;
  }

  /** Of the JDK's own classes, such as {@code Point}, only the public ones. */
  static Field[] fields(Class<?> type) {
    if (!FIELDS.containsKey(type)) {
      List<Field> fields = new ArrayList<>();
      if (type.getSuperclass() != null) {
        Collections.addAll(fields, fields(type.getSuperclass()));
      }
      for (Field field : type.getDeclaredFields()) {
        boolean isTheirs = type.getClassLoader() != null;
        boolean isOpen = isTheirs || Modifier.isPublic(type.getModifiers() & field.getModifiers());
        if (isOpen && !field.isSynthetic() && !Modifier.isStatic(field.getModifiers())) {
          field.setAccessible(isTheirs);
          fields.add(field);
        }
      }
      FIELDS.put(type, fields.toArray(new Field[0]));
    }
    return FIELDS.get(type);
  }

  static Object read(Field field, Object owner) {
    try {
      return field.get(owner);
    } catch (IllegalAccessException error) {
      return null;
    }
  }
}
