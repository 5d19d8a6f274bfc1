import type { JSX } from "preact";
import type { Emblem } from "../emblems";

export function EmblemShape({ emblem, transform }: { emblem: Emblem; transform?: string }): JSX.Element {
  return (
    <g transform={transform} stroke-linecap="round" stroke-linejoin="round">
      {emblem.map(({ path, fill = "none", stroke, width }, index) => (
        <path key={index} d={path} fill={fill} stroke={stroke} stroke-width={width} />
      ))}
    </g>
  );
}
