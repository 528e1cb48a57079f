/** On a small screen, the board may be out of sight. It may also be about to be rendered. */
export function revealStage(): void {
  requestAnimationFrame(() =>
    document.querySelector(".stage")?.scrollIntoView({ block: "nearest" }),
  );
}
