import type { News, Reply, Request } from "../protocol.ts";

type Methods<Api> = {
  [Name in keyof Api]: Api[Name] extends (argument: infer A) => infer R
    ? (argument: A) => R | Promise<R>
    : never;
};

let port: MessagePort | undefined;

const send = (reply: Reply): void => port?.postMessage(reply);

export const sendNews = (news: News): void => send({ news });

/** Answers the calls that a `Sandbox<Api>` makes from the page. */
export function serve<Api>(methods: Methods<Api>): void {
  const answer = async ({ data }: MessageEvent<Request>): Promise<void> => {
    try {
      send({ result: await methods[data.method as keyof Api](data.argument) });
    } catch (error) {
      send({ failure: String(error) });
    }
  };
  const connect = ({ ports }: MessageEvent): void => {
    port = ports[0];
    if (port) port.onmessage = answer;
  };
  addEventListener("message", connect, { once: true });
}
