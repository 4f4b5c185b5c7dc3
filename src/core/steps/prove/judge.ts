// Decides from runs alone whether a test proves a finding, and whether a fix is verified. No model takes part.
import { basePath, type ChangedFile } from "../../domain/diff/change.js";
import { languageOf } from "../../domain/paths/language.js";
import type { Finding } from "../../domain/report/finding.js";
import type { Proof, Reproduction } from "../../domain/report/proof.js";
import type { SandboxFile } from "../../ports/sandbox.js";
import { readText } from "../../repository/read-text.js";
import type { Reader } from "../../repository/reader.js";
import { excerptOf, flawOf } from "./failure.js";
import { commandsFor, type Fix, nearestTests } from "./fix.js";
import type { Test, TestRun } from "./test-runner.js";

/** No language reads this, so whatever loads a file that ends with it fails. */
const UNPARSABLE = "\n)]} this line breaks the file {[(\n";

/** What a run was for, as the audit record names it. */
type Purpose = "head" | "base" | "fix" | "broken-file" | "reverted-file" | "tests-with-fix" | "tests-without-fix";

export interface Trial {
  finding: Finding;
  test: Reproduction;
  reader: Reader;
  changed: readonly ChangedFile[];
  run(purpose: Purpose, test: Test): Promise<TestRun>;
}

export interface Judgement {
  proof: Proof;
  /** The whole output of the run that decided, for the model's next attempt. */
  output: string;
  /** The finding's replacement leaves the defect, or breaks existing tests. */
  badReplacement: boolean;
}

/** `untested` is a fix with which the reproduction passes, where the existing tests cannot tell. */
type FixOutcome =
  | { kind: "verified"; fix: Fix; commands: string[] }
  | { kind: "untested" | "breaks" | "fails"; fix: Fix; reason: string; run: TestRun };

const passes = (run: TestRun): boolean => run.outcome === "passed" && run.edited === undefined;

function runOn(
  trial: Trial,
  purpose: Purpose,
  side: Test["side"],
  over: readonly SandboxFile[] = [],
): Promise<TestRun> {
  const { files, command } = trial.test;
  const added = files.map(({ path, content }) => ({ path, text: content }));
  return trial.run(purpose, { side, files: [...over, ...added], command });
}

/** `fixes` are tried in order, until one works. */
export async function judge(trial: Trial, fixes: readonly Fix[]): Promise<Judgement> {
  const { test } = trial;
  const refuse = (reason: string, { output }: TestRun): Judgement => ({
    proof: { status: "not_reproduced", reason, ...test, output: excerptOf(output, test), fixVerified: false },
    output,
    badReplacement: false,
  });

  const head = await runOn(trial, "head", "head");
  const flaw = flawOf(head, test);
  if (flaw !== undefined) return refuse(`With the change, the test ${flaw}.`, head);
  const again = await runOn(trial, "head", "head");
  if (flawOf(again, test) !== undefined) return refuse("The test is flaky: it did not fail twice in one way.", again);

  const base = await runOn(trial, "base", "base");
  if (flawOf(base, test) === undefined) return refuse("The test fails in the same way without the change.", base);
  if (base.exitCode === null) return refuse(`Without the change, the test ${base.ending}.`, base);

  const outcomes: FixOutcome[] = [];
  for (const fix of fixes) if (!outcomes.some(works)) outcomes.push(await tryFix(trial, fix));
  const outcome = outcomes.at(-1);
  const working = outcomes.find(works)?.fix;
  if (!passes(base) && !working) {
    const unfixed = outcome && outcome.kind !== "verified" ? outcome : { reason: "None was given.", run: base };
    return refuse(`The base cannot run the test, so it must pass with a fix. ${unfixed.reason}`, unfixed.run);
  }

  // A test that fails at random gets this far once in eight times, so it has to pass twice too.
  const repeat = await (passes(base) ? runOn(trial, "base", "base") : runOn(trial, "fix", "head", working?.files));
  if (!passes(repeat)) return refuse("The test is flaky: it passed once and then did not.", repeat);
  const doubt = await doubtAboutCause(trial, passes(base), working);
  if (doubt !== undefined) return refuse(doubt, head);

  const ofFix =
    outcome?.kind === "verified"
      ? {
          fixVerified: true,
          existingTests: outcome.commands,
          ...(!outcome.fix.isReplacement && { fix: outcome.fix.edits }),
        }
      : { fixVerified: false, ...(outcome && { reason: outcome.reason }) };
  const passesOn = passes(base) ? "base" : "fix";
  return {
    proof: { status: "reproduced", ...test, output: excerptOf(head.output, test), passesOn, ...ofFix },
    output: head.output,
    badReplacement: outcomes.some((each) => each.fix.isReplacement && !works(each)),
  };
}

