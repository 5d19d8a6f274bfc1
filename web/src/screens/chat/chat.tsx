// Chat in a game or an event.
import "./chat.css";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../core/messages";
import { requestOnce } from "../../state/online/connection";
import { ownName } from "../../state/online/seating";
import type { Chat, ChatLine } from "../../state/online/site-protocol";
import { changeSettings, settings } from "../../state/settings";
import { Action } from "../board/action";
import { ServerWait } from "../online/connection-badge";
import { Name } from "../online/name";
import { RequestButton, RequestState, useRequest } from "../online/request";
import { useTopic } from "../online/use-topic";
import { Dialog } from "../parts/dialog";
import { Tick } from "../parts/fields";
import { IconButton } from "../parts/icon-button";
import { ICONS } from "../parts/icons";
import { ComplaintDialog } from "./complaint-dialog";

const LONGEST_LINE = 200;

const PHRASES = new Map([
  ["hello", t("Hello")],
  ["good-luck", t("Good luck")],
  ["have-fun", t("Have fun")],
  ["well-played", t("Well played")],
  ["good-game", t("Good game")],
  ["thanks", t("Thank you")],
  ["must-go", t("I must go")],
]);

interface Room {
  readonly room: string;
  readonly secret?: string;
}

const wordsOf = ({ text, phrase = "" }: ChatLine): string => text ?? PHRASES.get(phrase) ?? phrase;

function Lines({ chat, marksOnlookers }: { chat: Chat; marksOnlookers: boolean }): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  const [accused, setAccused] = useState<ChatLine | null>(null);
  useLayoutEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [chat.lines.at(-1)?.line]);
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which a keyboard must be able to do. */}
      <div ref={list} class="chat-lines" role="log" aria-label={t("Messages")} tabIndex={0}>
        {chat.lines.length === 0 && <p class="soft">{t("There are no messages to show.")}</p>}
        {chat.lines.map((line) => (
          <div key={line.line} class="chat-line" data-own={line.own}>
            <p>
              <small class="soft">
                <Name person={line} />
                {marksOnlookers && line.onlooker && ` · ${t("watching")}`}
              </small>
              <bdi>{wordsOf(line)}</bdi>
            </p>
            {!line.own && (
              <IconButton icon={ICONS.resign} label={t("Block or report")} onClick={() => setAccused(line)} />
            )}
          </div>
        ))}
      </div>
      {accused && (
        <ComplaintDialog
          person={accused}
          target={{ room: chat.room, line: accused.line }}
          quotation={wordsOf(accused)}
          onClose={() => setAccused(null)}
        />
      )}
    </>
  );
}

function Composer({ room, secret }: Room): JSX.Element {
  const [text, setText] = useState("");
  const request = useRequest();
  const say = (said: object, until: AbortSignal): Promise<unknown> =>
    requestOnce("say", { room, secret, name: ownName(), ...said }, until);
  const send = (event: Event): void => {
    event.preventDefault();
    if (!text.trim() || request.busy) return;
    // What has been typed since stays.
    request.start((until) =>
      say({ text }, until).then(() =>
        setText((now) => (now.startsWith(text) ? now.slice(text.length) : now)),
      ),
    );
  };
  return (
    <>
      <div class="chat-phrases">
        {[...PHRASES].map(([phrase, words]) => (
          <RequestButton key={phrase} request={request} work={(until) => say({ phrase }, until)}>
            {words}
          </RequestButton>
        ))}
      </div>
      <form class="chat-entry name-field" onSubmit={send}>
        <input
          aria-label={t("Message")}
          placeholder={t("Message")}
          value={text}
          maxLength={LONGEST_LINE}
          enterkeyhint="send"
          autocomplete="off"
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
        <button type="submit" class="button primary">
          {t("Send")}
        </button>
      </form>
      {!request.busy && <RequestState request={request} />}
    </>
  );
}

function Conversation({
  chat,
  problem,
  isPlayer = false,
  ...room
}: Room & { chat?: Chat; problem?: string; isPlayer?: boolean }): JSX.Element {
  const { showsChat } = settings.value;
  if (problem) return <p>{problem}</p>;
  if (!chat) return <ServerWait />;
  if (chat.closed) return <p class="soft">{t("An event's chat is closed to you while you play.")}</p>;
  return (
    <div class="chat">
      {showsChat && <Lines chat={chat} marksOnlookers={isPlayer} />}
      {showsChat && <Composer {...room} />}
      <Tick checked={!showsChat} onChange={(isMuted) => changeSettings({ showsChat: !isMuted })}>
        {t("Mute all chat")}
      </Tick>
    </div>
  );
}

/** A new `attempt` has it read afresh. */
export function EventChat({ room, attempt }: { room: string; attempt: number }): JSX.Element {
  const { message, problem } = useTopic("chat", { id: room }, attempt);
  return <Conversation room={room} chat={message} problem={problem} />;
}

/** The button under a board, which counts what has not been read. */
export function ChatAction({ room, secret, isPlayer }: Room & { isPlayer: boolean }): JSX.Element {
  const { message, problem } = useTopic("chat", { id: room, secret });
  const [isOpen, setOpen] = useState(false);
  const read = useRef(new Set<number>()).current;
  if (isOpen) for (const { line } of message?.lines ?? []) read.add(line);
  const unread = settings.value.showsChat
    ? (message?.lines.filter(({ line, own }) => !own && !read.has(line)).length ?? 0)
    : 0;
  return (
    <>
      <Action
        icon={ICONS.chat}
        label={unread ? t("Chat ({unread})", { unread }) : t("Chat")}
        pressed={unread > 0 || undefined}
        onClick={() => setOpen(true)}
      />
      {isOpen && (
        <Dialog title={isPlayer ? t("Chat") : t("Onlookers' chat")} onClose={() => setOpen(false)}>
          {!isPlayer && <p class="soft small">{t("The players can read this once the game is over.")}</p>}
          <Conversation room={room} secret={secret} chat={message} problem={problem} isPlayer={isPlayer} />
        </Dialog>
      )}
    </>
  );
}
