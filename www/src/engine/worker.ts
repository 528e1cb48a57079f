/** The calls that can take long. They run in a worker, on the whole module. */

import { expose, type ProxyMarked, proxy } from "comlink";
import init, {
  catalogue,
  Follower,
  type FollowSettings,
  Hunt,
  invent,
  judge,
  type Options,
  type Settings,
  type Solution,
  solve,
  testCases,
} from "../../pkg/guseul.js";
import url from "../../pkg/guseul_bg.wasm?url";
import { download } from "./download.ts";
import { isRefusal } from "./refusal.ts";

/** A wasm object cannot cross to a worker, so a solution goes as what it is made from. */
export type Source = { text: string; options: Options };

const made: { free(): void }[] = [];

/** Keeps a wasm object until the work that asked for it has ended. */
function kept<T extends { free(): void }>(object: T): T {
  made.push(object);
  return object;
}

function solutionOf({ text, options }: Source): Solution {
  return kept(solve(text, options));
}

const calls = {
  async start(): Promise<void> {
    await init({ module_or_path: await download(url) });
  },
  freeAll(): void {
    for (const object of made.splice(0)) object.free();
  },

  catalogue,
  invent,
  testCases,
  hunt: (settings: Settings): Hunt & ProxyMarked => proxy(kept(new Hunt(settings))),
  explainAnswer: (source: Source, printed: string) => solutionOf(source).explainAnswer(printed),
  partingStep: (one: Source, other: Source) => solutionOf(one).partsFrom(solutionOf(other)),
  follower: (settings: FollowSettings): Follower & ProxyMarked =>
    proxy(kept(new Follower(settings))),
  followPrints: (source: Source, prints: string) => solutionOf(source).followPrints(prints),
  /** An error crosses to the page without its fields, so a refusal's words go as a result. */
  async followSaved(file: File) {
    try {
      const follower = kept(Follower.saved(await file.text()));
      const settings = follower.settings();
      return { settings, judged: judge(settings), followed: follower.follow() };
    } catch (error) {
      if (isRefusal(error)) return { refused: error.words };
      throw error;
    }
  },
  inputFor: (source: Source, examStyle: boolean) => solutionOf(source).inputFor(examStyle),
  judge,
  script: (source: Source, chapter: string, first: number, most: number) =>
    solutionOf(source).script(chapter, first, most),
};

export type Calls = typeof calls;

expose(calls);
