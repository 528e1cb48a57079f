// How each type lies in memory. Equal types share one layout.

enum { MAX_FIELDS = 48 };

typedef __rec_type Type;
typedef struct __rec_layout {
  enum __rec_kind kind;
  // Its bytes are all there is to it.
  bool is_flat;
  size_t size, count;
  Type item;
  __rec_walk *walk;
  struct {
    size_t offset;
    Type type;
  } fields[MAX_FIELDS];
} Layout;

#define LIST_OF(Item) \
  struct { \
    Item *items; \
    size_t count, room; \
  }
// Makes room at the end of a list, and gives the first new item.
#define GROW(list, more) \
  (make_room(&(list).items, &(list).room, ((list).count += (more)) * sizeof *(list).items), \
   (list).items + (list).count - (more))

static void make_room(void *list_items, size_t *room, size_t needed) {
  if (needed <= *room) return;
  void *items;
  memcpy(&items, list_items, sizeof items);
  items = realloc(items, *room = 2 * needed);
  if (!items) abort();
  memcpy(list_items, &items, sizeof items);
}

static Type shared(const Layout *wanted) {
  static LIST_OF(Layout *) known;
  size_t fields = wanted->kind == __rec_STRUCT ? wanted->count * sizeof *wanted->fields : 0;
  for (size_t i = 0; i < known.count; i++) {
    Type type = known.items[i];
    bool is_alike = type->kind == wanted->kind && type->size == wanted->size &&
                    type->count == wanted->count && type->item == wanted->item &&
                    type->walk == wanted->walk;
    if (is_alike && !memcmp(type->fields, wanted->fields, fields)) return type;
  }
  Layout *layout = memcpy(malloc(sizeof *wanted), wanted, sizeof *wanted);
  return *GROW(known, 1) = layout;
}

Type __rec_scalar(enum __rec_kind kind, size_t size) {
  return shared(&(Layout){size > 8 ? __rec_OPAQUE : kind, true, size});
}

Type __rec_array(size_t size, Type item) {
  return shared(
      &(Layout){__rec_ARRAY, item->is_flat, size, item->size ? size / item->size : 0, item});
}

Type __rec_pointer(Type item) {
  if (item->kind == __rec_OPAQUE || !item->size) return __rec_scalar(__rec_OPAQUE, sizeof item);
  return shared(&(Layout){__rec_POINTER, false, sizeof item, 0, item});
}

Type __rec_container(enum __rec_kind kind, size_t size, Type item, __rec_walk *walk) {
  return shared(&(Layout){kind, false, size, 0, item, walk});
}

Type __rec_struct(const void *sample, size_t size, int count, const __rec_field *fields) {
  Layout layout = {__rec_STRUCT, true, size, count < MAX_FIELDS ? count : MAX_FIELDS};
  for (size_t i = 0; i < layout.count; i++) {
    size_t offset = (uintptr_t)fields[i].address - (uintptr_t)sample;
    // A reference leads out of the struct.
    bool is_inside = offset < size;
    layout.fields[i].offset = is_inside ? offset : 0;
    layout.fields[i].type = is_inside ? fields[i].type : __rec_scalar(__rec_OPAQUE, 0);
    layout.is_flat &= layout.fields[i].type->is_flat;
  }
  return shared(&layout);
}

const void *__rec_sample(void) {
  // Not zeros, which would be null references.
  static uint64_t sample[64];
  return memset(sample, 8, sizeof sample);
}

static Type part_type(Type type, size_t index) {
  return type->kind == __rec_STRUCT ? type->fields[index].type : type->item;
}

static size_t part_offset(Type type, size_t index) {
  return type->kind == __rec_STRUCT ? type->fields[index].offset : index * type->item->size;
}
