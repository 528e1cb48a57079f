import type { JSX } from "preact";
import type { Variant } from "../engine/index.ts";
import { solved } from "../state/solved.ts";
import { say } from "../words/index.ts";

function chosenVariant(): Variant | undefined {
  const { puzzle, solution } = solved.value;
  return puzzle.variants.find(({ id }) => id === solution.variant);
}

/** Which problem this is, and what it asks. */
export function Goal(): JSX.Element {
  const variant = chosenVariant();
  return (
    <div class="goal">
      {variant && (
        <h2>
          {say(variant.name)}{" "}
          <small>
            <JudgeLink />
          </small>
        </h2>
      )}
      <p>{say(solved.value.puzzle.goal)}</p>
    </div>
  );
}

export function JudgeLink(): JSX.Element | null {
  const variant = chosenVariant();
  if (!variant) return null;
  return (
    <a href={variant.address} target="_blank" rel="noreferrer">
      {say(variant.source)}
    </a>
  );
}
