import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createRepo, scratch } from "./git.js";

const CHECK = '    raise ValueError("the amount must be positive")';

const claim = (file: string, line: number, evidence: string, title: string) => ({
  file,
  line,
  evidence,
  title,
  severity: "major",
  category: "logic",
  confidence: 0.9,
  description: "It goes wrong.",
  suggestion: "Put it right.",
});

/** A review of `benchTask`'s change: one finding on an added line, one on a removed line, one in a deleted file. */
export const BENCH_REVIEW = {
  changeSummary: "Adds a fee.",
  overallRisk: "high",
  findings: [],
  generalFindings: [
    claim("pay.py", 2, "FEE_PERCENT = 300", "The fee is a hundred times too high"),
    claim("pay.py", 5, CHECK.trim(), "Negative amounts are accepted"),
    claim("audit.py", 1, "def record_payment(entry):", "Payments are no longer audited"),
  ],
};

/** A repository at a change's head, and a folder with the change's patch and description. */
export function benchTask() {
  const repo = createRepo();
  const base = repo.commit({
    "pay.py": `import bank\n\ndef pay(amount):\n  if amount < 0:\n${CHECK}\n  return bank.send(amount)\n`,
    "audit.py": "def record_payment(entry):\n  print(entry)\n",
  });
  const head = repo.commit({
    "pay.py": "import bank\nFEE_PERCENT = 300\nA = 1\nB = 2\n\ndef pay(amount):\n  return bank.send(amount)\n",
    "audit.py": null,
  });
  const dir = scratch();
  writeFileSync(join(dir, "diff.patch"), repo.git("diff", base, head));
  const pull = { repo: "acme/shop", pr_number: 7, title: "Charge a handling fee", body: null };
  writeFileSync(join(dir, "pr.json"), JSON.stringify(pull));

  const variables = (folder = dir) => ({
    RB_BASE: base,
    RB_HEAD: head,
    RB_DIFF: join(folder, "diff.patch"),
    RB_PR_JSON: join(folder, "pr.json"),
    RB_AGENT: "inquest-test",
    RB_OUT: join(folder, "out/findings.json"),
  });
  const finding = (line: number, title: string) => ({
    file: "pay.py",
    start_line: line,
    end_line: line,
    message: `${title}\n\nProblem: It goes wrong.\n\nFix: Put it right.`,
    producer: "inquest-test",
  });
  const expected = {
    pr: { repo: "acme/shop", pr_number: 7, base, head },
    agent: "inquest-test",
    findings: [finding(2, "The fee is a hundred times too high"), finding(7, "Negative amounts are accepted")],
  };
  return { repo, dir, variables, expected };
}