function works({ kind }: FixOutcome): boolean {
  return kind === "verified" || kind === "untested";
}

async function tryFix(trial: Trial, fix: Fix): Promise<FixOutcome> {
  const { reader, changed, finding, test } = trial;
  const fixed = await runOn(trial, "fix", "head", fix.files);
  if (!passes(fixed)) return { kind: "fails", fix, reason: "The test did not pass with the proposed fix.", run: fixed };

  const paths = fix.files.map(({ path }) => path);
  const own = test.files.map(({ path }) => path);
  const commands = commandsFor(await nearestTests(reader.head, changed, paths, finding.declaration, own), test);
  let untested: FixOutcome | undefined;
  for (const command of commands) {
    const run = await trial.run("tests-with-fix", { side: "head", files: fix.files, command });
    // Python says nothing when it is given a file of pytest's tests as a script, and runs none of them.
    const ranNothing = run.output === "" && command.includes(".py");
    if (run.outcome === "passed" && !ranNothing) continue;
    const without = ranNothing ? undefined : await trial.run("tests-without-fix", { side: "head", files: [], command });
    if (without?.outcome === "passed")
      return { kind: "breaks", fix, reason: `The proposed fix breaks \`${command}\`.`, run };
    const reason = `The test passes with the fix, but \`${command}\` cannot check it: it does not pass without it either.`;
    untested ??= { kind: "untested", fix, reason, run };
  }
  return untested ?? { kind: "verified", fix, commands };
}

/** Two sides differ in many ways. These runs ask whether it is the finding's file that makes the test fail. */
async function doubtAboutCause(trial: Trial, passesOnBase: boolean, fix: Fix | undefined): Promise<string | undefined> {
  const { finding, reader, changed, test } = trial;
  const { file } = finding;
  const change = changed.find(({ path }) => path === file);
  const formerPath = change ? basePath(change) : file;
  const onBase = await reader.base.read(formerPath);
  const broken = (path: string, text: string): SandboxFile => ({ path, text: text + UNPARSABLE });

  if (languageOf(file) !== undefined) {
    const fixed = fix?.files.find(({ path }) => path === file)?.text ?? (await readText(reader.head, file));
    const onHead = [...(fix?.files.filter(({ path }) => path !== file) ?? []), broken(file, fixed)];
    const useBase = passesOnBase && onBase.kind === "text";
    const run = await (useBase
      ? runOn(trial, "broken-file", "base", [broken(formerPath, onBase.text)])
      : runOn(trial, "broken-file", "head", onHead));
    const unmoved = useBase || fix ? passes(run) : flawOf(run, test) === undefined;
    if (unmoved) return `The test does not run ${file}: it ends in the same way when that file cannot be parsed.`;
  }
  if (fix || changed.length === 1 || change?.status !== "modified" || onBase.kind !== "text") return undefined;
  const reverted = await runOn(trial, "reverted-file", "head", [{ path: file, text: onBase.text }]);
  return flawOf(reverted, test) === undefined
    ? `The test fails in the same way when the change to ${file} is undone, and no fix makes it pass.`
    : undefined;
}

/** What a stored reproduction says of a later head. `unknown` leaves the question to the model. */
export async function rejudge(trial: Trial): Promise<"fixed" | "open" | "unknown"> {
  const { finding, reader, test } = trial;
  const first = await runOn(trial, "head", "head");
  if (flawOf(first, test) === undefined) return "open";
  if (!passes(first) || !passes(await runOn(trial, "head", "head"))) return "unknown";
  // A test also passes when the push has made the runner skip it.
  const content = await reader.head.read(finding.file);
  if (content.kind !== "text" || languageOf(finding.file) === undefined) return "fixed";
  const broken = await runOn(trial, "broken-file", "head", [{ path: finding.file, text: content.text + UNPARSABLE }]);
  return passes(broken) ? "unknown" : "fixed";
}
