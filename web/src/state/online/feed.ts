// Following one of the server's topics, through every loss of the connection.
import { listen, request, send } from "./connection";
import { type Message, ServerError } from "./protocol";
import type { Topics } from "./site-protocol";

const RETRY_MS = 3000;

export interface Subject {
  readonly id?: string;
  readonly secret?: string;
}

function isOfTopic<Topic extends keyof Topics>(
  message: Message,
  topic: Topic,
  id?: string,
): message is Message & Topics[Topic] {
  const subject =
    message.type === "event" ? message.event : message.type === "chat" ? message.room : undefined;
  return message.type === topic && subject === id;
}

/** Each message is whole. `onRefused` is for what will not pass. Returns the function that ends it. */
export function followTopic<Topic extends keyof Topics>(
  topic: Topic,
  subject: Subject,
  onMessage: (message: Topics[Topic]) => void,
  onRefused?: (error: ServerError) => void,
): () => void {
  let retry: ReturnType<typeof setTimeout> | undefined;
  let isEnded = false;
  const ask = (): void => {
    clearTimeout(retry);
    request("follow", { topic, ...subject }).catch((error: unknown) => {
      // A later request has taken the place of one that is stale.
      if (isEnded || !(error instanceof ServerError) || error.code === "stale") return;
      if (error.isOfStorage || error.code === "limit") retry = setTimeout(ask, RETRY_MS);
      else onRefused?.(error);
    });
  };
  const stop = listen({
    opened: ask,
    received: (message) => isOfTopic(message, topic, subject.id) && onMessage(message),
  });
  return (): void => {
    isEnded = true;
    clearTimeout(retry);
    send({ type: "unfollow", topic, id: subject.id });
    stop();
  };
}
