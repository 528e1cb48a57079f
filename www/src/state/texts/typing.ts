/** What one change did to a text. */

/** More than a few keys' worth. */
const WHOLESALE = 16;

export type TextChange = {
  added: string;
  /** Where the change ends, in the new text. */
  end: number;
  hasAdded: boolean;
  /** Something that was there is gone. */
  isLoss: boolean;
  /** Much is gone at once. */
  isWholesale: boolean;
};

export function changeBetween(before: string, after: string): TextChange {
  const shorter = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shorter && before[start] === after[start]) start++;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++;
  const [removed, added] = [before, after].map((text) => text.slice(start, text.length - end)) as [
    string,
    string,
  ];
  // A Korean keyboard builds each syllable by replacing it.
  const isComposing = added !== "" && /^\p{Script=Hangul}$/u.test(removed);
  return {
    added,
    end: after.length - end,
    hasAdded: added !== "",
    isLoss: removed !== "" && !isComposing,
    isWholesale: removed.length >= WHOLESALE,
  };
}

/** By what it did, since phones and some browsers report a paste as typing. */
export function wayBetween(before: string, after: string): "typed" | "pasted" {
  return changeBetween(before, after).added.trim().length > 2 ? "pasted" : "typed";
}
