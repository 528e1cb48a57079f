// A snapshot is a value copied into one piece: a flat one as its bytes, and any other as a header
// and then the snapshots of its parts.

typedef struct {
  uint32_t count, size;
} Header;
typedef LIST_OF(char) Bytes;

// The count of a pointer that leads to nothing known.
static const uint32_t UNKNOWN = -1;
// Visiting an item takes about as long as comparing this many bytes.
enum { ITEM_COST = 128 };

static Bytes snapshot;
static size_t snapshot_cost;
static uint32_t items_taken;

static size_t count_at(const char *target, Type item);
static void take(const char *address, Type type);

// In WebAssembly, the C library's memcmp goes byte by byte.
static bool same_bytes(const char *a, const char *b, size_t size) {
  typedef uint64_t Words __attribute__((vector_size(16), aligned(1), may_alias));
  for (; size >= 4 * sizeof(Words); size -= 4 * sizeof(Words)) {
    const Words *x = (const Words *)a, *y = (const Words *)b;
    Words differing = (x[0] ^ y[0]) | (x[1] ^ y[1]) | (x[2] ^ y[2]) | (x[3] ^ y[3]);
    if (differing[0] | differing[1]) return false;
    a = (const char *)(x + 4), b = (const char *)(y + 4);
  }
  while (size && *a++ == *b++) size--;
  return !size;
}

void __rec_items(const void *first, size_t count, Type item) {
  uint32_t before = items_taken;
  snapshot_cost += ITEM_COST;
  if (item->is_flat) memcpy(GROW(snapshot, count * item->size), first, count * item->size);
  else
    for (size_t i = 0; i < count; i++) take((const char *)first + i * item->size, item);
  items_taken = before + count;
}

static size_t sorted_size;
static int by_bytes(const void *a, const void *b) { return memcmp(a, b, sorted_size); }

// Adds to `snapshot`.
static void take(const char *address, Type type) {
  if (type->is_flat) return __rec_items(address, 1, type);
  size_t start = snapshot.count + sizeof(Header);
  (void)GROW(snapshot, sizeof(Header));
  items_taken = 0;
  if (type->walk) {
    type->walk(address, type->item);
  } else if (type->kind == __rec_POINTER) {
    const char *target = *(const char *const *)address;
    size_t count = count_at(target, type->item);
    if (count) __rec_items(target, count, type->item);
    else items_taken = UNKNOWN;
  } else {
    for (size_t i = 0; i < type->count; i++)
      take(address + part_offset(type, i), part_type(type, i));
    items_taken = type->count;
  }
  // In a fixed order, adding one item moves no other.
  if (type->kind == __rec_BAG && type->item->is_flat) {
    qsort(snapshot.items + start, items_taken, sorted_size = type->item->size, by_bytes);
  }
  Header header = {items_taken, snapshot.count - start};
  memcpy(snapshot.items + start - sizeof header, &header, sizeof header);
}

static void take_snapshot(const char *address, Type type) {
  snapshot.count = snapshot_cost = 0;
  take(address, type);
  snapshot_cost += snapshot.count;
}

// A snapshot, or a part of one.
typedef struct {
  const char *bytes;
  Type type;
} Value;

static Header header_of(Value value) {
  Header header = {value.type->count, value.type->size};
  if (value.type->is_flat) return header;
  memcpy(&header, value.bytes, sizeof header);
  return (Header){header.count, sizeof header + header.size};
}

static bool same(Value a, Value b) {
  size_t size = header_of(a).size;
  return size == header_of(b).size && same_bytes(a.bytes, b.bytes, size);
}

// Goes through the parts of a value.
typedef struct {
  Value whole, part;
  uint32_t index, count;
} Parts;

static Parts parts_of(Value whole) {
  Parts parts = {whole, {whole.bytes, whole.type->item}, 0, header_of(whole).count};
  if (parts.count) parts.part.type = part_type(whole.type, 0);
  if (!whole.type->is_flat) parts.part.bytes += sizeof(Header);
  else if (parts.count) parts.part.bytes += part_offset(whole.type, 0);
  return parts;
}

static void advance(Parts *parts) {
  Value whole = parts->whole;
  if (++parts->index >= parts->count) return;
  parts->part.bytes = whole.type->is_flat ? whole.bytes + part_offset(whole.type, parts->index)
                                          : parts->part.bytes + header_of(parts->part).size;
  parts->part.type = part_type(whole.type, parts->index);
}

static Parts skip(Parts parts, size_t count) {
  while (count--) advance(&parts);
  return parts;
}
