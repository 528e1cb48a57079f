/** The end of a hunt: what passed, or the input that failed and why. */

import type { ComponentChildren, JSX } from "preact";
import type { Failure, Report } from "../engine/index.ts";
import { compare, watch } from "../state/actions.ts";
import { open } from "../state/input.ts";
import { revealStage } from "../ui/reveal.ts";
import { Snippet } from "../ui/snippet.tsx";
import { say, words } from "../words/index.ts";
import { Answers } from "./answers.tsx";
import { FollowedCode, MarkedLines } from "./follow/card.tsx";
import { followed } from "./follow/state.ts";
import { MistakeCard } from "./mistake-card.tsx";
import { checkWords } from "./words.ts";

export function ReportView({
  report,
  variant,
  children,
}: {
  report: Report;
  variant: string;
  children: ComponentChildren;
}): JSX.Element {
  const t = checkWords.value;
  return (
    <>
      <h2>{say(report.headline)}</h2>
      {children}
      {report.warnings.map(([warning, text]) => (
        <p class="note warn" key={warning}>
          {say(text)}
        </p>
      ))}
      {report.failure ? (
        <FailureView
          failure={report.failure}
          variant={variant}
          isWrong={report.verdict === "wrong"}
        />
      ) : (
        <ul class="kinds" aria-label={t.kinds}>
          {report.kinds.map(([kind, count]) => (
            <li key={kind.en}>
              <b>{count}</b> {say(kind)}
            </li>
          ))}
        </ul>
      )}
      {report.verdict !== "timeout" && (
        <details>
          <summary>{t.slowest(report.slowest.millis)}</summary>
          <Snippet title={words.value.input.title} text={report.slowest.input} />
        </details>
      )}
    </>
  );
}

function FailureView({
  failure,
  variant,
  isWrong,
}: {
  failure: Failure;
  variant: string;
  isWrong: boolean;
}): JSX.Element {
  const t = checkWords.value;
  const { input, expected, got, stdout, stderr, mistake, form } = failure;
  const load = (): void => open(input, { variant, case: failure.case });
  return (
    <>
      <div class="evidence">
        <Snippet title={words.value.input.title} text={input} />
        <Answers expected={expected} got={got} />
      </div>
      <FollowedCode />
      <button
        type="button"
        onClick={() => {
          load();
          watch();
          revealStage();
        }}
      >
        {t.watch}
      </button>
      {stderr && <Snippet title={t.message} text={stderr} />}
      {mistake && (
        <MistakeCard
          lead={t.behavesLike}
          mistake={mistake}
          onCompare={() => {
            load();
            compare({ mistake: mistake.id, form });
          }}
        >
          <MarkedLines lines={followed.value?.parting?.lines ?? []} />
        </MistakeCard>
      )}
      {failure.isOneOff && isWrong && !followed.value?.parting && (
        <p class="small">{t.noMistake}</p>
      )}
      {stdout.trim() !== got && <Snippet title={t.prints} text={stdout} />}
    </>
  );
}
