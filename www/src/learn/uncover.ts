/** One who steps through a chapter wants its picture, its sentence and its code in sight. */
export function uncover(demonstration: HTMLElement | null): void {
  const spread = demonstration?.parentElement;
  const article = spread?.querySelector("article");
  if (!demonstration || !spread || !article) return;
  const pictures = spread.querySelector(".pictures");
  const last = spread.querySelector(spread.matches(".chapter") ? ".listing" : ".narration");
  const controls = spread.querySelector(".player");
  if (!pictures || !last || !controls) return;
  // In one column, the article has no box of its own, and the controls float over the page.
  if (article.clientHeight > 0) {
    demonstration.scrollIntoView({ block: "nearest" });
    article.scrollBy(0, Math.max(0, boxOf(last).bottom - boxOf(article).bottom));
  } else if (boxOf(last).bottom > boxOf(controls).top && boxOf(pictures).top > 0) {
    pictures.scrollIntoView();
  }
}

function boxOf(element: Element): DOMRect {
  return element.getBoundingClientRect();
}
