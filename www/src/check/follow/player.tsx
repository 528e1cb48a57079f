/** The program's own board beside the right one, with the controls of Watch. */

import { effect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Playback, Solution } from "../../engine/index.ts";
import { frameOf, index } from "../../state/playback.ts";
import { guest } from "../../state/staged.ts";
import { Choices } from "../../ui/choices.tsx";
import { Controls } from "../../ui/controls.tsx";
import { Picture } from "../../ui/picture.tsx";
import { WithCode } from "../../ui/with-code.tsx";
import { say, words } from "../../words/index.ts";
import { editor, linesNow } from "../code-editor.tsx";
import { checkWords } from "../words.ts";
import { goToLastWrite, goToParting, shown, stage, stepByLine, tick } from "./staging.ts";
import { type Following, litLine } from "./state.ts";
import { followWords } from "./words.ts";

export function Player({ of, playback }: { of: Following; playback: Playback }): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const hasCode = !of.followed.isOfPrints;
  useLayoutEffect(() => stage(of, playback), [of]);
  const isStaged = shown.value?.of === of;
  useEffect(() => {
    if (!hasCode || !isStaged) return;
    element.current?.querySelector(".pair")?.scrollIntoView({ block: "nearest" });
    if (matchMedia("(width < 900px)").matches) {
      element.current?.parentElement?.scrollIntoView();
      // The editor has just shrunk to make room.
      editor.markLines(linesNow(of.followed.parting?.lines ?? []), true);
    }
    return effect(() => {
      litLine.value = playback.lines[tick.value];
      return () => {
        litLine.value = undefined;
      };
    });
  }, [of, isStaged]);
  const { solution, mistaken: own } = guest.value ?? {};
  const diagram = own?.diagram();
  return (
    <div class="player" ref={element}>
      {solution && own && isStaged && (
        <>
          <div class="pair">
            <Side run={own} isOwn hasCode={hasCode} />
            <Side run={solution} />
          </div>
          {diagram && (
            <div class={`picture ${diagram}`}>
              <Picture diagram mistaken label={words.value.board[diagram]} testId={diagram} />
            </div>
          )}
          {hasCode && <p class="small">{followWords.value.pickCell}</p>}
          <div class="dock">
            <Caption of={of} own={own} />
            {shown.value?.byLine && <Changes of={of} line={playback.lines[tick.value] ?? 0} />}
            <Controls />
            <Tools of={of} />
          </div>
        </>
      )}
    </div>
  );
}

type SideProps = { run: Solution; isOwn?: boolean; hasCode?: boolean };

function Side({ run, isOwn = false, hasCode }: SideProps): JSX.Element {
  const title = isOwn ? followWords.value.own : followWords.value.right;
  const { score } = frameOf(run, index.value);
  return (
    <figure>
      <figcaption class={isOwn ? "own" : "right"}>
        <b>{title}</b>
        {score !== undefined && <span>{`${words.value.board.score} ${score}`}</span>}
      </figcaption>
      <div class="picture board">
        <Picture
          mistaken={isOwn}
          label={title}
          testId={isOwn ? "own-canvas" : "canvas"}
          onCell={hasCode ? goToLastWrite : undefined}
        />
      </div>
    </figure>
  );
}

function Caption({ of, own }: { of: Following; own: Solution }): JSX.Element {
  const caption = say(frameOf(own, index.value).caption);
  const [label] = shown.value?.byLine ? [] : own.labels(index.value, index.value + 1);
  // The card has said that already.
  const isSentence = say(of.followed.words).includes(caption);
  return (
    <p class="step-caption" data-testid="caption" aria-live="polite">
      {label && !isSentence && <b>{say(label.name)} </b>}
      {!isSentence && <WithCode text={caption} />}
    </p>
  );
}

function Tools({ of: { followed } }: { of: Following }): JSX.Element {
  const t = followWords.value;
  const choices = [false, true].map((byLine) => ({
    label: byLine ? t.byLine : t.byPhase,
    chosen: shown.value?.byLine === byLine,
    choose: () => stepByLine(byLine),
    testId: byLine ? "by-line" : "by-phase",
  }));
  return (
    <div class="row">
      {!followed.isOfPrints && <Choices label={t.stepBy} kind="segments" choices={choices} />}
      {followed.parting && (
        <button type="button" onClick={goToParting}>
          {t.toParting}
        </button>
      )}
    </div>
  );
}

function Changes({ of, line }: { of: Following; line: number }): JSX.Element {
  const t = followWords.value;
  return (
    <p class="changes" data-testid="changes" title={t.changes}>
      <span class="small">{checkWords.value.line(line)}</span>
      <code>{of.followed.changes[tick.value]}</code>
    </p>
  );
}
