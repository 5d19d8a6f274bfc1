// The standings with their crosstable, and a round's pairings.
import "../parts/table.css";
import type { JSX } from "preact";
import { t } from "../../core/messages";
import { entrantsOf, type Meeting, meetingsOf } from "../../state/events/crosstable";
import { pairingWords, pointsWords, STATE_NOTES } from "../../state/events/text";
import type { EventState, Pairing, Standing } from "../../state/online/site-protocol";
import { personWords } from "../../state/online/text";
import { linkTo } from "../../state/router";
import { Name } from "../online/name";

function MeetingCell({ meeting, row }: { meeting?: Meeting; row?: number }): JSX.Element {
  if (!meeting) return <td />;
  const { pairing, colour, opponent, points } = meeting;
  const score = points === undefined ? (pairing.state === "playing" ? "…" : "") : pointsWords(points);
  const label = opponent
    ? t("{colour, select, white {White} other {Black}} against {name}: {result}", {
        colour,
        name: personWords(opponent),
        result: pairingWords(pairing),
      })
    : t("A bye");
  const content = [
    <b key="score" data-unplayed={pairing.state !== "played"}>
      {score}
    </b>,
    row && (
      <small key="opponent" data-colour={colour}>
        {row}
      </small>
    ),
    <span key="label" class="unseen">
      {label}
    </span>,
  ];
  return (
    <td class="meeting" title={label}>
      {pairing.game ? <a href={linkTo("online", pairing.game)}>{content}</a> : <span>{content}</span>}
    </td>
  );
}

/** A Swiss has a column for each round, and the others one for each opponent. `rows` may be only some of them. */
export function Standings({
  event,
  own,
  rows = event.standings,
}: {
  event: EventState;
  own?: number;
  rows?: readonly Standing[];
}): JSX.Element {
  const isSwiss = event.format === "swiss";
  const meetings = meetingsOf(event);
  const rowOf = new Map(event.standings.map(({ number }, index) => [number, index + 1]));
  const hasBegun = event.pairings.length > 0;
  const columns = Array.from(
    { length: !hasBegun ? 0 : isSwiss ? event.round : event.standings.length },
    (_, index) => index + 1,
  );
  const columnOf = ({ pairing, opponent }: Meeting): number | undefined =>
    isSwiss ? pairing.round : opponent && rowOf.get(opponent.number);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which a keyboard must be able to do.
    <section class="crosstable" aria-label={t("Crosstable")} tabIndex={0}>
      <table class="table">
        <thead>
          <tr>
            <th scope="col">#</th>
            <th scope="col" class="table-name">
              {t("Player")}
            </th>
            {hasBegun && <th scope="col">{t("Points")}</th>}
            {columns.map((column) => (
              <th key={column} scope="col">
                {isSwiss ? t("R{round}", { round: column }) : column}
              </th>
            ))}
            {hasBegun && isSwiss && <th scope="col">{t("Buchholz")}</th>}
            {hasBegun && (
              <th scope="col">
                <abbr title={t("Sonneborn-Berger")}>{t("SB")}</abbr>
              </th>
            )}
            {hasBegun && <th scope="col">{t("Wins")}</th>}
          </tr>
        </thead>
        <tbody>
          {rows.map((standing) => (
            <tr key={standing.number} data-own={standing.number === own}>
              <td>
                {rowOf.get(standing.number)}
                {hasBegun &&
                  event.standings.some((other) => other !== standing && other.rank === standing.rank) && (
                    <small class="shared-rank soft" title={t("Shares place {rank}", { rank: standing.rank })}>
                      {standing.rank}=
                    </small>
                  )}
              </td>
              <th scope="row" class="table-name">
                <Name person={standing} links /> <small class="soft">{STATE_NOTES[standing.state]}</small>
              </th>
              {hasBegun && (
                <td>
                  <strong>{pointsWords(standing.points)}</strong>
                </td>
              )}
              {columns.map((column) => {
                const meeting = meetings.get(standing.number)?.find((each) => columnOf(each) === column);
                if (!isSwiss && column === rowOf.get(standing.number))
                  return <td key={column} class="diagonal" />;
                return (
                  <MeetingCell
                    key={column}
                    meeting={meeting}
                    row={isSwiss && meeting?.opponent ? rowOf.get(meeting.opponent.number) : undefined}
                  />
                );
              })}
              {hasBegun && isSwiss && <td class="soft">{standing.buchholz}</td>}
              {hasBegun && <td class="soft">{standing.sonnebornBerger}</td>}
              {hasBegun && <td class="soft">{standing.wins}</td>}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function Pairings({
  event,
  pairings,
}: {
  event: EventState;
  pairings: readonly Pairing[];
}): JSX.Element {
  const entrants = entrantsOf(event);
  return (
    <ul class="pairings">
      {pairings.map((pairing) => {
        const [white, black] = [pairing.white, pairing.black].map((number) => entrants.get(number));
        const parts = (
          <>
            <span>{white && <Name person={white} />}</span>
            <strong>{pairingWords(pairing)}</strong>
            <span>{black ? <Name person={black} /> : <span class="soft">{t("A bye")}</span>}</span>
          </>
        );
        return (
          <li key={`${pairing.white} ${pairing.black}`}>
            {pairing.game ? <a href={linkTo("online", pairing.game)}>{parts}</a> : <div>{parts}</div>}
          </li>
        );
      })}
    </ul>
  );
}
