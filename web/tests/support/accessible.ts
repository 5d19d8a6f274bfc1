import assert from "node:assert/strict";
import axe from "axe-core";
import type { Player } from "./player";

/** Fails on whatever axe finds serious. */
export async function isAccessible({ page }: Player): Promise<void> {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => (window as unknown as { axe: typeof axe }).axe.run());
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  assert.deepEqual(
    serious.flatMap(({ nodes }) => nodes.map((node) => `${node.target}: ${node.failureSummary}`)),
    [],
  );
}
