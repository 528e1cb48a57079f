/** The style sheet's unit, in pixels. It grows on a large screen. */
export function rem(): number {
  return Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
}
