import { batch, computed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { isOneColumn } from "../base/settings.ts";
import { chooseMode } from "../state/actions.ts";
import { stepInput } from "../state/input.ts";
import { refusal, scenario } from "../state/solved.ts";
import { words } from "../words/index.ts";
import { takeProgram, work } from "./code.ts";
import { detectLanguage } from "./languages/detect.ts";
import { LANGUAGES } from "./languages/index.ts";
import { findProgram, plainText } from "./languages/post.ts";

const text = computed(() => scenario.value.text);
const program = computed(() => findProgram(plainText(text.value)));

/** For a source file or a post in the input box. */
export function ProgramOffer(): JSX.Element | null {
  const t = words.value.program;
  const element = useRef<HTMLDivElement>(null);
  // On a small screen the box is far below, and a program alone would show only as an error.
  useEffect(() => {
    if (isOneColumn.value && refusal.value) element.current?.scrollIntoView({ block: "center" });
  }, [program.value !== undefined]);
  if (program.value === undefined) return null;
  const isTaken = program.value === work.value.code;
  if (isTaken && scenario.value.mode === "check") return null;
  const take = (): void =>
    batch(() => {
      if (!isTaken) takeProgram(text.value);
      // A program with no case in it was meant for the editor alone.
      if (refusal.value && !refusal.value.puzzle) stepInput(false);
      chooseMode("check");
    });
  return (
    <div class="banner" data-testid="program-offer" ref={element}>
      <p>{t.found(LANGUAGES[detectLanguage(program.value)].name)}</p>
      <button type="button" onClick={take}>
        {t.check}
      </button>
    </div>
  );
}
