import { render } from "preact";
import { keepOffline } from "./offline.ts";
import { listenForPastes } from "./pastes.ts";
import { followHistory } from "./state/history.ts";
import { isEmbedded } from "./state/link.ts";
import { arrive } from "./state/visit.ts";
import "./styles/index.css";
import { App, Embed } from "./app.tsx";
import { listenForKeys } from "./ui/keys.ts";

await arrive();
const root = document.getElementById("app");
if (root) {
  root.replaceChildren();
  render(isEmbedded ? <Embed /> : <App />, root);
}
listenForKeys();
if (!isEmbedded) {
  listenForPastes();
  followHistory();
  // The first answer is on the screen before anything else is fetched.
  requestAnimationFrame(() => setTimeout(keepOffline, 300));
}
