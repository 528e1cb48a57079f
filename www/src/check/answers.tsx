import type { JSX } from "preact";
import { checkWords } from "./words.ts";

/** The right answer and the program's. */
export function Answers({
  expected,
  got,
  isRight,
}: {
  expected: string;
  got: string;
  isRight?: boolean;
}): JSX.Element {
  const t = checkWords.value;
  return (
    <dl class="answers">
      <div>
        <dt class="caps">{t.expected}</dt>
        <dd>
          <Printed text={expected} kind="good" label={t.expected} />
        </dd>
      </div>
      <div>
        <dt class="caps">{t.got}</dt>
        <dd>
          <Printed text={got || t.nothing} kind={isRight ? "good" : "bad"} label={t.got} />
        </dd>
      </div>
    </dl>
  );
}

function Printed({
  text,
  kind,
  label,
}: {
  text: string;
  kind: string;
  label: string;
}): JSX.Element {
  if (text.length <= 24) return <pre class={kind}>{text}</pre>;
  return (
    <textarea
      class={kind}
      readOnly
      wrap="off"
      rows={4}
      aria-label={label}
      value={text.slice(0, 20_000)}
    />
  );
}
