import { buildSite } from "./lib/build.js";

buildSite();
// Only now, since the build is what installs the server's packages.
await import("./guseul-page.js");
