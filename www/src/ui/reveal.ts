/** On a narrow screen, the board may have been scrolled out of sight. */
export function revealStage(): void {
  document.querySelector(".stage")?.scrollIntoView({ block: "nearest" });
}
