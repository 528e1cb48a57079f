/** The style sheet's unit, in pixels. It grows on a large screen. */
export function rem(): number {
  return Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
}

/** A tree's nodes have a size in pixels, so its picture is enlarged as the page's text is. */
export function enlargementOf(canvas: HTMLCanvasElement): number {
  return canvas.closest(".tree") ? rem() / 16 : 1;
}
