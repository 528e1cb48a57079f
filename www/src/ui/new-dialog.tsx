import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { invent, randomSeed } from "../engine/index.ts";
import { open } from "../state/actions.ts";
import { solved } from "../state/solved.ts";
import { words } from "../words/index.ts";
import { Dialog } from "./dialog.tsx";

/** The last number of moves asked for, by puzzle. */
const wishedMoves = new Map<string, number>();

export function NewDialog(): JSX.Element {
  const t = words.value;
  const { puzzle, overview, solution } = solved.value;
  const foundNone = useSignal(false);

  const make = (event: SubmitEvent, form: HTMLFormElement): void => {
    const fields = new FormData(form);
    const [rows = 0, columns = 0, moves = 0] = ["rows", "columns", "moves"].map((name) =>
      Number(fields.get(name)),
    );
    const { variant } = solution;
    const text = invent(variant, { size: { rows, columns }, moves }, randomSeed());
    wishedMoves.set(puzzle.id, moves);
    foundNone.value = text === undefined;
    if (text === undefined) event.preventDefault();
    else open(text, { variant });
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
      <form method="dialog" class="new-case" onSubmit={(event) => make(event, event.currentTarget)}>
        {field(
          "rows",
          isSquare ? t.draw.side : t.draw.rows,
          size.rows,
          3,
          largestSide,
          isSquare ? 2 : 1,
        )}
        {!isSquare && field("columns", t.draw.columns, size.columns, 3, largestSide)}
        {play === "moves" && field("moves", t.invent.tilt, wishedMoves.get(puzzle.id) ?? 6, 1, 30)}
        {play === "cells" &&
          field("moves", t.invent.cast, wishedMoves.get(puzzle.id) ?? 3, 0, 1000)}
        <button type="submit" class="primary">
          {t.invent.make}
        </button>
      </form>
      {foundNone.value && (
        <p class="note bad" role="alert">
          {t.invent.none}
        </p>
      )}
    </Dialog>
  );
}
