import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  redoDepth,
  undoDepth,
} from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { Compartment, EditorState, type Extension, type Text } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { LANGUAGES, type LanguageId } from "../languages/index.ts";
import { mendSpaces, ODD_SPACE } from "../languages/post.ts";
import type { Diagnostic } from "../runner/types.ts";
import { GRAMMARS } from "./grammars.ts";
import { LIKELIEST, likeliest, lit, suspect } from "./marks.ts";
import { theme } from "./theme.ts";

export type EditorWords = { label: string; placeholder: string };

export type EditorOptions = {
  /** Called for the user's edits, not for `show`. */
  onChange(code: string, isUndoOrRedo: boolean): void;
  /** Called for undo and redo where the editor has no history of its own. */
  onStep(forwards: boolean): void;
};

/** It outlives the panel, and so do its undo, its cursor and its scroll. */
export interface Editor {
  /** Returns the way to take it out again. */
  mount(parent: HTMLElement): () => void;
  /** Each name keeps its own history, for as long as its code is what the editor last held. */
  show(name: string, code: string): void;
  setLanguage(language: LanguageId): void;
  setWords(words: EditorWords): void;
  /** Replaces the marks, which otherwise follow the text as it is edited. */
  showDiagnostics(diagnostics: Diagnostic[]): void;
  /** Marks the lines that may be at fault, the likeliest first, and may scroll to that. */
  markLines(lines: number[], scrolls: boolean): void;
  /** Lights the line that is running. */
  lightLine(line: number | undefined, scrolls: boolean): void;
  /** Puts the focus and the cursor there. */
  goTo(line: number, column: number): void;
}

/** Claiming the event keeps CodeMirror from inserting the file; it still bubbles to the parent. */
const leaveDroppedFiles = EditorView.domEventHandlers({
  drop: (event) => Boolean(event.dataTransfer?.files.length),
});

const mendNewSpaces = EditorState.transactionFilter.of((transaction) => {
  const changes: { from: number; to: number; insert: string }[] = [];
  transaction.changes.iterChanges((_from, _to, start, _end, inserted) => {
    for (const { 0: space, index } of inserted.toString().matchAll(ODD_SPACE))
      changes.push({ from: start + index, to: start + index + 1, insert: mendSpaces(space) });
  });
  return changes.length > 0 ? [transaction, { changes, sequential: true }] : transaction;
});

/** Tab indents. Escape and then Tab leaves the editor, which CodeMirror sees to. */
export function createEditor({ onChange, onStep }: EditorOptions): Editor {
  const [grammar, wording] = [new Compartment(), new Compartment()];
  const stepBeyond = (forwards: boolean) => (): boolean => {
    const hasOwn = undoDepth(view.state) + redoDepth(view.state) > 0;
    if (!hasOwn) onStep(forwards);
    return true;
  };
  const extensions = [
    lineNumbers(),
    highlightActiveLineGutter(),
    highlightSpecialChars(),
    history(),
    indentOnInput(),
    indentUnit.of("    "),
    bracketMatching(),
    keymap.of([
      ...defaultKeymap,
      ...historyKeymap,
      { key: "Mod-z", run: stepBeyond(false), shift: stepBeyond(true) },
      { key: "Mod-y", run: stepBeyond(true) },
      indentWithTab,
    ]),
    leaveDroppedFiles,
    mendNewSpaces,
    theme,
    [suspect, likeliest, lit].map(({ field }) => field),
    grammar.of([]),
    wording.of([]),
    EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      const isStep = transactions.some((one) => one.isUserEvent("undo") || one.isUserEvent("redo"));
      if (docChanged) onChange(state.doc.toString(), isStep);
    }),
  ];
  const view = new EditorView({ extensions });
  const states = new Map<string, EditorState>();
  let shown = "";
  let scroll = view.scrollSnapshot();

  /** CodeMirror's own way would scroll the page too. */
  function scrollTo(line: number): void {
    const { top, bottom } = view.lineBlockAt(offsetOf(view.state.doc, line, 1));
    const { scrollTop, clientHeight } = view.scrollDOM;
    const isInSight = top >= scrollTop && bottom <= scrollTop + clientHeight * 0.9;
    if (!isInSight) view.scrollDOM.scrollTop = top - clientHeight / 2;
  }

  return {
    mount(parent) {
      parent.append(view.dom);
      view.dispatch({ effects: scroll });
      return () => {
        scroll = view.scrollSnapshot();
        view.dom.remove();
      };
    },
    show(name, code) {
      states.set(shown, view.state);
      shown = name;
      const [kept, fresh] = [states.get(name), view.state.toText(code)];
      const next = kept?.doc.eq(fresh) ? kept : EditorState.create({ doc: fresh, extensions });
      if (next === view.state) return;
      const effects = [grammar, wording].map((part) =>
        part.reconfigure(part.get(view.state) ?? []),
      );
      view.setState(next.update({ effects }).state);
      scroll = view.scrollSnapshot();
    },
    setLanguage: (language) =>
      view.dispatch({ effects: grammar.reconfigure(GRAMMARS[LANGUAGES[language].grammar]()) }),
    setWords: (words) => view.dispatch({ effects: wording.reconfigure(wordsExtension(words)) }),
    showDiagnostics(diagnostics) {
      const { state } = view;
      const marks = diagnostics.map(({ line, column, message }) => {
        const from = offsetOf(state.doc, line, column);
        const wordEnd = state.wordAt(from)?.to ?? from;
        const to = Math.min(Math.max(wordEnd, from + 1), state.doc.lineAt(from).to);
        return { from, to, message, severity: "error" as const };
      });
      view.dispatch(setDiagnostics(state, marks));
    },
    markLines(lines, scrolls) {
      view.dispatch({
        effects: [suspect.set.of(lines), likeliest.set.of(lines.slice(0, LIKELIEST))],
      });
      if (lines[0] && scrolls) scrollTo(lines[0]);
    },
    lightLine(line, scrolls) {
      view.dispatch({ effects: lit.set.of(line ? [line] : []) });
      if (line && scrolls) scrollTo(line);
    },
    goTo(line, column) {
      const anchor = offsetOf(view.state.doc, line, column);
      const effects = EditorView.scrollIntoView(anchor, { y: "center" });
      view.dispatch({ selection: { anchor }, effects });
      view.focus();
    },
  };
}

function wordsExtension(words: EditorWords): Extension {
  // The tabindex tells accessibility checkers that the scrolling area can be reached by keyboard.
  const attributes = { "aria-label": words.label, "data-testid": "code", tabindex: "0" };
  return [placeholder(words.placeholder), EditorView.contentAttributes.of(attributes)];
}

/** Clamps, since the code may have been edited since the position was reported. */
function offsetOf(doc: Text, line: number, column: number): number {
  const { from, to } = doc.line(Math.min(Math.max(line, 1), doc.lines));
  return Math.min(from + Math.max(column - 1, 0), to);
}
