/** Opens a run that the command line saved. Its code goes in the editor, where undo takes it out. */

import { batch } from "@preact/signals";
import { inWorker } from "../../engine/index.ts";
import { chooseVariant } from "../../state/actions.ts";
import { notify } from "../../state/notice.ts";
import { say, sayError } from "../../words/index.ts";
import { codeBox, revise, work } from "../code.ts";
import { stop } from "../launch.ts";
import { finished } from "../result.ts";
import { following } from "./state.ts";

export async function openSavedRun(file: File): Promise<void> {
  stop();
  try {
    const saved = await inWorker(async (calls) => await calls.followSaved(file));
    if (saved.refused) return notify(say(saved.refused));
    const { settings, followed, judged } = saved;
    const { variant, examStyle, input, execution } = settings;
    const code = settings.code.replace(/\r\n?/g, "\n");
    batch(() => {
      chooseVariant(variant);
      codeBox.write(code, "pasted");
      revise({ examStyle });
      const run = { ...execution, judged, input };
      finished.value = { ...run, kind: "run", variant, of: work.value };
      following.value = { done: { followed, variant, code } };
    });
  } catch (error) {
    notify(sayError(error));
  }
}
