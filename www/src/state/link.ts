/**
 * A scenario and a step in a link's fragment: `#v=1&s=DATA`, and `&embed` for the embed view,
 * which has cell numbers after `&numbers`.
 * DATA is JSON, deflated with zlib's checksum, in URL-safe base 64.
 */

import { countOf, fieldsOf, oneOf } from "../base/fields.ts";
import { TEXT_LIMIT } from "../engine/index.ts";
import { TAUGHT, type Taught } from "./listing-language.ts";
import { readScenario, type Scenario } from "./scenario.ts";

const VERSION = "1";

export type Shared = {
  scenario: Scenario;
  step: number;
  /** In a lesson, this is the position, and `step` what the board shows there. */
  beat?: number;
  listing?: Taught;
};
type Flag = "embed" | "numbers";
export type LinkFault = "damaged" | "newer";

export async function linkTo({ scenario, ...rest }: Shared, flags: Flag[] = []): Promise<string> {
  const json = new Blob([JSON.stringify({ ...scenario, puzzle: undefined, ...rest })]);
  const packed = await new Response(
    json.stream().pipeThrough(new CompressionStream("deflate")),
  ).arrayBuffer();
  const binary = Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join("");
  const data = btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return addressWith([`v=${VERSION}`, `s=${data}`, ...flags].join("&"));
}

function addressWith(fragment: string): string {
  return new URL(`${location.pathname}#${fragment}`, location.href).href;
}

/** A link comes with whatever its sentence put after it, and with the escapes of a post's HTML. */
function fieldsIn(written: string): URLSearchParams {
  return new URLSearchParams(/^[\w=&-]*/.exec(written.replace(/&(amp;)+/g, "&"))?.[0]);
}

export function fragment(): URLSearchParams {
  return fieldsIn(location.hash.slice(1));
}

/** The address on this site, and of the whole page, for the first of our links in a text. */
export function linkIn(text: string): string | undefined {
  const at = text.search(/#v=\d+&(amp;)*s=/);
  if (at < 0) return undefined;
  const fields = fieldsIn(text.slice(at + 1));
  return addressWith(`v=${fields.get("v")}&s=${fields.get("s")}`);
}

export const isEmbedded = fragment().has("embed");

/** Nothing, where the fragment is not one of ours. */
export async function readLink(fields: URLSearchParams): Promise<Shared | LinkFault | undefined> {
  const version = fields.get("v");
  if (version === null) return undefined;
  if (version !== VERSION) return Number(version) > Number(VERSION) ? "newer" : "damaged";
  try {
    const binary = atob((fields.get("s") ?? "").replaceAll("-", "+").replaceAll("_", "/"));
    const packed = new Blob([Uint8Array.from(binary, (sign) => sign.charCodeAt(0))]);
    const json = packed.stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(cap());
    const saved = fieldsOf(await new Response(json).json());
    if (typeof saved.text !== "string") return "damaged";
    const beat = countOf(saved.beat ?? saved.step);
    const listing = oneOf(saved.listing, TAUGHT);
    return { scenario: readScenario(saved), step: countOf(saved.step), beat, listing };
  } catch {
    return "damaged";
  }
}

/** A short link can inflate to gigabytes. JSON's escapes may double a text of the largest size. */
function cap(): TransformStream<Uint8Array, Uint8Array> {
  let room = 2 * TEXT_LIMIT;
  return new TransformStream({
    transform(chunk, stream) {
      room -= chunk.length;
      if (room < 0) stream.error();
      else stream.enqueue(chunk);
    },
  });
}
