import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Bounds, NewCase } from "../engine/index.ts";
import { open } from "../state/input.ts";
import { invent } from "../state/inventing.ts";
import { solved } from "../state/solved.ts";
import { say, sayError, words } from "../words/index.ts";
import { Dialog } from "./dialog.tsx";
import { revealStage } from "./reveal.ts";

/** The last number of moves asked for, by puzzle. */
const lastMoves = new Map<string, number>();

export function NewDialog(): JSX.Element | null {
  const t = words.value;
  const { puzzle, overview, solution } = solved.value;
  const problem = useSignal("");
  const isMaking = useSignal(false);
  const making = useMemo(() => new AbortController(), []);
  useEffect(() => () => making.abort(), []);

  async function make(form: HTMLFormElement): Promise<void> {
    const wanted = wantedIn(form);
    const { variant } = solution;
    lastMoves.set(puzzle.id, wanted.moves);
    const text = await invent(variant, wanted, making.signal);
    if (text === undefined) {
      problem.value = t.invent.none;
      return;
    }
    // Every other mode gives the moves away.
    open(text, puzzle.play === "moves" ? { variant, mode: "play" } : { variant });
    form.closest("dialog")?.close();
    revealStage();
  }

  async function submit(event: SubmitEvent, form: HTMLFormElement): Promise<void> {
    event.preventDefault();
    if (isMaking.value) return;
    problem.value = "";
    isMaking.value = true;
    await make(form).catch((error) => {
      problem.value = sayError(error);
    });
    isMaking.value = false;
  }

  if (!puzzle.drawing) return null;
  const { isSquare, sides, moves } = puzzle.drawing;
  const { rows, columns } = overview.size;
  return (
    <Dialog title={t.newPuzzle}>
      <form class="new-case" onSubmit={(event) => submit(event, event.currentTarget)}>
        <Field
          name="rows"
          label={isSquare ? t.draw.side : t.draw.rows}
          value={rows}
          bounds={sides}
        />
        {!isSquare && (
          <Field name="columns" label={t.draw.columns} value={columns} bounds={sides} />
        )}
        {moves && (
          <Field
            name="moves"
            label={say(moves.name)}
            value={lastMoves.get(puzzle.id) ?? moves.usual}
            bounds={moves.bounds}
          />
        )}
        <button type="submit" class="primary">
          {t.invent.make}
        </button>
      </form>
      {moves?.note && <p class="small">{say(moves.note)}</p>}
      {isMaking.value && <progress aria-label={t.working} />}
      {problem.value && (
        <p class="note bad" role="alert">
          {problem.value}
        </p>
      )}
    </Dialog>
  );
}

function wantedIn(form: HTMLFormElement): NewCase {
  const fields = new FormData(form);
  const count = (name: string): number => Number(fields.get(name));
  return { size: { rows: count("rows"), columns: count("columns") }, moves: count("moves") };
}

type FieldProps = { name: string; label: string; value: number; bounds: Bounds };

function Field({ name, label, value, bounds }: FieldProps): JSX.Element {
  return (
    <label>
      {label}
      <input
        type="number"
        required
        name={name}
        defaultValue={String(value)}
        min={bounds.least}
        max={bounds.most}
        step={bounds.step}
      />
    </label>
  );
}
