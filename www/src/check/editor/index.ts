import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { Annotation, Compartment, type Extension, type Text } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { LANGUAGES, type LanguageId } from "../languages/index.ts";
import type { Diagnostic } from "../runner/types.ts";
import { theme } from "./theme.ts";

export type EditorWords = { label: string; placeholder: string };

export type EditorOptions = EditorWords & {
  code: string;
  language: LanguageId;
  /** Called for the user's edits, not for `setCode`. */
  onChange(code: string): void;
};

export interface Editor {
  setCode(code: string): void;
  setLanguage(language: LanguageId): void;
  setWords(words: EditorWords): void;
  /** Replaces the marks, which otherwise follow the text as it is edited. */
  showDiagnostics(diagnostics: Diagnostic[]): void;
  /** Puts the focus and the cursor there. */
  goTo(line: number, column: number): void;
  destroy(): void;
}

const setByPage = Annotation.define<boolean>();

/** Claiming the event keeps CodeMirror from inserting the file; it still bubbles to the parent. */
const leaveDroppedFiles = EditorView.domEventHandlers({
  drop: (event) => Boolean(event.dataTransfer?.files.length),
});

/** Tab indents. Escape and then Tab leaves the editor, which CodeMirror sees to. */
export function createEditor(parent: HTMLElement, options: EditorOptions): Editor {
  const grammar = new Compartment();
  const wording = new Compartment();
  const view = new EditorView({
    parent,
    doc: options.code,
    extensions: [
      lineNumbers(),
      highlightActiveLineGutter(),
      highlightSpecialChars(),
      history(),
      indentOnInput(),
      indentUnit.of("    "),
      bracketMatching(),
      keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
      leaveDroppedFiles,
      theme,
      grammar.of(LANGUAGES[options.language].grammar()),
      wording.of(wordsExtension(options)),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        if (docChanged && !transactions.some((change) => change.annotation(setByPage))) {
          options.onChange(state.doc.toString());
        }
      }),
    ],
  });

  return {
    setCode(code) {
      const { doc } = view.state;
      if (code === doc.toString()) return;
      const changes = { from: 0, to: doc.length, insert: code };
      view.dispatch({ changes, annotations: setByPage.of(true) });
    },
    setLanguage: (language) =>
      view.dispatch({ effects: grammar.reconfigure(LANGUAGES[language].grammar()) }),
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
    goTo(line, column) {
      const anchor = offsetOf(view.state.doc, line, column);
      const effects = EditorView.scrollIntoView(anchor, { y: "center" });
      view.dispatch({ selection: { anchor }, effects });
      view.focus();
    },
    destroy: () => view.destroy(),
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
