import type { JSX } from "preact";
import { solved } from "../state/solved.ts";
import { say } from "../words/index.ts";

/** Which problem this is, and what it asks. */
export function Goal(): JSX.Element {
  const { puzzle, solution } = solved.value;
  const variant = puzzle.variants.find(({ id }) => id === solution.variant);
  return (
    <div class="goal">
      {variant && (
        <h2>
          {say(variant.name)} <small>{say(variant.source)}</small>
        </h2>
      )}
      <p>{say(puzzle.goal)}</p>
    </div>
  );
}
