// From where the camera sees some squares best.
import { Vector3 } from "three";

/** A square that faces the camera this much is easy to read. Any more adds nothing. */
export const PLAIN_SIGHT = 0.62;
/** Each point counts for this share of the one before it. */
const FALLING_WEIGHT = 0.55;
/** Among views that show the points alike, one nearer to `preferred` wins. */
const PREFERENCE_WEIGHT = 0.03;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
const SAMPLES = 1200;

const DIRECTIONS = Array.from({ length: SAMPLES }, (_, index) =>
  new Vector3().setFromSphericalCoords(1, Math.acos(1 - (2 * index + 1) / SAMPLES), index * GOLDEN_ANGLE),
);

/** The first point is always in sight. The others are too, as far as one side of a globe allows. */
export function bestDirection(points: readonly Vector3[], preferred: Vector3): Vector3 {
  const shortfall = (direction: Vector3): number =>
    points.reduce(
      (sum, point, index) => {
        // Squared, so that two squares far apart share the view, and capped, so that a hidden one is let go.
        const missing = Math.max(0, PLAIN_SIGHT + 0.15 - direction.dot(point));
        return sum + FALLING_WEIGHT ** index * (index === 0 ? missing : Math.min(missing, 0.65)) ** 2;
      },
      PREFERENCE_WEIGHT * (1 - direction.dot(preferred)),
    );
  const scored = DIRECTIONS.map((direction) => ({ direction, shortfall: shortfall(direction) }));
  return scored.reduce((best, each) => (each.shortfall < best.shortfall ? each : best)).direction;
}
