// The variables in scope, each with what the recording last said of it.

// Costs, in bytes compared. A variable beyond LARGE is compared only after a line that leads to it,
// and an array beyond LARGE only where that line indexed it.
enum { SMALL = 64, LARGE = 1 << 16 };
// In a deep recursion, the calls between these wait for their turn.
enum { OUTER_CALLS = 4, INNER_CALLS = 24 };

typedef struct {
  const char *name, *address;
  Type type;
  int depth, slot;
  Bytes noted;
  size_t cost;
  bool is_reference, is_hidden, is_stale, may_dangle;
} Variable;

typedef struct {
  const char *start;
  size_t size;
} Range;

static LIST_OF(Variable) variables;
// The memory from malloc and new[].
static LIST_OF(Range) blocks;
// The elements that the lines of the open calls have indexed.
static LIST_OF(Range) indexed;

static bool contains(Range range, const char *address) {
  return (uintptr_t)address - (uintptr_t)range.start < range.size;
}

static Range range_of(const Variable *variable) {
  return (Range){variable->address, variable->type->size};
}

static Variable *owner_of(const char *address) {
  for (size_t i = 0; i < variables.count; i++) {
    if (contains(range_of(&variables.items[i]), address)) return &variables.items[i];
  }
  return NULL;
}

void *__rec_realloc(void *old, size_t size) {
  for (size_t i = old ? blocks.count : 0; i--;) {
    if (blocks.items[i].start != old) continue;
    blocks.items[i] = blocks.items[--blocks.count];
    break;
  }
  if (old && !size) return free(old), NULL;
  // A judge's blocks have room to spare too.
  char *block = realloc(old, size + 16);
  if (block) *GROW(blocks, 1) = (Range){block, size};
  return block;
}

void *__rec_malloc(size_t size) { return __rec_realloc(NULL, size); }

void *__rec_calloc(size_t count, size_t size) {
  void *block = __rec_malloc(count * size);
  return block ? memset(block, 0, count * size) : NULL;
}

void __rec_free(void *block) {
  if (block) __rec_realloc(block, 0);
}

// How many items a pointer shows, at this offset into a variable of this type.
static size_t count_within(Type type, size_t offset, Type item) {
  if (type == item) return !offset;
  if (type->kind == __rec_ARRAY && type->item == item) {
    if (item->kind == __rec_STRUCT && (offset || type->size > LARGE)) return item->size <= LARGE;
    return type->size > LARGE ? 0 : (type->size - offset) / item->size;
  }
  if (type->kind == __rec_ARRAY) return count_within(type->item, offset % type->item->size, item);
  for (size_t i = 0; type->kind == __rec_STRUCT && i < type->count; i++) {
    size_t inner = offset - type->fields[i].offset;
    if (inner < type->fields[i].type->size) return count_within(type->fields[i].type, inner, item);
  }
  return 0;
}

static size_t count_at(const char *target, Type item) {
  if (!target || item->size > LARGE) return 0;
  for (size_t i = blocks.count; i--;) {
    Range block = blocks.items[i];
    if (!contains(block, target)) continue;
    size_t size = block.start + block.size - target;
    return (size < LARGE ? size : LARGE) / item->size;
  }
  Variable *owner = owner_of(target);
  return owner ? count_within(owner->type, target - owner->address, item) : 0;
}

// Compares a flat value in place. Of a large one, unless `wholly`, only the indexed elements.
static bool update_flat(char *noted, const char *address, Type type, bool wholly) {
  if (wholly || type->size <= LARGE || type->kind == __rec_OPAQUE) {
    if (same_bytes(noted, address, type->size)) return false;
    send_changes((Value){noted, type}, (Value){address, type});
    memcpy(noted, address, type->size);
    return true;
  }
  bool has_changed = false, is_array = type->kind == __rec_ARRAY;
  for (size_t i = 0; i < (is_array ? indexed.count : type->count); i++) {
    if (is_array && !contains((Range){address, type->size}, indexed.items[i].start)) continue;
    size_t index = is_array ? (indexed.items[i].start - address) / type->item->size : i;
    size_t offset = part_offset(type, index);
    Type part = part_type(type, index);
    *GROW(place.path, 1) = index;
    has_changed |= update_flat(noted + offset, address + offset, part,
                               is_array && indexed.items[i].size >= part->size);
    place.path.count--;
  }
  return has_changed;
}

// Notes how the variable has changed, if it has.
static bool update(Variable *variable, bool wholly) {
  Type type = variable->type;
  Bytes *noted = &variable->noted;
  place.depth = variable->depth, place.name = variable->name;
  bool is_stale = variable->is_stale;
  variable->is_stale = false;
  if (type->is_flat && !is_stale) return update_flat(noted->items, variable->address, type, wholly);

  if (type->is_flat && type->size > LARGE) {
    // It is mostly zeros, which take a few bytes to say, and no memory to keep.
    free(noted->items);
    *noted = (Bytes){calloc(1, type->size), type->size, type->size};
    if (!noted->items) abort();
    variable->cost = LARGE;
    send_set((Value){noted->items, type});
    return update_flat(noted->items, variable->address, type, true);
  }
  take_snapshot(variable->address, type);
  variable->cost = type->is_flat ? type->size : snapshot_cost;
  Value before = {noted->items, type}, after = {snapshot.items, type};
  if (is_stale) send_set(after);
  else if (same(before, after)) return false;
  else send_changes(before, after);
  noted->count = 0;
  memcpy(GROW(*noted, snapshot.count), snapshot.items, snapshot.count);
  return true;
}

// The variable of the same call that one at this index would hide.
static Variable *namesake(size_t index, const char *name, int depth) {
  while (index-- && variables.items[index].depth == depth) {
    if (!strcmp(variables.items[index].name, name)) return &variables.items[index];
  }
  return NULL;
}

static void add_variable(Variable variable) {
  Variable *hidden = namesake(variables.count, variable.name, variable.depth);
  if (hidden) hidden->is_hidden = true;
  variable.is_stale = true;
  Variable *added = GROW(variables, 1);
  *added = variable;
  update(added, true);
}

// Forgets the variables of the call at this depth, from this slot on.
static void drop_variables(int depth, int slot) {
  while (variables.count) {
    Variable *last = &variables.items[variables.count - 1];
    if (last->depth < depth || last->slot < slot) return;
    free(last->noted.items);
    Variable *hidden = namesake(--variables.count, last->name, last->depth);
    if (hidden) hidden->is_hidden = false, hidden->is_stale = true;
  }
}
