import { t } from "../../core/messages";
import { NAME, saveAlertTexts } from "../../service-worker/alert-texts";
import { personWords } from "./text";

const naming = (say: (args: { name: string }) => string, nobody: string): Record<string, string> => ({
  member: say({ name: NAME }),
  guest: say({ name: personWords({ name: NAME }) }),
  bot: say({ name: personWords({ name: NAME, account: "bot" }) }),
  nobody,
});

/** Leaves the service worker the push messages in the language that is now in use. */
export const leaveAlertWords = (): Promise<void> =>
  saveAlertTexts(new URL(".", location.href).href, {
    version: 1,
    sentences: {
      "your-move": naming(
        (args) => t("It is your move against {name}.", args),
        t("It is your move against a guest."),
      ),
      challenge: naming(
        (args) => t("{name} challenges you to a game.", args),
        t("A guest challenges you to a game."),
      ),
      "game-begun": naming(
        (args) => t("Your game against {name} has begun.", args),
        t("Your game against a guest has begun."),
      ),
      "round-begun": naming(
        (args) => t("The round has begun. You play {name}.", args),
        t("The round has begun. You play a guest."),
      ),
      // An event has no account, like a guest.
      // Translators: {name} is an event's.
      "event-begun": { guest: t("{name} has begun.", { name: NAME }) },
    },
  }).catch(() => undefined);
