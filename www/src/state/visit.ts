/**
 * Opening a link. Its text gets a place of its own in the journal, so that the visitor's own input
 * stays as it was, and the address follows what they draw and play.
 */

import { batch, effect, signal } from "@preact/signals";
import { type Fields, fieldsOf, textOf } from "../base/fields.ts";
import { words } from "../words/index.ts";
import { open, place, resume, rewind, show, visit } from "./input.ts";
import { fragment, isEmbedded, type LinkFault, linkTo, readLink, type Shared } from "./link.ts";
import { linkedLanguage, listingLanguage } from "./listing-language.ts";
import { notify } from "./notice.ts";
import { index, jump, position } from "./playback.ts";
import { detailsOf, type Mode, readScenario, type Scenario } from "./scenario.ts";
import { chosenCase, isStale, mode, scenario, solved } from "./solved.ts";
import { onCaseOfItsVariant, puzzleOfText } from "./solving.ts";
import { newId } from "./texts/drafts.ts";
import { inputs, linked } from "./texts/journals.ts";
import { upgradeStorage } from "./texts/upgrade.ts";
import { resetView } from "./view.ts";

const ADDRESS_DELAY_MS = 300;

export const linkFault = signal<LinkFault | undefined>(undefined);

/** What the address holds, which is left as it came until something changes. */
let addressed: Scenario | undefined;

/** What is on show, with only the cases of its text: all else in that may be private. */
export function toShare(): Shared {
  const { casesText: text, variant } = solved.value.solution;
  return {
    scenario: { ...scenario.value, text, variant, case: chosenCase.value },
    step: index.value,
    beat: position.value === index.value ? undefined : position.value,
    listing: mode.value === "learn" ? listingLanguage.value : undefined,
  };
}

/** An embed cannot be played by hand, so with no moves of its own it shows the answer's. */
function modeFor({ mode, moves }: Scenario): Mode {
  return isEmbedded && mode === "play" && !moves ? "watch" : mode;
}

function enter({ scenario: shared, step, beat = step, listing }: Shared): void {
  const link = onCaseOfItsVariant(shared);
  // The browser keeps this state through a reload, and through Back and Forward.
  const before = fieldsOf(history.state);
  const id = textOf(before.visit) ?? newId();
  const puzzle = puzzleOfText(link).id;
  linked.set(id, { puzzle, text: link.text, details: detailsOf(link) });
  history.replaceState({ ...before, visit: id }, "");
  visit.value = id;
  linkedLanguage.value = listing;
  show(textOf(before.puzzle) ?? puzzle, { mode: modeFor(link), chapter: link.chapter });
  resetView();
  const isAsLinked = scenario.value.text === link.text && scenario.value.moves === link.moves;
  const hasBookmark = before.visit !== undefined && mode.value === "learn" && position.value > 0;
  if (isAsLinked && !hasBookmark) jump(isEmbedded ? step : beat);
  addressed = scenario.value;
}

export async function openAddress(isFirst: boolean): Promise<void> {
  const shared = await readLink(fragment());
  batch(() => {
    linkFault.value = typeof shared === "string" ? shared : undefined;
    linkedLanguage.value = undefined;
    if (typeof shared === "object") enter(shared);
    else if (isEmbedded) scenario.value = readScenario({});
    else if (isFirst || visit.value !== undefined) resume();
  });
}

function withoutVisit(): Fields {
  return { ...history.state, visit: undefined, puzzle: undefined };
}

/**
 * For one who writes in the box while a link is open: what they write is their own input, and the
 * browser's Back returns to the link. If they `keep` its text, undo leads back through that.
 */
export function leaveLinkByWriting(keep: boolean): void {
  if (visit.value === undefined) return;
  const { text, puzzle, ...choices } = scenario.value;
  history.pushState(withoutVisit(), "", location.pathname + location.search);
  visit.value = undefined;
  show(puzzle);
  if (keep) open(text, choices);
  notify(words.value.sharing.takenOver);
}

export function forgetLink(): void {
  linkFault.value = undefined;
  history.replaceState(withoutVisit(), "", location.pathname + location.search);
}

export function leaveLink(keep: boolean): void {
  const { text, puzzle: _, ...choices } = scenario.value;
  const wasEdited = inputs.current(place.value).origin !== "given";
  forgetLink();
  batch(() => {
    if (!keep) linkedLanguage.value = undefined;
    resume();
    if (keep) open(text, choices, "pasted");
    else if (wasEdited) notify(words.value.sharing.editsKept);
    rewind();
  });
}

async function updateAddress(): Promise<void> {
  const [id, now] = [visit.value, scenario.value];
  const link = isStale.value ? undefined : await linkTo(toShare());
  if (visit.value !== id || scenario.value !== now || fieldsOf(history.state).visit !== id) return;
  history.replaceState({ ...history.state, puzzle: now.puzzle }, "", link);
}

/** Opens the link in the address, or else the visitor's own input. */
export async function arrive(): Promise<void> {
  if (!isEmbedded) upgradeStorage();
  await openAddress(true);
  if (isEmbedded) return;
  effect(() => {
    if (scenario.value === addressed || visit.value === undefined) return;
    const timer = setTimeout(updateAddress, ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  });
}
