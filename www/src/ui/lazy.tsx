import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { useEffect } from "preact/hooks";
import { DownloadError } from "../base/errors.ts";
import { Trouble } from "./trouble.tsx";

/** A component whose code is fetched when it is first shown, and again after a failure. */
export function lazy(load: () => Promise<FunctionComponent>): FunctionComponent {
  const state = signal<{ Loaded?: FunctionComponent; error?: unknown }>({});
  const fetchCode = async (): Promise<void> => {
    if (state.value.Loaded) return;
    state.value = {};
    try {
      state.value = { Loaded: await load() };
    } catch (error) {
      // That is how `import` reports a failed fetch.
      state.value = {
        error: error instanceof TypeError ? new DownloadError(error.message) : error,
      };
    }
  };
  return () => {
    useEffect(() => void fetchCode(), []);
    const { Loaded, error } = state.value;
    if (error) return <Trouble error={error} retry={fetchCode} />;
    return Loaded ? <Loaded /> : null;
  };
}
