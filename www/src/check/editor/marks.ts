/** Tints whole lines. The tints follow the text as it is edited. */

import { StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

/** So many of the marked lines stand out from the rest. */
export const LIKELIEST = 3;

function tint(className: string) {
  const set = StateEffect.define<number[]>();
  const decoration = Decoration.line({ class: className });
  const over = (doc: Text, lines: number[]): DecorationSet => {
    const known = lines.filter((line) => line >= 1 && line <= doc.lines);
    return Decoration.set(
      known.map((line) => decoration.range(doc.line(line).from)),
      true,
    );
  };
  const field = StateField.define<DecorationSet>({
    create: () => Decoration.none,
    update(tints, { effects, changes, newDoc }) {
      const lines = effects.find((effect) => effect.is(set))?.value;
      return lines ? over(newDoc, lines) : tints.map(changes);
    },
    provide: (self) => EditorView.decorations.from(self),
  });
  return { set, field };
}

export const suspect = tint("cm-suspect");
export const likeliest = tint("cm-likeliest");
export const lit = tint("cm-lit");
