import assert from "node:assert/strict";
import { Cluster } from "./support/cluster";
import { FLAT_VIEWS } from "./support/player";
import { PHONE, suite } from "./support/suite";

const cluster = new Cluster();

suite(
  "playing on two nodes",
  (test) => {
    test("a move outlives a frozen node and an outage of the database", PHONE, async (white) => {
      await white.store(FLAT_VIEWS);
      const clock = { initialMs: 600_000, incrementMs: 0 };
      const terms = { setup: { variant: "chess" }, colour: "white", clock };
      const { game, secret, invitation } = await white.askServer({ type: "create", ...terms });
      const black = await white.askServer({ type: "join", game, invitation });
      await white.visit(`private-do-not-share/${game}/${secret}`);
      await white.isTold(/Your move/);

      const frozen = cluster.latest;
      frozen?.signal("SIGSTOP");
      await white.type("e4");
      await white.page.waitForFunction((key) => !(key in localStorage), `orrery.unsent.${game}`);
      assert.notEqual(cluster.latest, frozen);
      frozen?.signal("SIGCONT");
      await white.askServer({ type: "move", game, secret: black.secret, ply: 1, move: "e5" });
      await white.hasMoves("e4", "e5");

      await cluster.postgres("stop");
      await white.type("Nf3");
      await white.isTold(/cannot save just now\. The clocks wait\. Your move will be sent again/);
      await cluster.postgres("start");
      await white.isTold(/Black to move|opponent is away/);
      await white.hasMoves("e4", "e5", "Nf3");
      assert.equal(await white.text(".notice"), "");
    });
  },
  { serve: () => cluster.start(), expectedErrors: /^WebSocket connection to/ },
);
