/** What Share holds: a figure of what is on the stage, a link and an embed. */

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { linkTo, type Shared } from "../state/link.ts";
import { jump, position } from "../state/playback.ts";
import { readScenario } from "../state/scenario.ts";
import type { Solved } from "../state/solving.ts";
import { guest } from "../state/staged.ts";
import { showsNumbers } from "../state/view.ts";
import { toShare } from "../state/visit.ts";
import { Snippet } from "../ui/snippet.tsx";
import { hasBoard } from "./figure/subject.ts";
import { FigureMaker } from "./figure-maker.tsx";
// As text, since the build puts every imported style sheet in the first load.
import styles from "./share.css?inline";
import { shareWords } from "./words.ts";

export function Share(): JSX.Element {
  useLayoutEffect(() => jump(position.value), []);
  return (
    <div class="share">
      <style>{styles}</style>
      {hasBoard() ? <FigureMaker /> : <p class="note">{shareWords.value.noBoard}</p>}
      <Links />
    </div>
  );
}

function Links(): JSX.Element {
  const t = shareWords.value;
  const links = useSignal({ page: "", embed: "" });
  const numbers = showsNumbers.value;
  useEffect(() => {
    const shared = guest.value ? inputOf(guest.value) : toShare();
    const embedded = linkTo(shared, numbers ? ["embed", "numbers"] : ["embed"]);
    Promise.all([linkTo(shared), embedded]).then(([page, embed]) => {
      links.value = { page, embed: iframeFor(embed) };
    });
  }, [numbers]);
  return (
    <div class="links">
      <Snippet title={guest.value ? t.inputLink : t.link} text={links.value.page} />
      <Snippet title={t.embed} text={links.value.embed} />
      <p class="small">{t.carries}</p>
    </div>
  );
}

/** A link never carries code, so for a followed program it opens the input that the picture has. */
function inputOf({ solution: { casesText: text, variant } }: Solved): Shared {
  return { scenario: readScenario({ text, variant }), step: 0 };
}

function iframeFor(link: string): string {
  const frame = document.createElement("iframe");
  const attributes = {
    src: link,
    title: "Guseul",
    width: "100%",
    height: "560",
    loading: "lazy",
    allow: "clipboard-write",
    style: "border:0",
  };
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, value);
  return frame.outerHTML;
}
