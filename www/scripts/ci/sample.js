/** A case, with an answer that the page's first example is unlikely to share. */
export const SAMPLE = {
  text: "5 1\n0 0 0 0 0\n0 0 0 0 0\n0 3 0 3 0\n0 3 3 3 0\n0 0 0 0 0\n1 1\n",
  output: "15",
};
