import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { useEffect } from "preact/hooks";
import { words } from "../words/index.ts";

/** A component whose code is fetched when it is first shown. */
export function lazy(load: () => Promise<FunctionComponent>): FunctionComponent {
  const loaded = signal<FunctionComponent | "failed" | undefined>(undefined);
  return () => {
    useEffect(() => {
      load()
        .catch(() => "failed" as const)
        .then((result) => {
          loaded.value = result;
        });
    }, []);
    const Loaded = loaded.value;
    if (Loaded === "failed")
      return (
        <p class="banner bad" role="alert">
          {words.value.loadFailed}
        </p>
      );
    return Loaded ? <Loaded /> : null;
  };
}
