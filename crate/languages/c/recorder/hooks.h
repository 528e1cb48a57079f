// What an instrumented program calls. It includes no standard header, and has only reserved names,
// since programs have globals called `map`, `list` or `index`.
#pragma once

#ifdef __cplusplus
extern "C" {
#endif

typedef __SIZE_TYPE__ __rec_size;
typedef const struct __rec_layout *__rec_type;
typedef struct { const void *address; __rec_type type; } __rec_field;
// Calls `__rec_items` for all that the container holds.
typedef void __rec_walk(const void *container, __rec_type item);

enum __rec_kind {
  __rec_OPAQUE, __rec_SIGNED, __rec_UNSIGNED, __rec_CHAR, __rec_REAL,
  __rec_ARRAY, __rec_STRUCT, __rec_POINTER, __rec_STRING, __rec_LIST,
  // A list whose order is an accident of its hashes or its heap.
  __rec_BAG,
};

// How much a line may change, which says how much is compared after it.
enum __rec_reach { __rec_NOTHING, __rec_NAMES, __rec_ELEMENTS, __rec_RANGES };

__rec_type __rec_scalar(enum __rec_kind, __rec_size);
__rec_type __rec_array(__rec_size, __rec_type item);
__rec_type __rec_pointer(__rec_type item);
__rec_type __rec_struct(const void *sample, __rec_size, int count, const __rec_field *);
// Stands in for an object of which only the layout is wanted.
const void *__rec_sample(void);
__rec_type __rec_container(enum __rec_kind, __rec_size, __rec_type item, __rec_walk *);
void __rec_items(const void *first, __rec_size count, __rec_type item);

// The program defines this one, to give each event of its outline.
// It is weak so that it stays in view when the program's own names are hidden.
__attribute__((weak)) void __rec_outline(void);
void __rec_event(const char *);
// A function's variables are numbered by slot, and those below `live` are in scope.
void __rec_line(int line, int live, enum __rec_reach, const char *names);
void __rec_block_end(int live);
void __rec_declare(int slot, const char *name, int is_reference, const void *, __rec_type);
void __rec_global(int line, const char *name, const void *, __rec_type);
void __rec_this(int slot, const void *, __rec_type);
int __rec_enter(const char *name, int first_line, int last_line);
void __rec_return(const void *, __rec_type);
void __rec_leave(int *depth);
// Returns the index, and notes that element as one that may change.
long long __rec_index(const void *array, __rec_size item, long long index);
void *__rec_malloc(__rec_size);
void *__rec_calloc(__rec_size, __rec_size);
void *__rec_realloc(void *, __rec_size);
void __rec_free(void *);

#define __rec_ENTER(...) \
  int __rec_depth __attribute__((cleanup(__rec_leave))) = __rec_enter(__VA_ARGS__);

#ifdef __cplusplus
}
#include "types.hpp"
#else
#define __rec_TYPE(x) __rec_scalar(_Generic((x), \
  char: __rec_CHAR, float: __rec_REAL, double: __rec_REAL, \
  signed char: __rec_SIGNED, short: __rec_SIGNED, int: __rec_SIGNED, \
  long: __rec_SIGNED, long long: __rec_SIGNED, \
  _Bool: __rec_UNSIGNED, unsigned char: __rec_UNSIGNED, unsigned short: __rec_UNSIGNED, \
  unsigned: __rec_UNSIGNED, unsigned long: __rec_UNSIGNED, unsigned long long: __rec_UNSIGNED, \
  default: __rec_OPAQUE), sizeof(x))
#endif
