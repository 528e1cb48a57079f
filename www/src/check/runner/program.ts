import { Crew } from "./crew.ts";
import type { Pool } from "./pool.ts";
import type { Host, Report, Task } from "./protocol.ts";
import { whileNeeded } from "./signals.ts";
import type { Ending, Execution, Prepared, PrepareOptions, Program, Recorded } from "./types.ts";

/** A worker ends its own run at the time limit. One that has not done so after this is killed. */
const GRACE_MS = 1000;

export async function loadProgram<Source>(
  pool: Pool<Host<Source>>,
  source: Source,
  options: PrepareOptions,
): Promise<Prepared> {
  const crew = new Crew(pool, source, options.signal);
  const refusal = await crew.start(options.onProgress);
  if (refusal) crew.dismiss();
  return refusal ?? { kind: "ready", program: new HostedProgram(crew) };
}

class HostedProgram<Source> implements Program {
  readonly #crew: Crew<Source>;

  constructor(crew: Crew<Source>) {
    this.#crew = crew;
  }

  async run(input: string, timeLimitMs: number, clearsLocals?: boolean): Promise<Execution> {
    const task = { input, timeLimitMs, clearsLocals };
    const { recording: _, ...execution } = await this.#execute("run", task);
    return execution;
  }

  record(input: string, timeLimitMs: number): Promise<Recorded> {
    return this.#execute("record", { input, timeLimitMs });
  }

  dispose(): void {
    this.#crew.dismiss();
  }

  #execute(method: "run" | "record", task: Task): Promise<Execution & { recording: string }> {
    const seen = { stdout: "", stderr: "", recording: "", readFile: false };
    let news: Pick<Report, "faults"> & { ending: Ending } = {
      faults: [],
      ending: { end: "timeout" },
    };
    const absorb = (report: Report): void => {
      seen.stdout += report.stdout;
      seen.stderr += report.stderr;
      seen.recording += report.recording;
      seen.readFile = report.readFile;
      news = { faults: report.faults, ending: report.ending ?? news.ending };
    };

    return this.#crew.employ(async (sandbox, lifetime) => {
      let millis = task.timeLimitMs;
      await whileNeeded(lifetime, async (call) => {
        const timer = setTimeout(() => call.abort(), task.timeLimitMs + GRACE_MS);
        try {
          const outcome = await sandbox.call(method, task, call.signal, absorb);
          absorb(outcome);
          millis = outcome.millis;
          if (outcome.spent) sandbox.close();
        } catch (error) {
          if (lifetime.aborted || !call.signal.aborted) throw error;
        } finally {
          clearTimeout(timer);
        }
      });
      return { ...seen, ...news.ending, faults: news.faults, millis };
    });
  }
}
