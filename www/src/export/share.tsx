/** What Share holds: a figure of what is on the stage, a link and an embed. */

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { linkTo } from "../state/link.ts";
import { jump, position } from "../state/playback.ts";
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
    const shared = toShare();
    const embedded = linkTo(shared, numbers ? ["embed", "numbers"] : ["embed"]);
    Promise.all([linkTo(shared), embedded]).then(([page, embed]) => {
      links.value = { page, embed: iframeFor(embed) };
    });
  }, [numbers]);
  return (
    <div class="links">
      <Snippet title={t.link} text={links.value.page} />
      <Snippet title={t.embed} text={links.value.embed} />
      <p class="small">{t.carries}</p>
    </div>
  );
}

function iframeFor(link: string): string {
  const frame = document.createElement("iframe");
  const attributes = {
    src: link,
    title: "Guseul",
    width: "100%",
    height: "560",
    loading: "lazy",
    style: "border:0",
  };
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, value);
  return frame.outerHTML;
}
