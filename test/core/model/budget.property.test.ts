import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { hasCode } from "../../../src/core/domain/errors.js";
import { Budget } from "../../../src/core/model/budget.js";
import { fuzz } from "../../support/fuzz.js";

const price = { input: 4, output: 20 };
const call = fc.record({
  inputTokens: fc.integer({ min: 1, max: 50_000 }),
  outputTokens: fc.integer({ min: 1, max: 32_000 }),
  used: fc.constantFrom(0, 0.1, 1),
  lost: fc.boolean(),
});

describe("a budget", () => {
  it("is never passed, and never leaves a call waiting, in whatever order calls end", async () => {
    const limits = fc.record({
      tokens: fc.integer({ min: 1, max: 400_000 }),
      dollars: fc.double({ min: 0, max: 3, noNaN: true }),
    });
    await fc.assert(
      fc.asyncProperty(
        fc.scheduler(),
        limits,
        fc.array(call, { maxLength: 30, size: "max" }),
        async (scheduler, limit, calls) => {
          const budget = new Budget({ ...limit, dollarOption: "max_cost_usd" });
          const billed = { tokens: 0, dollars: 0 };
          const running = calls.map(async ({ inputTokens, outputTokens, used, lost }) => {
            const reservation = await budget.reserve({ inputTokens, outputTokens, price }).catch((error) => {
              if (!hasCode(error, "BUDGET_EXHAUSTED")) throw error;
            });
            if (!reservation) return;
            await scheduler.schedule(Promise.resolve());
            const output = Math.floor(reservation.outputTokens * used);
            const spent = { tokens: inputTokens + output, dollars: (inputTokens * 5 + output * 20) / 1e6 };
            billed.tokens += spent.tokens;
            billed.dollars += spent.dollars;
            reservation.settle(lost ? undefined : spent);
          });
          await scheduler.waitFor(Promise.all(running));
          expect(billed.tokens).toBeLessThanOrEqual(limit.tokens);
          expect(billed.dollars).toBeLessThanOrEqual(limit.dollars + 1e-9);
        },
      ),
      fuzz(300),
    );
  });

  it("waits for a call in flight to settle before it gives up", async () => {
    const budget = new Budget({ tokens: 15_000, dollars: 1, dollarOption: "max_cost_usd" });
    const claim = { inputTokens: 1000, outputTokens: 13_000, price };
    const first = await budget.reserve(claim);
    const second = budget.reserve(claim);
    first.settle({ tokens: 2000, dollars: 0 });
    expect((await second).outputTokens).toBe(12_000);
  });
});
