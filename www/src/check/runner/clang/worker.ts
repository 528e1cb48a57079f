import type { Compiler } from "../protocol.ts";
import { serveThroughFetch } from "../worker/runtime-files.ts";
import { serve } from "../worker/serve.ts";
import { compile, compileRecorded } from "./compile.ts";
import { startToolchain } from "./toolchain.ts";

serve<Compiler>({
  async start(files) {
    await serveThroughFetch(files);
    await startToolchain();
  },

  compile,
  compileRecorded,
});
