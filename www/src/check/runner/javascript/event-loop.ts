type Callback = (...args: unknown[]) => void;
type Timer = { due: number; task(): void };

const MICROTASKS_DONE = Symbol("microtasks done");

/** Node's event loop, which unlike a browser's can run dry. Timers keep their order but never wait. */
export class EventLoop {
  readonly #timers = new Set<Timer>();
  #now = 0;

  readonly globals = {
    setTimeout: (callback: Callback, delay = 1, ...args: unknown[]): Timer =>
      this.schedule(() => callback(...args), Math.max(delay, 1)),
    setImmediate: (callback: Callback, ...args: unknown[]): Timer =>
      this.schedule(() => callback(...args)),
    setInterval: (callback: Callback, delay = 1, ...args: unknown[]): Timer => {
      const timer = this.schedule(() => {
        timer.due += Math.max(delay, 1);
        this.#timers.add(timer);
        callback(...args);
      }, delay);
      return timer;
    },
    clearTimeout: (timer: Timer): boolean => this.#timers.delete(timer),
    clearImmediate: (timer: Timer): boolean => this.#timers.delete(timer),
    clearInterval: (timer: Timer): boolean => this.#timers.delete(timer),
  };

  schedule(task: () => void, delay = 0): Timer {
    const timer = { due: this.#now + delay, task };
    this.#timers.add(timer);
    return timer;
  }

  /** Runs until nothing is left to do, or `isOver`. Uncaught errors and rejections go to `onError`. */
  async run(isOver: () => boolean, onError: (error: unknown) => void): Promise<void> {
    let resume = (): void => {};
    // Rejections are reported in order, once the microtasks are done: ours follows the program's.
    const settle = (): Promise<void> =>
      new Promise((resolve) => {
        resume = resolve;
        Promise.reject(MICROTASKS_DONE);
      });
    const onUncaught = (event: ErrorEvent | PromiseRejectionEvent): void => {
      event.preventDefault();
      const error = "reason" in event ? event.reason : event.error;
      if (error === MICROTASKS_DONE) resume();
      else onError(error);
    };
    addEventListener("error", onUncaught);
    addEventListener("unhandledrejection", onUncaught);

    for (let timer = this.#takeNext(); timer && !isOver(); timer = this.#takeNext()) {
      try {
        timer.task();
      } catch (error) {
        onError(error);
      }
      await settle();
    }
    // The last microtasks may have made rejections of their own.
    await settle();
    removeEventListener("error", onUncaught);
    removeEventListener("unhandledrejection", onUncaught);
  }

  #takeNext(): Timer | undefined {
    let next: Timer | undefined;
    for (const timer of this.#timers) if (!next || timer.due < next.due) next = timer;
    if (next) {
      this.#timers.delete(next);
      this.#now = next.due;
    }
    return next;
  }
}
