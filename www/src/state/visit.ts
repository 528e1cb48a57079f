/**
 * Where the scenario is kept. The visitor's own goes to storage. One that came from a link stays
 * in the address, edits included, so that it never overwrites their own.
 */

import { batch, effect, signal } from "@preact/signals";
import { save } from "../base/storage.ts";
import { change } from "./actions.ts";
import { isVisiting, push } from "./history.ts";
import { fragment, type LinkFault, linkTo, readLink } from "./link.ts";
import { readScenario, type Scenario } from "./scenario.ts";
import { scenario } from "./solved.ts";

const ADDRESS_DELAY_MS = 300;

export const isEmbedded = fragment().has("embed");
export const linkFault = signal<LinkFault | undefined>(undefined);

let own = scenario.value;
let linked: Scenario | undefined;

async function openLink(): Promise<void> {
  const shared = await readLink(fragment());
  batch(() => {
    linkFault.value = typeof shared === "string" ? shared : undefined;
    if (typeof shared === "object") {
      isVisiting.value = true;
      change(shared.scenario, shared.step);
      linked = scenario.value;
    } else if (isEmbedded) {
      change(readScenario({}));
    } else if (isVisiting.value) {
      endVisit(own);
    }
  });
}

function endVisit(next: Scenario): void {
  batch(() => {
    isVisiting.value = false;
    if (next !== scenario.value) change(next);
  });
}

export function forgetLink(): void {
  linkFault.value = undefined;
  history.replaceState(null, "", location.pathname + location.search);
}

export function leaveLink(keep: boolean): void {
  forgetLink();
  const replaced = own;
  endVisit(keep ? scenario.value : own);
  if (keep) push(replaced);
}

export async function followLinks(): Promise<void> {
  await openLink();
  if (isEmbedded) return;
  addEventListener("hashchange", openLink);
  effect(() => {
    const current = scenario.value;
    if (!isVisiting.value && current !== own) {
      own = current;
      save("input", current);
    }
    if (!isVisiting.value || current === linked) return;
    const timer = setTimeout(async () => {
      const link = await linkTo({ scenario: current, step: 0 });
      if (isVisiting.value) history.replaceState(null, "", link);
    }, ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  });
}
