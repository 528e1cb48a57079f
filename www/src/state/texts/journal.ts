/**
 * The texts of one box, for each puzzle, with undo and redo. There is one rule: whatever someone
 * typed, pasted or drew can be got back until they have made many newer ones. So a new text never
 * cuts off those that were undone. It goes at the end, after a copy of the one that it replaces:
 *
 *     A B C    undo twice, and write D    A B C A D
 */

import { batch, signal } from "@preact/signals";
import type { Fields } from "../../base/fields.ts";
import { thisTab } from "../../base/storage.ts";
import {
  allDrafts,
  asKept,
  byAge,
  type Draft,
  discard,
  keep,
  newId,
  now,
  type Origin,
} from "./drafts.ts";
import { changeBetween } from "./typing.ts";

/** Undo stays within one of these. */
export type Place = { puzzle: string; visit?: string };
export type Content = { text: string; details: Fields };

/** How a text came about. `drawing` goes on with the stroke that `drawn` began. */
export type Way = "given" | "upgraded" | "pasted" | "typed" | "drawn" | "drawing";

const ORIGIN_OF: Record<Way, Origin> = {
  given: "given",
  upgraded: "upgraded",
  pasted: "whole",
  typed: "edit",
  drawn: "edit",
  drawing: "edit",
};

export class Journal {
  readonly #box: string;
  readonly #first: (place: Place) => Content;
  /** What this tab shows at each place, whatever other tabs do. */
  readonly #shown = new Map<string, Draft>();
  readonly #revision = signal(0);
  /** The draft that is being typed or drawn, and whether it holds anything that no other does. */
  #open: { id: string; way: Way; hasAdded: boolean } | undefined;

  /** `first` gives what a place holds before anything is written there. */
  constructor(box: string, first: (place: Place) => Content = () => ({ text: "", details: {} })) {
    this.#box = box;
    this.#first = first;
  }

  current(place: Place): Draft {
    void this.#revision.value;
    const draft = this.#shown.get(this.#key(place)) ?? this.#resume(place);
    this.#shown.set(this.#key(place), draft);
    return draft;
  }

  /** What undo, or redo, would bring. */
  neighbour(place: Place, forwards: boolean): Draft | undefined {
    const current = this.current(place);
    const others = this.#drafts(place).filter(({ text }) => text !== current.text && text.trim());
    return forwards
      ? others.find((draft) => byAge(draft, current) > 0)
      : others.findLast((draft) => byAge(draft, current) < 0);
  }

  /** Undoes or redoes. Returns whether there was anything to. */
  step(place: Place, forwards: boolean): boolean {
    const [current, next] = [this.current(place), this.neighbour(place, forwards)];
    if (!next) return false;
    batch(() => {
      if (current.text.trim()) keep(asKept(current));
      else discard(current);
      this.#open = undefined;
      this.#show(place, { ...next, visit: place.visit, shown: now() });
    });
    return true;
  }

  /** Changes the options of the current text, which is no step of undo. */
  revise(place: Place, change: Fields): void {
    const current = this.current(place);
    const changed = Object.entries(change).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(current.details[name]),
    );
    if (changed.length === 0) return;
    const revised = (draft: Draft): Draft => ({
      ...draft,
      details: { ...draft.details, ...Object.fromEntries(changed) },
    });
    // Another tab may have changed other options of the same text.
    keep(revised(asKept(current)));
    this.#pin(place, revised(current));
  }

  /** Puts a text in the box. It was written over the one at `from`, if that is another place. */
  write(place: Place, { text, details }: Content, way: Way, from = place): void {
    const last = this.current(from);
    const hasMoved = this.#key(from) !== this.#key(place);
    const { isLoss, isWholesale, hasAdded } = changeBetween(last.text, text);
    const open = this.#open?.id === last.id ? this.#open : undefined;
    const goesOn =
      way === "drawing"
        ? open?.way === "drawn"
        : way === "typed" && open?.way === "typed" && !(isLoss && open.hasAdded);
    const replaced = goesOn || !last.text.trim() ? last : undefined;
    const origin = ORIGIN_OF[way];
    batch(() => {
      if (!replaced && last.origin === "edit" && (origin !== "edit" || isWholesale))
        keep({ ...asKept(last), origin: "whole" });
      if (replaced && hasMoved) this.#shown.delete(this.#key(from));
      if (text === this.current(place).text) {
        if (replaced && hasMoved) discard(replaced);
        return this.#show(place, { ...this.current(place), details, shown: now() });
      }
      if (hasMoved || !goesOn) this.#bringToEnd(place);
      const shown = now();
      const made = goesOn && !hasMoved ? last.made : shown;
      const draft: Draft = { ...this.#blank(place), text, details, origin, made, shown };
      this.#open = {
        id: draft.id,
        way: way === "drawing" ? "drawn" : way,
        hasAdded: hasAdded || (goesOn && open?.hasAdded === true),
      };
      this.#show(place, draft, replaced);
    });
  }

  /** Ends a run of typing or drawing. One that has come back to where it began leaves no trace. */
  close(place: Place): void {
    const current = this.current(place);
    const before = this.#drafts(place).findLast((draft) => byAge(draft, current) < 0);
    if (this.#open?.id === current.id && before?.text === current.text)
      this.#show(place, { ...before, shown: now() }, current);
    this.#open = undefined;
  }

  #key({ puzzle, visit }: Place): string {
    return [this.#box, puzzle, visit].join(" ").trim();
  }

  #blank({ puzzle, visit }: Place): Draft {
    const content = { text: "", details: {} };
    return {
      id: newId(),
      box: this.#box,
      puzzle,
      visit,
      ...content,
      origin: "given",
      made: 0,
      shown: 0,
    };
  }

  /** What someone makes of a link is their own, and outlasts the visit. The link's text is not. */
  #drafts({ puzzle, visit }: Place): Draft[] {
    const belongs = (draft: Draft): boolean =>
      draft.visit === visit || (visit === undefined && draft.origin !== "given");
    return allDrafts().filter(
      (draft) => draft.box === this.#box && draft.puzzle === puzzle && belongs(draft),
    );
  }

  /** What this tab showed before a reload, or else what any tab showed last. */
  #resume(place: Place): Draft {
    const drafts = this.#drafts(place).filter(({ visit }) => visit === place.visit);
    const id = thisTab.load("shown")[this.#key(place)];
    return (
      drafts.find((draft) => draft.id === id) ??
      drafts.sort((one, other) => one.shown - other.shown).at(-1) ?? {
        ...this.#blank(place),
        ...this.#first(place),
      }
    );
  }

  /** So that undo from the next text leads back to this one. */
  #bringToEnd(place: Place): void {
    const current = this.current(place);
    if (!current.text.trim()) return;
    const hasLater = this.neighbour(place, true) !== undefined;
    keep(asKept(current));
    if (hasLater) keep({ ...current, origin: asKept(current).origin, id: newId(), made: now() });
  }

  #show(place: Place, draft: Draft, replaces?: Draft): void {
    keep(draft, replaces);
    this.#pin(place, draft);
  }

  #pin(place: Place, draft: Draft): void {
    this.#shown.set(this.#key(place), draft);
    thisTab.update("shown", { [this.#key(place)]: draft.id });
    this.#revision.value = this.#revision.peek() + 1;
  }
}
