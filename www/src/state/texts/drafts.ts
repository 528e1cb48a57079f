/**
 * Every text that is kept, each under a storage key of its own. The text under a key never
 * changes, so no tab can overwrite another's, and only trimming takes one away.
 */

import { signal } from "@preact/signals";
import { countOf, type Fields, fieldsOf, oneOf, textOf } from "../../base/fields.ts";
import { allTabs, onChangeElsewhere } from "../../base/storage.ts";

/**
 * `given`: an example, or anything else that can be had again. `edit`: one stage of typing or
 * drawing. `whole`: pasted or dropped, or where the editing stood when it was replaced.
 * `upgraded`: stored by version 1. Those are never trimmed, since that version kept only a few.
 */
const ORIGINS = ["given", "edit", "whole", "upgraded"] as const;
export type Origin = (typeof ORIGINS)[number];

export type Draft = {
  id: string;
  /** Which box it is for. */
  box: string;
  puzzle: string;
  /** Set if it belongs to the opening of a link. */
  visit: string | undefined;
  text: string;
  /** The options that go with the text. */
  details: Fields;
  origin: Origin;
  /** Its place in the order of undo. */
  made: number;
  /** When it was last put in its box; 0 if it only stood there from the start. */
  shown: number;
};

/** How many to keep of each origin, for each box and puzzle: so no flood of one drowns another. */
type Room = Record<Exclude<Origin, "upgraded">, number> & { characters: number };

const IN_MEMORY: Room = { given: 30, edit: 100, whole: 50, characters: 32_000_000 };
const IN_STORAGE: Room = { ...IN_MEMORY, characters: 250_000 };
const IN_FULL_STORAGE: Room = { given: 1, edit: 5, whole: 20, characters: 100_000 };
/** This many of the newest are kept, however long. */
const ALWAYS_KEPT = 3;
const NAME = "draft.";

const drafts = new Map<string, Draft>();
const storedIds = new Set<string>();
const revision = signal(0);

function read(name: string): void {
  if (!name.startsWith(NAME)) return;
  const id = name.slice(NAME.length);
  const saved = allTabs.load(name);
  const [box, puzzle, text] = [saved.box, saved.puzzle, saved.text].map(textOf);
  if (box && puzzle && text !== undefined) {
    drafts.set(id, {
      ...{ id, box, puzzle, text },
      visit: textOf(saved.visit),
      details: fieldsOf(saved.details),
      origin: oneOf(saved.origin, ORIGINS) ?? "whole",
      made: countOf(saved.made),
      shown: countOf(saved.shown),
    });
    storedIds.add(id);
  } else {
    drafts.delete(id);
    storedIds.delete(id);
  }
  revision.value = revision.peek() + 1;
}

allTabs.names().forEach(read);
onChangeElsewhere(read);

/** Oldest first. */
export function allDrafts(): Draft[] {
  void revision.value;
  return [...drafts.values()].sort(byAge);
}

/** A draft as it was last kept, by any tab. */
export function asKept(draft: Draft): Draft {
  return drafts.get(draft.id) ?? draft;
}

export function byAge(one: Draft, other: Draft): number {
  return one.made - other.made || one.id.localeCompare(other.id);
}

function lastUse({ made, shown }: Draft): number {
  return Math.max(made, shown);
}

/** Later than any draft's times, even if the clock has been set back. */
export function now(): number {
  return Math.max(Date.now(), ...[...drafts.values()].map((draft) => lastUse(draft) + 1));
}

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

/** Whether the browser has refused to store it. */
export function isUnstored({ id }: Draft): boolean {
  void revision.value;
  return drafts.has(id) && !storedIds.has(id);
}

/** Adds or updates a draft. If it `replaces` one, that stays in storage unless this gets there. */
export function keep(draft: Draft, replaces?: Draft): void {
  const { id, ...fields } = draft;
  drafts.set(id, draft);
  const save = (): boolean => allTabs.save(NAME + id, fields);
  const isSaved = save() || (makeRoom(draft.text.length) && save());
  if (isSaved) storedIds.add(id);
  if (replaces && isSaved) unstore(replaces);
  if (replaces) drafts.delete(replaces.id);
  for (const old of beyond(IN_STORAGE)) unstore(old);
  for (const old of beyond(IN_MEMORY)) drafts.delete(old.id);
  revision.value = revision.peek() + 1;
}

export function discard(draft: Draft): void {
  unstore(draft);
  drafts.delete(draft.id);
  revision.value = revision.peek() + 1;
}

/** In a full storage, gives up the older drafts, but only if that frees enough. */
function makeRoom(characters: number): boolean {
  const spare = beyond(IN_FULL_STORAGE).filter(({ id }) => storedIds.has(id));
  const isEnough = spare.reduce((sum, { text }) => sum + text.length, 0) >= characters;
  if (isEnough) spare.forEach(unstore);
  return isEnough;
}

function unstore({ id }: Draft): void {
  if (storedIds.delete(id)) allTabs.remove(NAME + id);
}

/** The drafts for which there is no room. A long one does not crowd out shorter, older ones. */
function beyond(room: Room): Draft[] {
  const used = new Map<string, { count: number; characters: number }>();
  const newestFirst = [...drafts.values()].sort((one, other) => lastUse(other) - lastUse(one));
  return newestFirst.filter(({ box, puzzle, visit, origin, text }) => {
    if (origin === "upgraded") return false;
    const group = [box, puzzle, origin, visit === undefined].join();
    const { count, characters } = used.get(group) ?? { count: 0, characters: 0 };
    const isFree = count < ALWAYS_KEPT;
    const total = isFree ? 0 : characters + text.length;
    const fits = isFree || (count < room[origin] && total <= room.characters);
    if (fits) used.set(group, { count: count + 1, characters: total });
    return !fits;
  });
}
