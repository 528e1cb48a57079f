/** The kinds of node in each search's tree. Only the one with a queue remembers where it has been. */
export const TREE_MARKS = {
  queue: ["new", "seen", "lost", "won"],
  stack: ["open", "lost", "won"],
} as const;
