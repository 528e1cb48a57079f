import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { inWorker } from "../engine/index.ts";
import { open } from "../state/actions.ts";
import { solved } from "../state/solved.ts";
import { sayError, words } from "../words/index.ts";
import { Dialog } from "./dialog.tsx";

/** The last number of moves asked for, by puzzle. */
const lastMoves = new Map<string, number>();

export function NewDialog(): JSX.Element {
  const t = words.value;
  const { puzzle, overview, solution } = solved.value;
  const problem = useSignal("");
  const isMaking = useSignal(false);
  const making = useMemo(() => new AbortController(), []);
  useEffect(() => () => making.abort(), []);

  const make = async (event: SubmitEvent, form: HTMLFormElement): Promise<void> => {
    event.preventDefault();
    if (isMaking.value) return;
    const fields = new FormData(form);
    const [rows = 0, columns = 0, moves = 0] = ["rows", "columns", "moves"].map((name) =>
      Number(fields.get(name)),
    );
    const { variant } = solution;
    const seed = Math.floor(Math.random() * 2 ** 32);
    lastMoves.set(puzzle.id, moves);
    problem.value = "";
    isMaking.value = true;
    try {
      const text = await inWorker(
        (calls) => calls.invent(variant, { size: { rows, columns }, moves }, seed),
        making.signal,
      );
      if (text === undefined) problem.value = t.invent.none;
      else {
        open(text, { variant });
        form.closest("dialog")?.close();
      }
    } catch (error) {
      problem.value = sayError(error);
    }
    isMaking.value = false;
  };
  const field = (
    name: string,
    label: string,
    value: number,
    min: number,
    max: number,
    step = 1,
  ): JSX.Element => (
    <label>
      {label}
      <input
        type="number"
        required
        name={name}
        defaultValue={String(value)}
        min={min}
        max={max}
        step={step}
      />
    </label>
  );

  const { size } = overview;
  const { play } = puzzle;
  const { largestSide = 0, isSquare } = puzzle.drawing ?? {};
  return (
    <Dialog title={t.newPuzzle}>
      <form class="new-case" onSubmit={(event) => make(event, event.currentTarget)}>
        {field(
          "rows",
          isSquare ? t.draw.side : t.draw.rows,
          size.rows,
          3,
          largestSide,
          isSquare ? 2 : 1,
        )}
        {!isSquare && field("columns", t.draw.columns, size.columns, 3, largestSide)}
        {play === "moves" && field("moves", t.invent.tilt, lastMoves.get(puzzle.id) ?? 6, 1, 30)}
        {play === "cells" && field("moves", t.invent.cast, lastMoves.get(puzzle.id) ?? 3, 0, 1000)}
        <button type="submit" class="primary">
          {t.invent.make}
        </button>
      </form>
      {isMaking.value && <progress aria-label={t.working} />}
      {problem.value && (
        <p class="note bad" role="alert">
          {problem.value}
        </p>
      )}
    </Dialog>
  );
}
