import "./support/globals";
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { pack } from "../src/state/share/link";
import { addressIn } from "../src/state/share/pasted-link";

const HERE = "http://localhost/";
const ADDRESSES = [
  `letter/${pack("{}")}`,
  `analyse/${pack("1. e4 *")}/1/black`,
  "online/Ab-1/x_9-",
  "puzzles/space/daily",
];

describe("a link in pasted text", () => {
  it("is found whatever surrounds it", () => {
    const messages = [
      "LINK",
      "Look: LINK",
      "Look:LINK.",
      "Your move, in our game of Space Chess: LINK",
      "Play Spherical Chess with me.\r\nLINK\r\n\r\nSent from my phone",
      "I played 1. e4; see LINK... Your turn!",
      "(LINK), or <LINK>, or “LINK”?",
      '[our game](LINK) <a href="LINK">here</a>',
      "見て：LINK。",
      "LINK?utm_source=chat",
    ];
    for (const address of ADDRESSES)
      for (const message of messages)
        assert.equal(addressIn(message.replaceAll("LINK", `${HERE}#/${address}`)), address, message);
  });

  it("may be a path to a game or an event", () => {
    const id = "Zk3v9QxA1b2c";
    assert.equal(addressIn(`Watch (${HERE}watch/${id}).`), `online/${id}`);
    assert.equal(addressIn(`localhost/event/${id}?from=chat`), `event/${id}`);
    assert.equal(addressIn(`${HERE}event/${id} or ${HERE}#/event/${id}`), `event/${id}`);
    assert.throws(() => addressIn(`${HERE}other/watch/${id}`), /game is on another server/);
    assert.throws(() => addressIn(`https://example.org/event/${id}`), /event is on another server/);
    assert.equal(addressIn(`https://example.org/event/summer https://example.org/watch/${id}-2`), undefined);
  });

  it("is only part of a game that has it in a tag or a comment", () => {
    const link = `${HERE}#/online/abc`;
    for (const pgn of [
      `[Site "${link}"]\n\n1. e4 *`,
      `1. e4 {See\n${link}} e5`,
      `1. e4 e5 ; ${link}\n2. Nf3`,
    ])
      assert.equal(addressIn(pgn), undefined, pgn);
  });

  it("is refused if there are several, or if it is to another server's game", () => {
    assert.throws(() => addressIn(`${HERE}#/online/a or ${HERE}#/online/b`), /several links/);
    for (const site of ["https://example.org/", `${HERE}other/`, "example.org/"])
      assert.throws(() => addressIn(`Look: ${site}#/online/a.`), /another server/);
    for (const site of [`${HERE}index.html`, "localhost/"])
      assert.equal(addressIn(`${site}#/online/a`), "online/a");
    assert.equal(
      addressIn("See https://example.org/#/rules/space, and https://example.org/#/about/us."),
      "rules/space",
    );
  });
});
