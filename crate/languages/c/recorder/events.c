// Writes events, and finds those that turn one snapshot into another.

enum { MAX_BYTES = 8000000, MAX_SETS = 16 };

static FILE *recording;
static Bytes event;
static size_t most_events, events_sent, bytes_sent;

// The variable and the path that the next `set` or `splice` is about.
static struct {
  int depth;
  const char *name;
  LIST_OF(uint32_t) path;
} place;

static void put(const char *text) {
  size_t length = strlen(text);
  memcpy(GROW(event, length), text, length);
}

static void put_number(long long number) {
  if (number < 0) put("-");
  unsigned long long rest = number < 0 ? -(unsigned long long)number : number;
  char digits[21] = "", *first = digits + 20;
  do *--first = '0' + rest % 10;
  while (rest /= 10);
  put(first);
}

// After a trap, the worker flushes the file.
static void open_recording(const char *path, size_t events) {
  static char buffer[1 << 15];
  if (!path || !(recording = fopen(path, "w"))) abort();
  setvbuf(recording, buffer, _IOFBF, sizeof buffer);
  most_events = events;
}

static void send(void) {
  put("\n");
  if (++events_sent > most_events || (bytes_sent += event.count) > MAX_BYTES) {
    fflush(NULL);
    fputs("{\"cut\":null}\n", recording);
    fflush(recording);
    _Exit(0);
  }
  fwrite(event.items, 1, event.count, recording);
  event.count = 0;
}

static void put_string(const char *characters, size_t count) {
  put("\"");
  for (size_t i = 0; i < count; i++) {
    unsigned char code = characters[i];
    char text[7] = {code};
    if (code < ' ' || code > '~' || code == '"' || code == '\\') sprintf(text, "\\u%04x", code);
    put(text);
  }
  put("\"");
}

static void put_scalar(Value value) {
  enum __rec_kind kind = value.type->kind;
  union {
    long long integer;
    double real;
    float short_real;
  } raw = {0};
  if (kind == __rec_OPAQUE) return put("null");
  if (kind == __rec_CHAR && *value.bytes >= ' ') return put_string(value.bytes, 1);
  memcpy(&raw, value.bytes, value.type->size);
  if (kind == __rec_REAL) {
    double real = value.type->size == sizeof(float) ? raw.short_real : raw.real;
    return real > -9e18 && real < 9e18 && real == (long long)real ? put_number(real) : put("null");
  }
  if (kind == __rec_UNSIGNED) return raw.integer < 0 ? put("null") : put_number(raw.integer);
  int unused_bits = 64 - 8 * value.type->size;
  put_number((long long)((unsigned long long)raw.integer << unused_bits) >> unused_bits);
}

static bool has_parts(Value value) {
  enum __rec_kind kind = value.type->kind;
  return kind >= __rec_ARRAY && kind != __rec_STRING && header_of(value).count != UNKNOWN;
}

// Its items are all equal if it equals itself, moved along by one.
static bool is_uniform(Parts parts) {
  if (parts.count <= 8 || parts.whole.type->kind == __rec_STRUCT) return false;
  const char *second = skip(parts, 1).part.bytes;
  return same_bytes(parts.part.bytes, second,
                    parts.whole.bytes + header_of(parts.whole).size - second);
}

static void put_value(Value value);

static void put_list(Parts parts, size_t count) {
  put("[");
  for (size_t i = 0; i < count && event.count < MAX_BYTES; i++, advance(&parts)) {
    if (i) put(",");
    put_value(parts.part);
  }
  put("]");
}

static void put_value(Value value) {
  if (value.type->kind < __rec_ARRAY) return put_scalar(value);
  Parts parts = parts_of(value);
  if (value.type->kind == __rec_STRING) return put_string(parts.part.bytes, parts.count);
  if (parts.count == UNKNOWN) return put("null");
  if (!is_uniform(parts)) return put_list(parts, parts.count);
  put("{\"times\":["), put_number(parts.count), put(","), put_value(parts.part), put("]}");
}

static void begin_change(const char *kind) {
  put("{\""), put(kind), put("\":["), put_number(place.depth), put(",\""), put(place.name),
      put("\",[");
  for (size_t i = 0; i < place.path.count; i++) put(i ? "," : ""), put_number(place.path.items[i]);
  put("],");
}

static void send_set(Value value) { begin_change("set"), put_value(value), put("]}"), send(); }

// Replaces what lies between the items that both lists begin with and those that both end with.
static void send_splice(Parts old, Parts new) {
  size_t shorter = old.count < new.count ? old.count : new.count;
  while (old.index < shorter && same(old.part, new.part)) advance(&old), advance(&new);
  size_t tail = 0;
  Parts a = skip(old, old.count - shorter), b = skip(new, new.count - shorter);
  for (; a.index < a.count; advance(&a), advance(&b)) tail = same(a.part, b.part) ? tail + 1 : 0;
  begin_change("splice"), put_number(old.index), put(","), put_number(old.count - tail - old.index);
  put(","), put_list(new, new.count - tail - new.index), put("]}"), send();
}

static void send_changes(Value before, Value after) {
  if (before.type->kind == __rec_OPAQUE) return;
  if (!has_parts(before) || !has_parts(after)) return send_set(after);
  Parts old = parts_of(before), new = parts_of(after);
  if (old.count != new.count) return after.type->walk ? send_splice(old, new) : send_set(after);

  size_t changed = 0;
  Parts first_old = old, first_new = new;
  for (; old.index < old.count; advance(&old), advance(&new)) {
    if (!same(old.part, new.part) && !changed++) first_old = old, first_new = new;
  }
  if (changed > MAX_SETS && (changed > new.count / 4 || is_uniform(parts_of(after))))
    return send_set(after);
  for (old = first_old, new = first_new; changed; advance(&old), advance(&new)) {
    if (same(old.part, new.part)) continue;
    *GROW(place.path, 1) = old.index;
    send_changes(old.part, new.part);
    place.path.count--, changed--;
  }
}
