import type { ComponentChildren, JSX } from "preact";

type Choice = { label: ComponentChildren; chosen: boolean; choose(): void; testId?: string };

/** A row of buttons, one of them pressed. */
export function Choices({
  label,
  kind,
  choices,
}: {
  label: string;
  kind: string;
  choices: Choice[];
}): JSX.Element {
  return (
    <fieldset class={kind} aria-label={label}>
      {choices.map(({ label, chosen, choose, testId }, key) => (
        <button type="button" key={key} aria-pressed={chosen} data-testid={testId} onClick={choose}>
          {label}
        </button>
      ))}
    </fieldset>
  );
}
