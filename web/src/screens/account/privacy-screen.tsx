// What the server stores about a player. docs/host/members.md says the same for the host.
import "./account.css";
import type { JSX } from "preact";
import { t } from "../../core/messages";
import { Bar } from "../parts/bar";

const PARTS = [
  [
    t("About everyone who plays online"),
    t(
      "Your online games, with their moves and times, and the name that you gave. They are kept for ever. Anyone with a game's link can watch it, but one by invitation is listed only if its creator says so.",
    ),
    t("Your entries and results in events, your request for a game, and whom you have blocked."),
    t("What you say in chat, for 30 days. A report, with the line that it is about, is kept for a year."),
    t("If you turn on alerts, the address at which your browser's push service reaches it."),
    t(
      "A scrambled form of your IP address, to enforce limits: while a game that you made is unfinished, and otherwise for up to two hours. The host's log may hold the address itself.",
    ),
    t("A guest is known by a random secret that this browser keeps."),
  ],
  [
    t("About a member"),
    t(
      "Your name, when you joined, your ratings and your bots. Everyone can see these, and that you are here.",
    ),
    t("Scrambled forms of your password, your recovery code and each sign-in. None can be read back."),
    t("One cookie keeps you signed in, for up to a year. There is no e-mail address, and no tracking."),
    t(
      "Under Account you can export all of it, or delete it. Your opponents then keep the games, without your name.",
    ),
  ],
  [
    t("Only in this browser"),
    t("Games against the computer, puzzles, lessons, analyses and settings never reach the server."),
  ],
] as const;

export function PrivacyScreen(): JSX.Element {
  return (
    <main class="sheet">
      <Bar title={t("What the server stores")} />
      {PARTS.map(([title, ...facts]) => (
        <section key={title} class="privacy">
          <h2>{title}</h2>
          <ul>
            {facts.map((fact) => (
              <li key={fact}>{fact}</li>
            ))}
          </ul>
        </section>
      ))}
    </main>
  );
}
