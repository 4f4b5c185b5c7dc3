import { describe, expect, it } from "vitest";
import { renderSummary, type SummaryOptions } from "../../../src/core/render/summary.js";
import type { Report } from "../../../src/core/domain/report/schema.js";
import { architecturalFinding, generalFinding, report } from "../../support/report.js";
import { asHtml, file, outsideCode, setup, SUMMARY } from "./samples.js";

const summary = (given: Partial<Report>, options: Partial<SummaryOptions> = {}) =>
  renderSummary(report(given), { ...SUMMARY, ...options });
const uncollapsed = (body: string) => body.replace(/<details>[^]*?<\/details>/g, "");
const BLOB = "https://github.com/acme/shop/blob";

describe("the summary comment", () => {
  it("is four short blocks when the review is clean", () => {
    expect(summary({}).split("\n\n")).toEqual([
      "### 🟢 Inquest: No findings · low risk",
      "The payment layer now charges at checkout.",
      "This is not an approval.",
      "<sub>Reviewed 1 file at bbbbbbb · `claude-opus-5-6` · 8,500 tokens · $0.026</sub>",
    ]);
  });

  it("is not green while something needs a person", () => {
    const body = summary({ humanReview: [{ file: "db/1.sql", reason: "It drops a table." }] });
    expect(body).not.toContain("🟢");
    expect(uncollapsed(body)).toContain("`db/1.sql`: It drops a table.");
  });

  it("lists findings by severity, and counts those past the cap", () => {
    const generalFindings = (["minor", "blocker", "minor", "major"] as const).map((severity, index) =>
      generalFinding({ severity, title: `Title ${index}` }),
    );
    const body = summary({ generalFindings }, { maxFindings: 2 });
    expect(body.match(/(?<=\*\*)Title \d/g)).toEqual(["Title 1", "Title 3"]);
    expect(body.match(/Brief for a coding agent/g)).toHaveLength(2);
    expect(body).toContain("Inquest: 4 findings");
    expect(body).toContain("2 more findings (2 minor) over `max_findings`");
  });

  it("links to the head's lines, and to the base's under the old name for removed code", () => {
    const body = summary({
      generalFindings: [
        generalFinding({ file: "café/a (1).md", endLine: 5 }),
        generalFinding({ file: "new.ts", side: "base" }),
      ],
      files: [{ ...file("new.ts"), previousPath: "old.ts" }],
    });
    expect(body).toContain(`(${BLOB}/${"b".repeat(40)}/caf%C3%A9/a%20%281%29.md?plain=1#L3-L5)`);
    expect(body).toContain(`(${BLOB}/${"a".repeat(40)}/old.ts#L3)`);
  });

  it("makes no link from an address that is not the web's", () => {
    const subject = { ...report().subject, repositoryUrl: "javascript:alert(1)" };
    expect(summary({ subject, generalFindings: [generalFinding()] })).not.toContain("javascript");
  });

  it("is brief about a finding with an inline comment, and whole about one without", () => {
    const finding = generalFinding();
    const given = { generalFindings: [finding] };
    const brief = summary(given, { inline: new Map([[finding.id, "https://github.com/acme/shop/pull/7#r1"]]) });
    expect(brief).toContain("[comment](https://github.com/acme/shop/pull/7#r1)");
    for (const text of [finding.evidence, finding.description, finding.suggestion]) {
      expect(brief).not.toContain(text);
      expect(summary(given)).toContain(text);
    }
  });

  it("keeps an architectural finding's four parts, collapsed, until it has a tracking issue", () => {
    const finding = architecturalFinding();
    const inline = new Map([[finding.id, undefined]]);
    const without = summary({ findings: [finding] }, { inline });
    const tracked = summary({ findings: [finding] }, { inline, issues: new Map([[finding.id, "https://h.test/9"]]) });
    const { rootCause, whyLowEffortInsufficient, architecturalSolution, tradeoffs } = finding;
    for (const part of [rootCause, whyLowEffortInsufficient, architecturalSolution, tradeoffs]) {
      expect(without).toContain(part);
      expect(uncollapsed(without) + tracked).not.toContain(part);
    }
    expect(tracked).toContain("[tracking issue](https://h.test/9)");
  });

  it("names who dismissed a finding without mentioning them", () => {
    const body = summary({
      generalFindings: [
        generalFinding({ state: "dismissed", dismissedBy: "octocat", stateReason: "ask @hubot" }),
        generalFinding({ state: "fixed" }),
      ],
    });
    expect(body).toContain("No open findings");
    expect(body).toContain("1 fixed, 1 dismissed");
    expect(body).toContain("Dismissed by octocat");
    expect(outsideCode(asHtml(body))).not.toMatch(/@\w/);
  });

  it("shows what was not reviewed, bounded, and collapses what was excluded or doubtful", () => {
    const missed = Array.from({ length: 3000 }, (_, index) => file(`f${index}.go`, "unreviewed", "over the budget"));
    const body = summary({
      status: "partial",
      warnings: [generalFinding({ title: "A hunch", confidence: 0.4 })],
      files: [...missed, file("huge.go", "unreviewed", "too large"), file("go.sum", "excluded", "lock file")],
    });
    expect(body.length).toBeLessThan(2000);
    expect(uncollapsed(body)).toMatch(/`huge.go`: too large\n- 3,000 files: over the budget.*and 2,990 more/);
    expect(body).toMatch(/A hunch[^]*`go.sum`: lock file/);
    expect(uncollapsed(body)).not.toMatch(/A hunch|go\.sum/);
  });

  it("tells in the footer how the review was made", () => {
    const body = summary({
      setup: setup({ role: "security", lookups: false, configRevision: "c".repeat(40), verifyVotes: 0 }),
      usage: { ...report().usage, costUsd: null },
      dropped: [{ cause: "ungrounded", reason: "no such quote", title: "x" }],
      relatedFiles: ["src/order.ts"],
      skills: ["code-review"],
    });
    expect(body).toContain(
      "cost unknown · verification was off · look-ups were off · 1 finding dropped · related files: `src/order.ts` · " +
        "skills: `code-review` · role: `security` · configuration from `ccccccc`</sub>",
    );
  });

  it("says why the gate fails, and passes on notes and notices", () => {
    const body = summary(
      {
        gate: "fail",
        setup: setup({ failOn: "major" }),
        generalFindings: [generalFinding()],
        notices: [{ code: "STORE_UNAVAILABLE", level: "warning", message: "STORE_UNAVAILABLE: the disk is full." }],
      },
      { notes: ["A thread stayed open."] },
    );
    expect(body).toContain("The gate fails while an open finding is major or worse.");
    expect(body).toContain("- A thread stayed open.\n- `STORE_UNAVAILABLE`: the disk is full.");
  });

  describe("with 67,000 characters to say", () => {
    const long = (severity: "blocker" | "minor", count: number) =>
      Array.from({ length: count }, (_, index) =>
        generalFinding({ severity, line: index + 1, description: `${severity}-detail `.repeat(170) }),
      );
    const given = { generalFindings: [...long("minor", 27), ...long("blocker", 3)] };

    it("shortens minor findings first, and says how many", () => {
      const body = summary(given, { maxFindings: 50, maxChars: 30_000 });
      const whole = (severity: string) => body.split("\n").filter((line) => line.includes(`${severity}-detail`)).length;
      expect(body.length).toBeLessThanOrEqual(30_000);
      expect(whole("blocker")).toBe(3);
      expect(body).toContain(`the details of ${27 - whole("minor")} findings that did not fit`);
    });

    it("leaves minor findings out before it shortens a blocker", () => {
      const body = summary(given, { maxFindings: 50, maxChars: 9000 });
      expect(body).toContain("27 more findings (27 minor) that did not fit");
      expect(body.match(/Charge when the amount is positive/g)).toHaveLength(3);
    });

    it("still gives the outcome when there is room for nothing else", () => {
      expect(summary(given, { maxChars: 60 })).toBe("Inquest: 30 findings. See the full report.");
    });
  });
});
