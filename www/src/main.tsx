import { render } from "preact";
import { keepOffline } from "./offline.ts";
import { followLinks, isEmbedded } from "./state/visit.ts";
import "./styles/index.css";
import { App, Embed } from "./app.tsx";
import { listenForKeys } from "./ui/keys.ts";

await followLinks();
const root = document.getElementById("app");
if (root) {
  root.replaceChildren();
  render(isEmbedded ? <Embed /> : <App />, root);
}
listenForKeys();
// The first answer is on the screen before anything else is fetched.
if (!isEmbedded) requestAnimationFrame(() => setTimeout(keepOffline, 300));
