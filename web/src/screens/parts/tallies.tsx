import "./tallies.css";
import type { JSX } from "preact";

/** A row of figures, each above its name. */
export function Tallies({
  figures,
}: {
  figures: readonly (readonly [string, string | number])[];
}): JSX.Element {
  return (
    <dl class="tallies">
      {figures.map(([name, figure]) => (
        <div key={name}>
          <dt class="soft small">{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}
