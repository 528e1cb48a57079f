// `notices.js TARGET` prints the notices that go with the command line, as built for that target.
import { describeBuild } from "./lib/cargo.js";
import { fail } from "./lib/commands.js";
import { format, keptNotice, noticesOf } from "./lib/notices.js";

const target = process.argv[2] ?? fail("Usage: node www/scripts/notices.js TARGET");
const notices = describeBuild(target).crates.flatMap(noticesOf);
notices.push({ ...keptNotice("rust.txt"), title: "Rust's standard library (MIT OR Apache-2.0)" });
if (target.endsWith("musl")) notices.push({ ...keptNotice("musl.txt"), title: "musl (MIT)" });
process.stdout.write(format("guseul", notices));
