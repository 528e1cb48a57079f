/** A chapter's script, from the worker. While it is on show, the player steps through its beats. */

import { computed } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Beat, Script } from "../engine/index.ts";
import { position, reel, type Scenery } from "../state/playback.ts";
import { solved } from "../state/solved.ts";
import { type Awaiting, useWorker } from "../ui/use-worker.ts";

/** A long script comes in stretches that overlap, so that stepping never waits for the next. */
const STRIDE = 200;

const first = computed(() => Math.max(0, position.value - (position.value % STRIDE) - STRIDE / 2));

export function beatOf(script: Script | undefined, at: number): Beat | undefined {
  return script?.beats[at - script.first];
}

/** Finds the first beat that shows a step. */
function beatsIn({ beats, first, length }: Script): (step: number) => number | undefined {
  return (step) => {
    const at = beats.findIndex((beat) => beat.step === step);
    if (at >= 0) return first + at;
    return beats.length < length ? step : undefined;
  };
}

export function useScript(chapter: string, scenery: Scenery): Awaiting<Script> {
  const { solution, source } = solved.value;
  const from = first.value;
  const call = useWorker(
    (calls) => calls.script(source, chapter, from, 2 * STRIDE),
    [solution, chapter, from],
  );
  const latest = useMemo((): Awaiting<Script> => ({}), [solution, chapter]);
  latest.done = call.done ?? latest.done;
  const script = latest.done?.value;
  useLayoutEffect(() => {
    if (!script?.length) return;
    // Only a script with a beat for each step is long enough to have beats that are not here.
    const shot = (at: number) => beatOf(script, at) ?? { step: at, cue: "during" as const };
    reel.value = { solution, length: script.length, scenery, shot, beatOf: beatsIn(script) };
  }, [script]);
  return { ...latest, failed: call.failed };
}
