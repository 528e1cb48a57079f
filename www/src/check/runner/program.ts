import { Crew } from "./crew.ts";
import type { Pool } from "./pool.ts";
import type { Host, News, Outcome, Unrecordable } from "./protocol.ts";
import { whileNeeded } from "./signals.ts";
import type { Ending, Execution, Prepared, PrepareOptions, Program, Recorded } from "./types.ts";
import { reasonOf } from "./worker/rejection.ts";

/** A worker ends its own run at the time limit. One that has not done so after this is killed. */
const GRACE_MS = 1000;

/** For a language that records with a build of its own. */
type PrepareRecorded = (signal: AbortSignal) => Promise<Prepared>;

export async function loadProgram<Source>(
  pool: Pool<Host<Source>>,
  source: Source,
  options: PrepareOptions,
  prepareRecorded?: PrepareRecorded,
): Promise<Prepared> {
  const crew = new Crew(pool, source, options.signal);
  const rejection = await crew.start(options.onProgress);
  if (rejection) crew.dismiss();
  return rejection ?? { kind: "ready", program: new HostedProgram(crew, prepareRecorded) };
}

class HostedProgram<Source> implements Program {
  readonly #crew: Crew<Source>;
  readonly #prepareRecorded: PrepareRecorded | undefined;
  #recorded: Promise<Prepared> | undefined;

  constructor(crew: Crew<Source>, prepareRecorded?: PrepareRecorded) {
    this.#crew = crew;
    this.#prepareRecorded = prepareRecorded;
  }

  run(input: string, timeLimitMs: number, clearsLocals?: boolean): Promise<Execution> {
    const task = { input, timeLimitMs, clearsLocals };
    return this.#execute((host) => host.run(task), timeLimitMs) as Promise<Execution>;
  }

  async record(input: string, timeLimitMs: number, events: number): Promise<Recorded> {
    this.#recorded ??= this.#prepareRecorded?.(this.#crew.lifetime);
    const recorded = await this.#recorded;
    const task = { input, timeLimitMs, events };
    if (!recorded) return this.#execute((host) => host.record(task), timeLimitMs);
    if (recorded.kind !== "ready") return { unrecordable: reasonOf(recorded) };
    return recorded.program.record(input, timeLimitMs, events);
  }

  dispose(): void {
    this.#crew.dismiss();
  }

  #execute(
    ask: (host: Host<Source>) => Promise<Outcome | Unrecordable>,
    timeLimitMs: number,
  ): Promise<Recorded> {
    const seen = { stdout: "", stderr: "", recording: "", readFile: false };
    let latest: Pick<News, "faults"> & { ending: Ending } = {
      faults: [],
      ending: { end: "timeout" },
    };
    const absorb = (news: News): void => {
      seen.stdout += news.stdout;
      seen.stderr += news.stderr;
      seen.recording += news.recording;
      seen.readFile = news.readFile;
      latest = { faults: news.faults, ending: news.ending ?? latest.ending };
    };

    return this.#crew.employ(async (sandbox, lifetime) => {
      let millis = timeLimitMs;
      let rejection: Unrecordable | undefined;
      await whileNeeded(lifetime, async (call) => {
        const timer = setTimeout(() => call.abort(), timeLimitMs + GRACE_MS);
        try {
          const outcome = await sandbox.call(ask, call.signal, absorb);
          if ("unrecordable" in outcome) {
            rejection = outcome;
            return;
          }
          absorb(outcome);
          millis = outcome.millis;
          if (outcome.spent) sandbox.close();
        } catch (error) {
          if (lifetime.aborted || !call.signal.aborted) throw error;
        } finally {
          clearTimeout(timer);
        }
      });
      return rejection ?? { ...seen, ...latest.ending, faults: latest.faults, millis };
    });
  }
}
