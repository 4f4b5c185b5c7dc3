import { expect, it } from "vitest";
import { forgeContract, startPull } from "./contract.js";
import { memoryHost } from "./memory-forge.js";

forgeContract("A host in memory", memoryHost);

it("links and suggestions are in the forge's own forms", async () => {
  const pull = await startPull(memoryHost);
  await pull.review();
  expect((await pull.summaries())[0]).toMatch(/forge\.example\/acme\/shop\/src\/commit\/\w{40}\/src\/pay\.ts#L3/);
  expect((await pull.threadOf(0)).first.body).toContain("```suggestion:-0+0\n  if (amount > 0)");
});
