// Measurements that run inside the page.

/**
 * Milliseconds from changing a field, or clicking a button, until the next picture has been drawn.
 * @param {{ selector: string, value?: string }} action
 */
export async function timeToPicture({ selector, value }) {
  const element = /** @type {HTMLInputElement} */ (document.querySelector(selector));
  await new Promise(requestAnimationFrame);
  await new Promise((resolve) => setTimeout(resolve));
  const start = performance.now();
  if (value === undefined) element.click();
  else {
    element.value = value;
    element.dispatchEvent(new InputEvent("input", { bubbles: true }));
  }
  await new Promise(requestAnimationFrame);
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - start;
}

/**
 * The gaps between frames, in milliseconds, while the run plays or the scrubber is dragged.
 * @param {{ frames: number, scrubs: boolean }} plan
 */
export async function frameGaps({ frames, scrubs }) {
  const scrubber = /** @type {HTMLInputElement} */ (
    document.querySelector("[data-testid=scrubber]")
  );
  const gaps = [];
  if (scrubs) scrubber.dispatchEvent(new PointerEvent("pointerdown"));
  let then = await new Promise(requestAnimationFrame);
  for (let frame = 0; frame < frames; frame++) {
    if (scrubs) {
      scrubber.valueAsNumber = (frame * 2.7) % Number(scrubber.max);
      scrubber.dispatchEvent(new InputEvent("input", { bubbles: true }));
    }
    const now = await new Promise(requestAnimationFrame);
    gaps.push(now - then);
    then = now;
  }
  scrubber.dispatchEvent(new PointerEvent("pointerup"));
  return gaps;
}

/** Runs before the page's own code: counts paints, and keeps hold of the module's memory. */
export function spy() {
  const { setTransform } = CanvasRenderingContext2D.prototype;
  let paints = 0;
  /** @type {WebAssembly.Memory | undefined} */
  let memory;
  Object.assign(CanvasRenderingContext2D.prototype, {
    /** @param {[DOMMatrix]} matrix */
    setTransform(...matrix) {
      paints++;
      setTransform.apply(this, matrix);
    },
  });
  const { instantiate } = WebAssembly;
  Object.assign(WebAssembly, {
    /** @param {[BufferSource, WebAssembly.Imports]} args */
    async instantiate(...args) {
      const result = await instantiate(...args);
      memory = /** @type {WebAssembly.Memory} */ (result.instance.exports.memory);
      return result;
    },
  });
  Reflect.set(window, "spied", () => ({ paints, wasmBytes: memory?.buffer.byteLength }));
}

/** @returns {{ paints: number, wasmBytes: number }} */
export function spied() {
  return Reflect.get(window, "spied")();
}
