/**
 * Opening a link. Its text gets a place of its own in the journal, so that the visitor's own input
 * stays as it was, and the address follows their edits.
 */

import { batch, effect, signal } from "@preact/signals";
import { fieldsOf, textOf } from "../base/fields.ts";
import { words } from "../words/index.ts";
import { open, place, resume, rewind, show, visit } from "./input.ts";
import { fragment, isEmbedded, type LinkFault, linkTo, readLink, type Shared } from "./link.ts";
import { notify } from "./notice.ts";
import { index, jump, position } from "./playback.ts";
import { detailsOf, readScenario, type Scenario } from "./scenario.ts";
import { chosenCase, isStale, scenario, solved } from "./solved.ts";
import { onCaseOfItsVariant, puzzleOfText } from "./solving.ts";
import { guest } from "./staged.ts";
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
    // The steps of a followed program are not those of the run that a link opens.
    step: guest.value ? 0 : index.value,
    beat: position.value === index.value ? undefined : position.value,
  };
}

function enter({ scenario: shared, step, beat = step }: Shared): void {
  const link = onCaseOfItsVariant(shared);
  // The browser keeps this state through a reload, and through Back and Forward.
  const before = fieldsOf(history.state);
  const id = textOf(before.visit) ?? newId();
  const puzzle = puzzleOfText(link).id;
  linked.set(id, { puzzle, text: link.text, details: detailsOf(link) });
  history.replaceState({ ...before, visit: id }, "");
  visit.value = id;
  show(textOf(before.puzzle) ?? puzzle, { mode: link.mode, chapter: link.chapter });
  resetView();
  if (scenario.value.text === link.text && scenario.value.moves === link.moves)
    jump(isEmbedded ? step : beat);
  addressed = scenario.value;
}

async function openAddress(isFirst: boolean): Promise<void> {
  const shared = await readLink(fragment());
  batch(() => {
    linkFault.value = typeof shared === "string" ? shared : undefined;
    if (typeof shared === "object") enter(shared);
    else if (isEmbedded) scenario.value = readScenario({});
    else if (isFirst || visit.value !== undefined) resume();
  });
}

export function forgetLink(): void {
  linkFault.value = undefined;
  history.replaceState(null, "", location.pathname + location.search);
}

export function leaveLink(keep: boolean): void {
  const { text, puzzle: _, ...choices } = scenario.value;
  const wasEdited = inputs.current(place.value).origin !== "given";
  forgetLink();
  batch(() => {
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
  history.replaceState({ visit: id, puzzle: now.puzzle }, "", link);
}

/** Opens the link in the address, or else the visitor's own input. */
export async function arrive(): Promise<void> {
  if (!isEmbedded) upgradeStorage();
  await openAddress(true);
  if (isEmbedded) return;
  addEventListener("hashchange", () => openAddress(false));
  effect(() => {
    if (scenario.value === addressed || visit.value === undefined) return;
    const timer = setTimeout(updateAddress, ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  });
}
