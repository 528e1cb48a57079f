const MEGABYTE = 1024 * 1024;

/** In characters, over everything that one run writes. */
export const OUTPUT_CAP = 16 * MEGABYTE;

/** The most that any of the puzzles' judges allows. */
export const MEMORY_CAP = 1024 * MEGABYTE;

/** A program that runs out of memory after using this much would do so on a judge too. */
export const JUDGES_MEMORY = 512 * MEGABYTE;

/** How far JavaScript may push: searching all 4^10 orders of tilts queues 1.4 million entries. */
export const ARRAY_LENGTH_CAP = 8_000_000;

/** For the local variables of C and C++. The depth of calls is the browser's to limit. */
export const STACK_SIZE = 64 * MEGABYTE;
