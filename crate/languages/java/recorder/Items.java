package guseuljava.recorder;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** An array of objects, a collection, a map, or an object as its fields. */
final class Items extends Snapshot {
  private final Class<?> within;
  private final List<Snapshot> items = new ArrayList<>();

  Items(Object container, Class<?> within, int depth) {
    super(container);
    this.within = within;
    kinds = Parts.kind(container);
    for (Object item : Parts.of(container)) {
      items.add(of(item, within, depth + 1));
      kinds |= items.get(items.size() - 1).kinds;
    }
  }

  @Override
  void compareInside(Events events, int depth) {
    Object[] now = Parts.of(original);
    if (Parts.hasNoOrder(original)) {
      now = inOrderOfArrival(now);
    }
    if (now.length != items.size()) {
      splice(now, events, depth);
    } else if (hasTurned(now)) {
      replace(0, 1, now, 0, events, depth);
      replace(now.length - 1, 0, now, 1, events, depth);
    }
    for (int index = 0; index < now.length; index++) {
      events.path[depth] = index;
      Snapshot item = items.get(index).compare(now[index], events, within, depth + 1);
      items.set(index, item);
      kinds |= item.kinds;
    }
  }

  /** Replaces what lies between the items that are still at either end. */
  private void splice(Object[] now, Events events, int depth) {
    int size = items.size();
    int shorter = Math.min(size, now.length);
    int head = 0;
    int tail = 0;
    while (head < shorter && items.get(head).isOf(now[head])) {
      head++;
    }
    while (head + tail < shorter && items.get(size - 1 - tail).isOf(now[now.length - 1 - tail])) {
      tail++;
    }
    replace(head, size - head - tail, now, now.length - head - tail, events, depth);
  }

  /** Whether one line took the first item of a queue and added one, as {@code q.add(q.poll())}. */
  private boolean hasTurned(Object[] now) {
    boolean hasChanged = false;
    boolean hasShifted = original instanceof Collection;
    for (int index = 0; hasShifted && index + 1 < now.length; index++) {
      hasChanged |= !items.get(index).isOf(now[index]);
      hasShifted = items.get(index + 1).isOf(now[index]);
    }
    return hasShifted && hasChanged;
  }

  private void replace(int start, int removed, Object[] now, int added, Events events, int depth) {
    List<Snapshot> fresh = new ArrayList<>();
    for (int index = start; index < start + added; index++) {
      fresh.add(of(now[index], within, depth + 1));
    }
    items.subList(start, start + removed).clear();
    items.addAll(start, fresh);
    events.splice(depth, start, removed, String.join(",", texts(fresh)));
  }

  /** A hash table or a heap shuffles its items, and adding one must still be one splice. */
  private Object[] inOrderOfArrival(Object[] now) {
    Tally left = new Tally(now);
    List<Object> ordered = new ArrayList<>();
    for (Snapshot item : items) {
      if (left.take(item.original)) {
        ordered.add(item.original);
      }
    }
    for (int index = 0; ordered.size() < now.length; index++) {
      if (left.take(now[index])) {
        ordered.add(now[index]);
      }
    }
    return ordered.toArray();
  }

  private static String[] texts(List<Snapshot> items) {
    String[] texts = new String[items.size()];
    for (int index = 0; index < texts.length; index++) {
      texts[index] = items.get(index).toString();
    }
    return texts;
  }

  @Override
  public String toString() {
    return list(texts(items));
  }

  /** How often each value is there. The program's own {@code equals} is never called. */
  private static final class Tally {
    private final Map<Object, Integer> values = new HashMap<>();
    private final Map<Object, Integer> objects = new IdentityHashMap<>();

    Tally(Object[] items) {
      for (Object item : items) {
        counts(item).put(item, counts(item).getOrDefault(item, 0) + 1);
      }
    }

    boolean take(Object item) {
      int count = counts(item).getOrDefault(item, 0);
      counts(item).put(item, count - 1);
      return count > 0;
    }

    private Map<Object, Integer> counts(Object item) {
      return Scalar.isImmutable(item) ? values : objects;
    }
  }
}
