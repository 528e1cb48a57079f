/** The user's code for the puzzle on show. It stays in this browser. */

import { batch, computed, signal } from "@preact/signals";
import { oneOf } from "../base/fields.ts";
import { notify } from "../state/notice.ts";
import { solved } from "../state/solved.ts";
import { code } from "../state/texts/journals.ts";
import { changeBetween, wayBetween } from "../state/texts/typing.ts";
import { words } from "../words/index.ts";
import { boxOf } from "./box.ts";
import { detectLanguage, isOtherThan } from "./languages/detect.ts";
import { LANGUAGE_IDS, type LanguageId } from "./languages/index.ts";
import { plainText, programIn } from "./languages/post.ts";

export type Work = {
  code: string;
  /** Set only where the user has overruled the detection. */
  language: LanguageId | undefined;
  examStyle: boolean;
};

export const codeBox = boxOf(code);

export const work = computed((): Work => {
  const { text, details } = codeBox.draft.value;
  return {
    code: text,
    language: oneOf(details.language, LANGUAGE_IDS),
    examStyle: details.examStyle === true,
  };
});

const text = computed(() => work.value.code);
export const detectedLanguage = computed(() => detectLanguage(text.value));
export const codeLanguage = computed(() => work.value.language ?? detectedLanguage.value);

export function languageOf({ code, language }: Work): LanguageId {
  return language ?? detectLanguage(code);
}

/** The last code written, which may be meant for the problem that is chosen next. */
export const lastWritten = signal<{ puzzle: string; code: string } | undefined>(undefined);

export function revise(change: Partial<Omit<Work, "code">>): void {
  code.revise(codeBox.place.value, change);
}

function write(next: string, way: "typed" | "pasted", language = work.value.language): void {
  codeBox.write(next, way, { language, examStyle: work.value.examStyle });
  lastWritten.value = { puzzle: solved.value.puzzle.id, code: next };
}

/** Takes a whole new program, or the one in a post. Undo brings back the post, and then the old code. */
export function takeProgram(pasted: string): void {
  const post = plainText(pasted);
  const program = programIn(post);
  const { language } = work.value;
  batch(() => {
    write(post, "pasted");
    if (program !== post) {
      write(program, "pasted");
      notify(words.value.program.takenOut);
    }
    if (language && isOtherThan(language, program)) revise({ language: undefined });
  });
}

/** Takes what the editor holds after an edit. `mayBePaste` is false for its own undo and redo. */
export function editCode(next: string, mayBePaste: boolean): void {
  const before = text.value;
  const way = wayBetween(before, next);
  const isMostlyNew = changeBetween(before, next).added.length * 2 > next.length;
  if (mayBePaste && way === "pasted" && isMostlyNew) takeProgram(next);
  else write(next, way);
}
