import type { JSX } from "preact";
import type { Words } from "../engine/index.ts";
import { WithCode } from "../ui/with-code.tsx";
import { say } from "../words/index.ts";
import { reading, spell } from "./languages.ts";

/** Words, with their names as the chosen language spells them. */
export function Prose({ of }: { of: Words }): JSX.Element {
  const { language } = reading.value;
  return <WithCode text={say(of)} spell={(name) => spell(name, language)} />;
}
