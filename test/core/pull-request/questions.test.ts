import { expect, it } from "vitest";
import { findExisting } from "../../../src/core/pull-request/reconcile/existing.js";
import { standingDismissals } from "../../../src/core/pull-request/reconcile/dismissals.js";
import { earlierFindings } from "../../../src/core/pull-request/reconcile/prior.js";
import { authorityOn } from "../../../src/core/pull-request/commands/authority.js";
import { startPull } from "../../forge/contract.js";
import { memoryHost } from "../../forge/memory-forge.js";

it("a question that starts with dismiss lifts nothing, but a dismissal that was accepted in those words stands", async () => {
  const pull = await startPull(memoryHost);
  const { host } = pull;
  await pull.review();
  const reason = "Who pays a negative amount? Nobody.";
  await host.comment("maintainer", `/inquest dismiss ${reason}`, (await pull.threadOf(0)).first.id);
  await pull.review();
  expect(await pull.gate()).toBe("fail");

  const existing = findExisting(await pull.conversation(), "default");
  const authority = authorityOn(host.forge, { allowed_actors: [], self_dismiss: true });
  const rules = { reviewId: "default", authority, redact: async (text: string) => text };
  const standing = async (stateReason: string) => {
    const closed = { ...earlierFindings(existing)[0]!, dismissedBy: "maintainer", stateReason };
    return (await standingDismissals(existing, [{ ...closed, state: "dismissed" }], rules)).get(closed.id);
  };
  expect(await standing(reason)).toEqual({ by: "maintainer", reason });
  expect(await standing("Marked with a thumbs-down.")).toBeNull();
});
