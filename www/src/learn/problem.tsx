/** A lesson's opening: the problem in our own words. */

import type { ComponentChildren, JSX } from "preact";
import { listingLanguage } from "../state/listing-language.ts";
import { solved } from "../state/solved.ts";
import { JudgeLink } from "../ui/goal.tsx";
import { say } from "../words/index.ts";
import { Code, LanguageSwitch } from "./code.tsx";
import { Demonstration } from "./demonstration.tsx";
import type { Lesson } from "./lessons/types.ts";
import { excerpt, linesOf } from "./listing.ts";
import { Prose } from "./prose.tsx";
import { learnWords } from "./words.ts";

type Props = { lesson: Lesson; children: ComponentChildren };

export function ProblemPage({ lesson, children }: Props): JSX.Element {
  const t = learnWords.value;
  const { puzzle, solution } = solved.value;
  const { variant } = solution;
  const problem = lesson.problem(variant);
  const listing = lesson.listings?.[listingLanguage.value];
  return (
    <div class="spread">
      <Demonstration />
      <article>
        <div class="idea">
          <h2>{t.problem}</h2>
          <p>
            <Prose of={problem.goal} />
          </p>
        </div>
        <dl class="statement" data-testid="problem">
          {(["input", "output", "limits"] as const).map((name) => (
            <div key={name}>
              <dt>{t[name]}</dt>
              <dd>
                <Prose of={problem[name]} />
              </dd>
            </div>
          ))}
          <div>
            <dt>{t.rules}</dt>
            <dd>
              {puzzle.rules.map((rule) => (
                <p key={rule.en}>{say(rule)}</p>
              ))}
            </dd>
          </div>
          <div>
            <dt>{t.judge}</dt>
            <dd>
              <JudgeLink />
            </dd>
          </div>
        </dl>
        {listing && (
          <section class="function">
            <div class="row">
              <h3 class="caps">{t.reading}</h3>
              <LanguageSwitch />
            </div>
            <Code lines={excerpt(linesOf(listing, [variant]), ["read"])} />
            <p class="small">{t.counting}</p>
          </section>
        )}
        {children}
      </article>
    </div>
  );
}
