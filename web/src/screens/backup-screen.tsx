import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../core/messages";
import { messageOf } from "../state/notices";
import { download, fileName } from "../state/share/export";
import { backupText, type Restored, restoreBackup } from "../state/storage/backup";
import { Icon } from "../views/icon";
import { Bar } from "./parts/bar";
import { ICONS } from "./parts/icons";
import { LinkList } from "./parts/link-list";

function restoredWords({ games, analyses, others }: Restored): string {
  if (games + analyses + others === 0) return t("Everything in this backup was here already.");
  return t(
    "Restored. Your progress is merged, with {games, plural, one {# game} other {# games}} and {analyses, plural, one {# analysis} other {# analyses}} added or brought up to date.",
    { games, analyses },
  );
}

function BackupScreen(): JSX.Element {
  const [outcome, setOutcome] = useState<{ readonly words: string; readonly failed: boolean }>();
  const restore = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const [file] = currentTarget.files ?? [];
    // Or the same file could not be chosen again.
    currentTarget.value = "";
    if (!file) return;
    setOutcome(undefined);
    restoreBackup(file).then(
      (restored) => setOutcome({ words: restoredWords(restored), failed: false }),
      (error) => setOutcome({ words: `${messageOf(error)} ${t("Nothing was changed.")}`, failed: true }),
    );
  };
  const save = (): void => download(fileName("backup", "json"), "application/json", backupText());
  return (
    <main class="sheet">
      <Bar title={t("Backup")} />
      <LinkList title={t("Keep a copy")}>
        <p>
          {t(
            "Your games, ratings, puzzles, lessons and settings are kept only in this browser. One file holds them all. Keep it to yourself: it also lets you move in your online games.",
          )}
        </p>
        <button type="button" class="button primary" onClick={save}>
          <Icon path={ICONS.download} />
          {t("Download a backup")}
        </button>
      </LinkList>
      <LinkList title={t("Restore")}>
        <p>
          {t(
            "A backup is added to what is here, and nothing is overwritten. Use it to move to another device, too.",
          )}
        </p>
        <label class="button">
          <Icon path={ICONS.upload} />
          {t("Choose a backup")}
          <input type="file" class="unseen" onChange={restore} />
        </label>
        {outcome && (
          <p class="outcome" role={outcome.failed ? "alert" : "status"}>
            {outcome.words}
          </p>
        )}
      </LinkList>
    </main>
  );
}

export const screenAt = (): JSX.Element => <BackupScreen />;
