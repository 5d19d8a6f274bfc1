// Random playouts that list the legal moves, in SAN, at each ply. packages.sh runs this beside both packages.
import { Chess } from "chess.js";
import { Board } from "orrery-chess";

const [ROUNDS, GAMES, MOST_PLIES] = [5, 30, 200];

function pliesASecond(newBoard) {
  let [plies, random] = [0, 1];
  const began = performance.now();
  for (let game = 0; game < GAMES; game++) {
    const board = newBoard();
    for (let ply = 0; ply < MOST_PLIES; ply++, plies++) {
      const moves = board.moves();
      if (moves.length === 0) break;
      random = (random * 48271) % 2147483647;
      board.move(moves[random % moves.length]);
    }
  }
  return (1000 * plies) / (performance.now() - began);
}

const boards = Object.fromEntries(
  ["spherical", "space", "chess"].map((name) => [name, () => new Board(name)]),
);
boards["chess.js"] = () => new Chess();
const best = {};
for (let round = 0; round < ROUNDS; round++)
  for (const [name, newBoard] of Object.entries(boards))
    best[name] = Math.max(best[name] ?? 0, pliesASecond(newBoard));
for (const [name, speed] of Object.entries(best))
  console.log(`Node, ${name}: ${Math.round(speed).toLocaleString("en")} plies a second`);
console.log(`${(best.chess / best["chess.js"]).toFixed(1)}× chess.js`);
