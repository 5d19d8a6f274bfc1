import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { serverDate } from "../../state/online/connection";
import { followTopic, type Subject } from "../../state/online/feed";
import { keepMine, mine } from "../../state/online/mine";
import { failureWords } from "../../state/online/refusals";
import type { Mine, Topics } from "../../state/online/site-protocol";

interface Followed<Message> {
  /** Undefined until the server has answered. */
  readonly message?: Message;
  /** Why there will be none, as a sentence. */
  readonly problem?: string;
}

/** A new `attempt` has it read afresh. */
export function useTopic<Topic extends keyof Topics>(
  topic: Topic,
  subject: Subject = {},
  attempt = 0,
): Followed<Topics[Topic]> {
  const [followed, setFollowed] = useState<Followed<Topics[Topic]>>({});
  // A plain effect waits for a frame, and is never cleaned up if the screen is left before that.
  useLayoutEffect(
    () =>
      followTopic(
        topic,
        subject,
        (message) => setFollowed({ message }),
        (error) => setFollowed({ problem: failureWords(error) }),
      ),
    [topic, subject.id, subject.secret, attempt],
  );
  return followed;
}

export function useMine(): Mine | null {
  useLayoutEffect(keepMine, []);
  return mine.value;
}

/** The server's date, which is renewed every second. */
export function useServerDate(): number {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), 1000);
    return () => clearInterval(timer);
  }, []);
  return serverDate();
}
