import type { FunctionComponent, JSX } from "preact";
import { isOneColumn } from "./base/settings.ts";
import { ProgramOffer } from "./check/offer.tsx";
import { chooseMode } from "./state/actions.ts";
import { linkIn } from "./state/link.ts";
import { MODES, type Mode } from "./state/scenario.ts";
import { isStale, mode, offers, solved } from "./state/solved.ts";
import { isInputOpen } from "./state/view.ts";
import { linkFault } from "./state/visit.ts";
import { Answer } from "./ui/answer.tsx";
import { ModeBar } from "./ui/bars/index.tsx";
import { Choices } from "./ui/choices.tsx";
import { Dialog, openDialog } from "./ui/dialog.tsx";
import { acceptDrops } from "./ui/files.ts";
import { Goal } from "./ui/goal.tsx";
import { Header } from "./ui/header.tsx";
import { IconButton } from "./ui/icons.tsx";
import { InputBox, openText } from "./ui/input-box.tsx";
import { KeysDialog } from "./ui/keys-dialog.tsx";
import { lazy } from "./ui/lazy.tsx";
import { LinkBanner } from "./ui/link-banner.tsx";
import { NewDialog } from "./ui/new-dialog.tsx";
import { Notice } from "./ui/notice.tsx";
import { PasteButton } from "./ui/paste-button.tsx";
import { Rules } from "./ui/rules.tsx";
import { Stage } from "./ui/stage.tsx";
import { StepList } from "./ui/step-list.tsx";
import { Boundary, TrapBanner } from "./ui/trouble.tsx";
import { words } from "./words/index.ts";

const CheckPanel = lazy(async () => (await import("./check/panel.tsx")).CheckPanel);
const LearnPanel = lazy(async () => (await import("./learn/panel.tsx")).LearnPanel);
const Share = lazy(async () => (await import("./export/share.tsx")).Share);
/** The modes that have a panel of their own, in place of the board and its steps. */
const PANELS: Partial<Record<Mode, FunctionComponent>> = { learn: LearnPanel, check: CheckPanel };
const DIALOGS = { new: NewDialog, share: ShareDialog, keys: KeysDialog };

export function App(): JSX.Element {
  const t = words.value;
  const OpenDialog = openDialog.value && DIALOGS[openDialog.value];
  const Panel = PANELS[mode.value];
  // A text that cannot be read needs its box, and its error, in sight.
  const canFold = Panel !== undefined && !isOneColumn.value && !isStale.value;
  const isFolded = canFold && !isInputOpen.value;
  const modes = MODES.filter((name) => offers(solved.value.puzzle, name)).map((name) => ({
    label: t.modes[name],
    chosen: name === mode.value,
    choose: () => chooseMode(name),
    testId: `${name}-tab`,
  }));
  return (
    <div class="app" {...acceptDrops(openText)}>
      <Header />
      <main data-mode={mode.value} class={isFolded ? "folded" : undefined}>
        <div class="banners">
          <LinkBanner />
          <TrapBanner />
        </div>
        <div class="side">
          <Goal />
          {isOneColumn.value && mode.value !== "check" && <PasteButton />}
          {canFold && <FoldButton isFolded={isFolded} />}
          <InputBox />
          <ProgramOffer />
          <Boundary>
            <Answer />
          </Boundary>
          <Rules />
        </div>
        <div class="centre">
          <Choices label={t.modes.title} kind="tabs" choices={modes} />
          <Boundary>{Panel ? <Panel /> : <Stage bar={<ModeBar />} />}</Boundary>
        </div>
        {!Panel && (
          <Boundary>
            <StepList />
          </Boundary>
        )}
        {OpenDialog ? <OpenDialog /> : <Notice />}
      </main>
    </div>
  );
}

function FoldButton({ isFolded }: { isFolded: boolean }): JSX.Element {
  const way = isFolded ? "unfold" : "fold";
  const toggle = (): void => {
    isInputOpen.value = isFolded;
  };
  return <IconButton icon={way} label={words.value.input[way]} testId="fold" onClick={toggle} />;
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
        <Boundary>
          <Stage />
        </Boundary>
      )}
      <a href={linkIn(location.href) ?? "./"} target="_blank" rel="noopener">
        {words.value.sharing.openFull}
      </a>
      <Notice />
    </main>
  );
}

function ShareDialog(): JSX.Element {
  return (
    <Dialog title={words.value.share}>
      <Boundary>
        <Share />
      </Boundary>
    </Dialog>
  );
}
