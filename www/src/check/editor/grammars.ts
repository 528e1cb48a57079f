import { cpp } from "@codemirror/lang-cpp";
import { java } from "@codemirror/lang-java";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";

/** The table of languages only names these, since it loads long before the editor does. */
export const GRAMMARS = { cpp, java, javascript, python };
