import type { JSX } from "preact";
import type { en } from "../words/en.ts";
import { words } from "../words/index.ts";
import { Dialog } from "./dialog.tsx";

const KEYS: [keyof typeof en.keys, string[]][] = [
  ["step", ["←", "→", ",", "."]],
  ["ends", ["Home", "End"]],
  ["group", ["PgUp", "PgDn"]],
  ["play", ["Space"]],
  ["speed", ["[", "]"]],
  ["modes", ["1", "2", "3", "4", "5"]],
  ["arrows", ["←", "↑", "↓", "→"]],
  ["apply", ["Enter"]],
  ["point", ["Shift + ←↑↓→"]],
  ["undo", ["U", "Y"]],
  ["restart", ["R", "H"]],
  ["zoom", ["+", "−", "0"]],
  ["numbers", ["N"]],
  ["copy", ["C"]],
  ["editor", ["Esc, Tab"]],
  ["help", ["?"]],
];

export function KeysDialog(): JSX.Element {
  const t = words.value.keys;
  return (
    <Dialog title={t.title}>
      <dl class="keys">
        {KEYS.map(([action, keys]) => (
          <div key={action}>
            <dt>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{t[action]}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
