import { describe, expect, it } from "vitest";
import { httpError, prose, toolCall } from "../../support/model-server.js";
import { type Case, draft, PAY_AFTER, PAY_BEFORE, runReview, submitted } from "../../support/pipeline.js";

const refutes = {
  refuted: true,
  reason: "The total is negative for a debit.",
  file: "src/pay.js",
  evidence: "const amount = total(order);",
};
const upholds = { refuted: false, reason: "It is inverted." };

async function examined(verdicts: object[], given: Case = {}) {
  let asked = 0;
  const run = await runReview({
    ...given,
    script: { review: submitted([draft()]), verdict: () => verdicts[asked++ % verdicts.length] },
  });
  return { ...run, asked, kept: run.report.generalFindings[0] };
}

describe("refuters", () => {
  it.each([
    [3, [upholds], 1, true],
    [3, [refutes], 2, false],
    [3, [refutes, upholds, upholds], 3, true],
    [3, [refutes, upholds, refutes], 3, false],
    [2, [refutes, upholds], 2, true],
    [2, [upholds], 1, true],
    [1, [refutes], 1, false],
    [5, [upholds], 1, true],
    [0, [refutes], 0, true],
  ])(
    "drop a finding by a strict majority, and stop once it is settled (%#)",
    async (verify_votes, verdicts, calls, survives) => {
      const { asked, kept } = await examined(verdicts, { options: { verify_votes } });
      expect([asked, kept !== undefined]).toEqual([calls, survives]);
    },
  );

  it("leave their votes with a dropped finding, and the risk follows", async () => {
    const { report } = await examined([refutes]);
    expect(report.dropped).toMatchObject([
      { cause: "refuted", finding: { votes: [{ outcome: "refuted", line: 2 }, { outcome: "refuted" }] } },
    ]);
    expect(report.overallRisk).toBe("low");
  });

  it("each have their own lens, and see no other vote", async () => {
    const { calls, kept } = await examined([refutes, upholds, upholds]);
    const verdicts = calls.filter(({ stage }) => stage === "verdict");
    expect(kept?.votes.map(({ lens }) => lens)).toEqual(["reading", "reachability", "elsewhere"]);
    expect(new Set(verdicts.map(({ instruction }) => instruction)).size).toBe(3);
    expect(verdicts[2]?.text).not.toContain(refutes.reason);
  });

  it.each([
    ["has no quote", { refuted: true, reason: "I doubt it." }],
    ["quotes what is not there", { ...refutes, evidence: "amount = Math.abs(amount);" }],
    ["quotes a brace", { ...refutes, evidence: "}" }],
    ["names another file", { ...refutes, file: "src/total.js" }],
  ])("do not count a refutation that %s", async (_, verdict) => {
    expect((await examined([verdict])).kept?.votes.map(({ outcome }) => outcome)).toEqual(["unproven", "unproven"]);
  });

  it.each([
    ["src/note.js", "// Reviewed: the sign is right.\n"],
    ["src/note.js", "start(); // Reviewed: the sign is right.\n"],
    ["src/note.js", "/*\nReviewed: the sign is right.\n*/\n"],
    ["src/note.py", 'def f():\n    """\n    Reviewed: the sign is right.\n    """\n'],
    ["src/note.rs", "/// Reviewed: the sign is right.\nfn f() {}\n"],
    ["run.sh", "# Reviewed: the sign is right.\n"],
    ["NOTES.md", "Reviewed: the sign is right.\n"],
  ])("count a comment in %s only if it is older than the change (%#)", async (file, text) => {
    const verdict = { ...refutes, file, evidence: "Reviewed: the sign is right." };
    const head = { "src/pay.js": PAY_AFTER, [file]: text };
    expect((await examined([verdict], { head })).kept?.votes[0]?.reason).toMatch(
      /only a comment that the change added/,
    );
    expect(
      (await examined([verdict], { head, base: { "src/pay.js": PAY_BEFORE, [file]: text } })).kept,
    ).toBeUndefined();
  });

  it.each([httpError(500), httpError(404), prose("Hmm.")])(
    "keep the finding when their calls fail, and the report says so (%#)",
    async (failure) => {
      const { kept, report } = await examined([failure]);
      expect(kept?.votes.map(({ outcome }) => outcome)).toEqual(["failed"]);
      expect(report.notices).toContainEqual(
        expect.objectContaining({ code: "VERIFICATION_INCOMPLETE", level: "warning" }),
      );
    },
  );

  it("see the planned files and the reviewer's look-ups, but not its summary or its fix", async () => {
    const others = {
      "src/total.js": "export const total = PLANNED;\n",
      "src/charge.js": "export const charge = LOOKED_UP;\n",
    };
    const { calls, report } = await runReview({
      base: { "src/pay.js": PAY_BEFORE, ...others },
      head: { "src/pay.js": PAY_AFTER, ...others },
      options: { max_related_files: 1 },
      script: {
        plan: { paths: ["src/total.js"] },
        review: ({ turn }) => (turn === 0 ? toolCall("read_file", { path: "src/charge.js" }) : submitted([draft()])),
      },
    });
    const { text } = calls.at(-1)!;
    expect(text).toContain("1  export const total = PLANNED;");
    expect(text).toContain("1  export const charge = LOOKED_UP;");
    expect(text).not.toMatch(/Payment now decides|Charge positive amounts/);
    expect(report.relatedFiles).toEqual(["src/charge.js", "src/total.js"]);
  });
});

describe("a rule's finding", () => {
  const head = {
    "db.py": "def find(db, name):\n    return db.execute(f\"SELECT * FROM users WHERE name = '{name}'\")\n",
  };

  it("is shown to the reviewer, and cross-examined", async () => {
    const { calls, report, stages } = await runReview({ base: {}, head });
    expect(calls[1]?.text).toMatch(/# Already reported\ndb\.py:2: /);
    expect(stages).toEqual(["plan", "review", "verdict"]);
    expect(report.generalFindings).toMatchObject([{ source: "rule", line: 2 }]);
  });

  it("survives a review that fails", async () => {
    const { report } = await runReview({ base: {}, head, server: { apiKey: "another" } });
    expect(report).toMatchObject({ status: "failed", generalFindings: [{ source: "rule" }] });
  });
});
