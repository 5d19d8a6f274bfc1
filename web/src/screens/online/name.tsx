// A player's name. Every name has a mark before it, where no text can reach, so a guest cannot pass for a member.
import "./name.css";
import type { JSX } from "preact";
import { t } from "../../core/messages";
import type { Person } from "../../state/online/site-protocol";
import { linkTo } from "../../state/router";
import { Icon } from "../../views/icon";
import { ICONS } from "../parts/icons";

export const profileAddress = (name: string): string => linkTo("member", encodeURIComponent(name));

export function Mark({ account }: Pick<Person, "account">): JSX.Element {
  const label = account === "bot" ? t("Bot") : account ? t("Member") : t("Guest");
  return (
    <span class="mark" data-account={account} role="img" aria-label={label} title={label}>
      {account === "bot" ? label : <Icon path={account ? ICONS.tick : ICONS.person} />}
    </span>
  );
}

export const ratingWords = ({ rating, provisional }: Person): string =>
  rating ? `${rating}${provisional ? "?" : ""}` : "";

/** With `links`, a member's name leads to their profile. */
export function Name({ person, links }: { person: Person; links?: boolean }): JSX.Element {
  const { name, account, rating } = person;
  const words = <bdi>{name ?? t("Anonymous")}</bdi>;
  return (
    <span class="name">
      <Mark account={account} />
      {links && account && name ? <a href={profileAddress(name)}>{words}</a> : words}
      {rating && <span class="soft name-rating"> {ratingWords(person)}</span>}
    </span>
  );
}
