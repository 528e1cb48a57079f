import { buildModulesQuickly, bundle } from "./lib/build.js";

buildModulesQuickly();
bundle();
// Only now, since the build is what installs the server's packages.
await import("./guseul-page.js");
