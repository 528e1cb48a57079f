import { expose } from "comlink";
import type { News, Service } from "../protocol.ts";

let port: MessagePort | undefined;

/**
 * Goes by the port of the calls, so that it comes before the result. It is no call itself: the
 * program is still running, and may have replaced the built-ins that comlink uses.
 */
export const sendNews = (news: News): void => port?.postMessage({ news });

/** Answers the calls that a `Sandbox<Api>` makes from the page. */
export function serve<Api extends Service>(methods: Api): void {
  const connect = ({ ports }: MessageEvent): void => {
    port = ports[0];
    expose(methods, port);
  };
  addEventListener("message", connect, { once: true });
}
