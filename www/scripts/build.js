import { buildModule, buildSite } from "./lib/build.js";
import { fail } from "./lib/commands.js";

const [part] = process.argv.slice(2);
if (part === undefined) buildSite();
else if (part === "module") buildModule();
else fail("Usage: npm run build [-- module]");
