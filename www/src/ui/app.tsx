import type { JSX } from "preact";
import { chooseMode, open } from "../state/actions.ts";
import { isVisiting } from "../state/history.ts";
import { notice } from "../state/notice.ts";
import { MODES } from "../state/scenario.ts";
import { mode, offers, solved } from "../state/solved.ts";
import { forgetLink, leaveLink, linkFault } from "../state/visit.ts";
import { words } from "../words/index.ts";
import { Answer, Rules } from "./answer.tsx";
import { acceptDrops } from "./files.ts";
import { Header } from "./header.tsx";
import { IconButton } from "./icons.tsx";
import { InputBox } from "./input-box.tsx";
import { KeysDialog } from "./keys-dialog.tsx";
import { lazy } from "./lazy.tsx";
import { ModeBar } from "./mode-bar.tsx";
import { NewDialog } from "./new-dialog.tsx";
import { Choices, openDialog } from "./parts.tsx";
import { Stage } from "./stage.tsx";
import { StepList } from "./step-list.tsx";

const CheckPanel = lazy(async () => (await import("../check/panel.tsx")).CheckPanel);
const ShareDialog = lazy(async () => (await import("../export/share-dialog.tsx")).ShareDialog);
const DIALOGS = { new: NewDialog, share: ShareDialog, keys: KeysDialog };

export function App(): JSX.Element {
  const t = words.value;
  const Dialog = openDialog.value && DIALOGS[openDialog.value];
  const modes = MODES.filter((name) => offers(solved.value.puzzle, name)).map((name) => ({
    label: t.modes[name],
    chosen: name === mode.value,
    choose: () => chooseMode(name),
    testId: `${name}-tab`,
  }));
  return (
    <div class="app" {...acceptDrops(open)}>
      <Header />
      <main data-mode={mode.value}>
        <LinkBanner />
        <div class="side">
          <InputBox />
          <Answer />
          <Rules />
        </div>
        <div class="centre">
          <Choices label={t.modes.title} kind="tabs" choices={modes} />
          {mode.value === "check" ? <CheckPanel /> : <Stage bar={<ModeBar />} />}
        </div>
        {mode.value !== "check" && <StepList />}
        {Dialog && <Dialog />}
        <Notice />
      </main>
    </div>
  );
}

/** For blog posts: the board, its caption and the controls. */
export function Embed(): JSX.Element {
  const fault = linkFault.value;
  return (
    <main class="embed">
      <h1 class="unseen">Guseul</h1>
      {fault ? (
        <p class="banner bad" role="alert">
          {words.value.sharing[fault]}
        </p>
      ) : (
        <Stage />
      )}
      <a href={location.href.replace("&embed", "")} target="_blank" rel="noopener">
        {words.value.sharing.openFull}
      </a>
      <Notice />
    </main>
  );
}

function Notice(): JSX.Element {
  return (
    <p class="notice" role="status">
      {notice.value}
    </p>
  );
}

function LinkBanner(): JSX.Element | null {
  const t = words.value.sharing;
  if (linkFault.value) {
    return (
      <div class="banner bad wide" role="alert">
        <p>{t[linkFault.value]}</p>
        <IconButton icon="close" label={words.value.close} onClick={forgetLink} />
      </div>
    );
  }
  if (!isVisiting.value) return null;
  return (
    <div class="banner wide">
      <p>{t.visiting}</p>
      <button type="button" onClick={() => leaveLink(false)}>
        {t.leave}
      </button>
      <button type="button" onClick={() => leaveLink(true)}>
        {t.keep}
      </button>
    </div>
  );
}
