// Records a run of an instrumented C or C++ program, as docs/dev/formats.md describes, in the file
// that the environment variable RECORDING names. After each line it compares the variables that
// the line can have changed with what it last noted of them. Unlike the other recorders:
//
// - Destructors and `constexpr` functions are no calls, but part of the calling line. So are
//   operators, constructors and unnamed lambdas that have no loop.
// - A declaration always sets its variable, to rubbish if it has no initialiser. A global follows a
//   `line` event for its definition. Static and inherited fields are not recorded.
// - An array of `char` is a list of characters, and a `char` below 32 is a number.
// - A counter that a `for` declares is not noted at the step that ends the loop.
// - A pointer is the list that it leads to, within a variable or the first 64 KB of a block from
//   `malloc` or `new[]`. Any other pointer is `null`.
// - An array or a container of more than 64 KB is compared only where a line indexes or names it.
// - Past 28 open calls, those in the middle are compared only as the recursion unwinds.
//
// The parts are included, not linked, so that none of their names can clash with the program's.

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "hooks.h"

#include "layouts.c"
#include "snapshots.c"
#include "events.c"
#include "variables.c"

typedef struct {
  // Of its current line. The names are set in spaces: " board y x ".
  enum __rec_reach reach;
  const char *names;
  // The object, in a method.
  const char *self;
  size_t first_variable, first_indexed;
} Call;

static LIST_OF(Call) calls;

static bool is_named(const Call *call, const char *name) {
  size_t length = strlen(name);
  for (const char *at = call->names; (at = strstr(at, name)); at++) {
    if (at[-1] == ' ' && at[length] == ' ') return true;
  }
  return false;
}

// The next variable that is worth comparing, or the end.
static size_t next_variable(size_t index) {
  bool is_deep = calls.count > OUTER_CALLS + INNER_CALLS;
  if (!is_deep || index != calls.items[OUTER_CALLS].first_variable) return index;
  return calls.items[calls.count - INNER_CALLS].first_variable;
}

#define EACH_VARIABLE(each) \
  for (Variable *each = variables.items; \
       (each = variables.items + next_variable(each - variables.items)) < \
       variables.items + variables.count; \
       each++)

// Notes a change through another name in the variables that it reached.
static void update_around(const char *address, size_t size) {
  if (!address) return;
  *GROW(indexed, 1) = (Range){address, size};
  // A pointer may have stepped on, as in `*tail++ = x`.
  *GROW(indexed, 1) = (Range){address - size, size};
  Variable *owner = owner_of(address);
  // Otherwise it lies in the memory of some container.
  bool is_owned = owner && !owner->is_reference;
  EACH_VARIABLE (each) {
    bool is_reached =
        !is_owned || contains(range_of(each), address) || each->type->kind == __rec_POINTER;
    if (is_reached && !each->is_hidden && !each->may_dangle) update(each, false);
  }
  indexed.count -= 2;
}

static void note_changes(void) {
  if (!calls.count) return;
  const Call *call = &calls.items[calls.count - 1];
  size_t limit = call->reach == __rec_NAMES ? SMALL : LARGE;
  bool has_moved_items = false;
  EACH_VARIABLE (each) {
    if (each->is_hidden || (call->reach == __rec_NOTHING && !each->is_stale)) continue;
    // After `auto &state = queue.front(); queue.pop();` it is safe to read only where the line
    // does.
    bool is_fragile = has_moved_items && each->is_reference && !each->type->is_flat;
    each->may_dangle |= is_fragile && owner_of(each->address)->is_reference;
    bool is_used = contains(range_of(each), call->self) || is_named(call, each->name);
    bool is_due = each->may_dangle ? is_used && each->depth == (int)calls.count
                                   : is_used || each->is_stale || each->cost <= limit;
    if (!is_due) continue;

    size_t size_before = each->noted.count;
    bool has_changed = update(each, call->reach == __rec_RANGES);
    has_moved_items |= each->noted.count != size_before;
    if (is_used && each->type->kind == __rec_POINTER) {
      update_around(*(const char *const *)each->address, each->type->item->size);
    } else if (has_changed && ((is_used && each->is_reference) || each->cost > limit)) {
      update_around(each->address, each->is_reference && each->cost < LARGE ? each->type->size : 0);
    }
  }
}

// Before the constructors of the program's globals.
__attribute__((constructor(101))) static void start(void) {
  open_recording(getenv("RECORDING"), atoi(getenv("EVENTS")));
  __rec_outline();
}

void __rec_event(const char *text) { put(text), send(); }

static void send_line(int line) { put("{\"line\":"), put_number(line), put("}"), send(); }

void __rec_block_end(int live) {
  drop_variables(calls.count, live);
  note_changes();
  calls.items[calls.count - 1].reach = __rec_NOTHING;
}

void __rec_line(int line, int live, enum __rec_reach reach, const char *names) {
  __rec_block_end(live);
  Call *call = &calls.items[calls.count - 1];
  call->reach = reach, call->names = names;
  indexed.count = call->first_indexed;
  send_line(line);
}

long long __rec_index(const void *array, size_t item, long long index) {
  *GROW(indexed, 1) = (Range){(const char *)array + index * item, item};
  return index;
}

void __rec_declare(int slot, const char *name, int is_reference, const void *address, Type type) {
  // The counter of a `for` loop is declared at each pass.
  for (size_t i = variables.count; i-- > calls.items[calls.count - 1].first_variable;) {
    if (variables.items[i].slot == slot) return;
  }
  add_variable((Variable){name, address, type, calls.count, slot, .is_reference = is_reference});
}

void __rec_global(int line, const char *name, const void *address, Type type) {
  static int last_line;
  if (line != last_line) send_line(last_line = line);
  add_variable((Variable){name, address, type});
}

void __rec_this(int slot, const void *address, Type type) {
  calls.items[calls.count - 1].self = address;
  if (!owner_of(address)) __rec_declare(slot, "this", true, address, type);
}

int __rec_enter(const char *name, int first_line, int last_line) {
  note_changes();
  *GROW(calls, 1) = (Call){__rec_NOTHING, "", NULL, variables.count, indexed.count};
  put("{\"call\":[\""), put(name), put("\","), put_number(first_line), put(",");
  put_number(last_line), put("]}"), send();
  return calls.count;
}

void __rec_return(const void *address, Type type) {
  note_changes();
  if (address) take_snapshot(address, type);
  put("{\"return\":");
  address ? put_value((Value){snapshot.items, type}) : put("null");
  put("}"), send();
  drop_variables(calls.count, 0);
  indexed.count = calls.items[--calls.count].first_indexed;
}

// Runs when the function's variables are gone, however it was left.
void __rec_leave(int *depth) {
  if (*depth != (int)calls.count) return;
  drop_variables(calls.count, 0);
  __rec_return(NULL, NULL);
}
