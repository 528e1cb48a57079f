/** How the hunt is going, or how it ended. */

import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { LineNote } from "../engine/index.ts";
import { Snippet } from "../ui/snippet.tsx";
import { Trouble } from "../ui/trouble.tsx";
import { say } from "../words/index.ts";
import { codeLanguage, languageOf } from "./code.ts";
import { Elsewhere } from "./elsewhere.tsx";
import { LANGUAGES } from "./languages/index.ts";
import { launchAgain, stop } from "./launch.ts";
import { LineLink } from "./line-link.tsx";
import { ReportView } from "./report.tsx";
import { type Finished, finished, isOutdated, progress } from "./result.ts";
import { RunView } from "./run-view.tsx";
import type { Diagnostic, Limit } from "./runner/index.ts";
import { checkWords } from "./words.ts";

const MOST_ERRORS = 3;
const QUOTED_LIMITS: Limit[] = ["module", "dialect", "order"];

function verdictOf(result: Finished): string {
  if (result.kind === "report") return result.report.verdict;
  if (result.kind === "run") return result.judged.verdict;
  return result.kind === "elsewhere" || result.kind === "failed" ? "unsupported" : result.kind;
}

export function Verdict(): JSX.Element {
  const t = checkWords.value;
  const result = finished.value;
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (result) element.current?.scrollIntoView({ block: "nearest" });
  }, [result]);
  const language = LANGUAGES[codeLanguage.value];
  // A dropped run stays while its code is mended.
  const hasRun = result?.kind === "run" && languageOf(result.of) === codeLanguage.value;
  const runsElsewhere = !language.runner && !hasRun;
  return (
    <div
      ref={element}
      class="verdict"
      data-testid="verdict"
      data-verdict={result && verdictOf(result)}
      aria-live={progress.value ? "off" : "polite"}
    >
      {isOutdated.value && !runsElsewhere && <p class="note">{t.outdated}</p>}
      {progress.value ? (
        <>
          <Progress />
          <button type="button" onClick={stop}>
            {t.stop}
          </button>
        </>
      ) : runsElsewhere ? (
        <NotInBrowser />
      ) : result ? (
        <Ending result={result} />
      ) : (
        <p class="intro">{t.intro}</p>
      )}
    </div>
  );
}

function Progress(): JSX.Element | null {
  const t = checkWords.value;
  const now = progress.value;
  if (!now) return null;
  const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(1);
  const bar = (label: string, share?: number): JSX.Element => (
    <div class="progress">
      {label}
      <progress key={share === undefined} aria-label={label} value={share} />
    </div>
  );
  switch (now.stage) {
    case "download":
      return bar(t.download(megabytes(now.loaded), megabytes(now.total)), now.loaded / now.total);
    case "start":
      return bar(t.starting);
    case "compile":
      return bar(t.compiling);
    case "probing":
      return bar(`${say(now.words)}: ${now.runs} / ${now.planned}`, now.runs / now.planned);
    default:
      return bar(`${say(now.words)}: ${now.runs}`);
  }
}

function NotInBrowser(): JSX.Element {
  return (
    <>
      <h2>{checkWords.value.notInBrowser(LANGUAGES[codeLanguage.value].name)}</h2>
      <Elsewhere />
    </>
  );
}

/** One slip sets off many errors, and those after the first few are mostly its echoes. */
function firstDistinct(errors: Diagnostic[]): Diagnostic[] {
  return errors
    .filter((error) => errors.find(({ message }) => message === error.message) === error)
    .slice(0, MOST_ERRORS);
}

function Faults({ of }: { of: LineNote[] }): JSX.Element {
  return (
    <>
      {of.map(({ line, words }, key) => (
        <LineLink key={key} line={line}>
          {say(words)}
        </LineLink>
      ))}
    </>
  );
}

function Ending({ result }: { result: Finished }): JSX.Element {
  const t = checkWords.value;
  switch (result.kind) {
    case "report":
      return (
        <ReportView report={result.report} variant={result.variant}>
          {result.moved && (
            <p class="note" data-testid="moved">
              {t.moved[result.moved](
                say(result.report.problem.variant.source),
                result.report.problem.examStyle,
              )}
            </p>
          )}
          <Faults of={result.report.faults} />
        </ReportView>
      );
    case "run":
      return (
        <RunView run={result}>
          <Faults of={result.judged.faults} />
        </RunView>
      );
    case "stopped":
      return <h2>{t.stopped(result.runs)}</h2>;
    case "failed":
      return <Trouble error={result.error} retry={launchAgain} />;
    case "elsewhere":
      return <NotInBrowser />;
    case "unsupported":
      return (
        <>
          <h2>{t.ourLimit}</h2>
          <p>
            {t.limits[result.limit]}{" "}
            {QUOTED_LIMITS.includes(result.limit) && <code>{result.detail}</code>}
          </p>
          <LineLink line={result.line} />
          <Elsewhere />
        </>
      );
    case "compile-error":
      return (
        <>
          <h2>{t.compileError}</h2>
          {firstDistinct(result.diagnostics).map(({ line, column, message }, key) => (
            <LineLink key={key} line={line} column={column}>
              {message}
            </LineLink>
          ))}
          {result.diagnostics.length === 0 && <Snippet title={t.message} text={result.log} />}
        </>
      );
  }
}
