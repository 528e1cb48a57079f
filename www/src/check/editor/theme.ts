import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const tint = (percent: number): string =>
  `color-mix(in srgb, var(--accent) ${percent}%, transparent)`;

const chrome = EditorView.theme({
  "&": { height: "100%", color: "var(--ink)", backgroundColor: "var(--surface)" },
  "&.cm-focused": { outline: "2px solid var(--accent)", outlineOffset: "-2px" },
  ".cm-scroller": { fontFamily: "var(--font-mono)", lineHeight: "1.55" },
  ".cm-content": { caretColor: "var(--ink)" },
  ".cm-content ::selection": { backgroundColor: "var(--selection)" },
  ".cm-placeholder": { color: "var(--ink-soft)" },
  ".cm-specialChar": { color: "var(--accent)" },
  ".cm-gutters": {
    color: "var(--ink-soft)",
    backgroundColor: "var(--surface-sunken)",
    borderColor: "var(--line)",
  },
  ".cm-activeLineGutter": { color: "var(--ink)", backgroundColor: tint(12) },
  "&.cm-focused .cm-matchingBracket": { backgroundColor: tint(25) },
  "&.cm-focused .cm-nonmatchingBracket": { backgroundColor: "transparent" },
  ".cm-suspect": { backgroundColor: "color-mix(in srgb, var(--bad-wash) 45%, transparent)" },
  ".cm-likeliest": { backgroundColor: "var(--bad-wash)", boxShadow: "inset 3px 0 var(--bad)" },
  ".cm-lit": { outline: "1.5px solid var(--accent)", outlineOffset: "-1.5px" },
  ".cm-lit:not(.cm-suspect)": { backgroundColor: tint(16) },
  ".cm-tooltip": { backgroundColor: "var(--surface-sunken)", border: "1px solid var(--line)" },
  ".cm-diagnostic-error": { borderLeftColor: "var(--accent)" },
  ".cm-lintPoint:after": { borderBottomColor: "var(--accent)" },
  ".cm-lintRange-error": {
    backgroundImage: "none",
    backgroundColor: tint(15),
    textDecoration: "underline wavy var(--accent)",
  },
});

const syntax = HighlightStyle.define([
  { tag: [tags.keyword, tags.processingInstruction], color: "var(--code-keyword)" },
  { tag: tags.standard(tags.typeName), color: "var(--code-keyword)" },
  { tag: [tags.string, tags.character, tags.regexp], color: "var(--code-string)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--code-number)" },
  { tag: tags.comment, color: "var(--code-comment)" },
]);

export const theme: Extension = [chrome, syntaxHighlighting(syntax)];
