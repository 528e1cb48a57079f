import type { JSX } from "preact";
import type { Words } from "../engine/index.ts";
import { listingLanguage } from "../state/listing-language.ts";
import { WithCode } from "../ui/with-code.tsx";
import { say } from "../words/index.ts";
import { spell } from "./languages.ts";

/** Words, with their names as the chosen language spells them. */
export function Prose({ of }: { of: Words }): JSX.Element {
  const language = listingLanguage.value;
  return <WithCode text={say(of)} spell={(name) => spell(name, language)} />;
}
