// Takes in SARIF from the team's own tools. A result on a changed line becomes a candidate for investigation.
import { unescape } from "node:querystring";
import { z } from "zod/v3";
import { addedLines, type ChangedFile } from "../domain/diff/change.js";
import { InquestError } from "../domain/errors.js";
import { SEVERITIES } from "../domain/report/finding.js";
import type { Notice } from "../domain/report/schema.js";
import { groupBy } from "../domain/text/group.js";
import { clip, plural } from "../domain/text/lines.js";
import type { ReviewPorts } from "../ports/review.js";
import { UNTRACKED } from "../repository/reader.js";
import type { Repository } from "../repository/repository.js";
import type { RuleHit } from "./rules/index.js";

/** Each costs an investigation. */
const MAX_CANDIDATES = 50;
/** Below the default `min_confidence`, so a result stays a warning unless an investigator confirms it. */
const CONFIDENCE = 0.5;
const MAX_QUOTED_LINES = 5;
const MAX_TITLE_CHARS = 100;
const MAX_MESSAGE_CHARS = 1000;
/** Where code scanning's "high" begins. */
const HIGH_SECURITY_SEVERITY = 7;

const text = z.string().nullish();
const number = z.number().int().nullish();
const message = z.object({ text, id: text, arguments: z.array(z.string()).nullish() });
const artifact = z.object({ uri: text, uriBaseId: text, index: number });
const location = z.object({
  physicalLocation: z
    .object({
      artifactLocation: artifact.nullish(),
      region: z.object({ startLine: number, endLine: number }).nullish(),
    })
    .nullish(),
});
const rule = z.object({
  id: z.string(),
  shortDescription: message.nullish(),
  messageStrings: z.record(message).nullish(),
  defaultConfiguration: z.object({ level: text }).nullish(),
  properties: z.object({ "security-severity": z.unknown(), tags: z.array(z.unknown()).nullish() }).nullish(),
});
const result = z.object({
  ruleId: text,
  ruleIndex: number,
  level: text,
  kind: text,
  baselineState: text,
  message,
  locations: z.array(location).nullish(),
  relatedLocations: z.array(location).nullish(),
  suppressions: z.array(z.object({ status: text })).nullish(),
});
const component = z.object({ name: z.string(), rules: z.array(rule).nullish() });
const run = z.object({
  tool: z.object({ driver: component, extensions: z.array(component).nullish() }),
  originalUriBaseIds: z.record(artifact).nullish(),
  artifacts: z.array(z.object({ location: artifact.nullish() })).nullish(),
  results: z.array(result).nullish(),
});
const sarifSchema = z.object({ runs: z.array(run) });

type Run = z.infer<typeof run>;
type Result = z.infer<typeof result>;
type Location = z.infer<typeof location>;
type Rule = z.infer<typeof rule>;

export interface Linted {
  /** By path. */
  hits: ReadonlyMap<string, RuleHit[]>;
  notices: Notice[];
}

/** The runs of a report, or why it is of no use. A parser's own message could quote whatever the file holds. */
async function runsIn(path: string, readFile: ReviewPorts["readFile"]): Promise<Run[] | string> {
  if (!readFile) return "no file can be read in this kind of run.";
  try {
    const { data, error } = sarifSchema.safeParse(JSON.parse(await readFile(path)));
    return data?.runs ?? `it is not SARIF 2.1, at ${error?.issues[0]?.path.join(".") || "its top"}.`;
  } catch (error) {
    if (error instanceof SyntaxError) return "it is not JSON in UTF-8. Have the tool write SARIF to a file of its own.";
    if (error instanceof InquestError) return error.problem;
    throw error;
  }
}

/** The tool may have run in another folder or on another machine, so the longest end that names a file is taken. */
function pathOf(run: Run, { physicalLocation }: Location, files: ReadonlySet<string>): string | undefined {
  const given = physicalLocation?.artifactLocation;
  const { uri, uriBaseId } = (given?.uri ? given : run.artifacts?.[given?.index ?? -1]?.location) ?? {};
  const written = `${run.originalUriBaseIds?.[uriBaseId ?? ""]?.uri ?? ""}/${uri ?? ""}`;
  const names = unescape(written)
    .split(/[/\\]/)
    .filter((name) => name !== "" && name !== ".");
  return names.map((_, start) => names.slice(start).join("/")).find((path) => files.has(path));
}

function stands({ kind, baselineState, suppressions }: Result): boolean {
  const suppressed = suppressions?.some(({ status }) => (status ?? "accepted") === "accepted");
  return !suppressed && !["pass", "notApplicable", "informational"].includes(kind ?? "") && baselineState !== "absent";
}

function hitOf(tool: string, found: Result, rule: Rule | undefined, line: number, endLine: number): RuleHit {
  const { text, id, arguments: values } = found.message;
  const template = text ?? rule?.messageStrings?.[id ?? ""]?.text ?? rule?.shortDescription?.text ?? "";
  const said = values
    ? template.replace(/\{(\d+)\}/g, (whole, index: string) => values[Number(index)] ?? whole)
    : template;
  const ruleId = `${tool.replaceAll("/", " ")}:${found.ruleId ?? rule?.id ?? "result"}`;
  const score = Number(rule?.properties?.["security-severity"]);
  const isError = (found.level ?? rule?.defaultConfiguration?.level) === "error";
  return {
    ruleId,
    line,
    endLine,
    severity: isError || score >= HIGH_SECURITY_SEVERITY ? "major" : "minor",
    category: score > 0 || rule?.properties?.tags?.includes("security") ? "security" : "convention",
    title: said.trim().split("\n")[0] || ruleId,
    description: `The team's linter reports ${ruleId}: ${said}`,
    suggestion: rule?.shortDescription?.text ?? "Mend the line, or suppress the rule there with a reason.",
    confidence: CONFIDENCE,
  };
}

/** `files` are those under review. A report that cannot be read is a warning: the review does not depend on it. */
export async function readLinterReports(
  paths: readonly string[],
  files: readonly ChangedFile[],
  { pr, reader, redactor }: Repository,
  readFile: ReviewPorts["readFile"],
): Promise<Linted> {
  if (paths.length === 0) return { hits: new Map(), notices: [] };
  // A work tree does not list its untracked files.
  const all = new Set([...(await pr.head.list()), ...pr.change.files.map(({ path }) => path)]);
  const added = new Map(files.map(({ path, hunks }) => [path, addedLines(hunks).map(({ newLine }) => newLine)]));
  const notices: Notice[] = [];
  const warn = (code: string, message: string): unknown => notices.push({ code, level: "warning", message });
  const found: (RuleHit & { path: string })[] = [];

  for (const report of new Set(paths)) {
    const runs = await runsIn(report, readFile);
    if (typeof runs === "string") warn("LINTER_REPORT_UNUSED", `The linter report ${report} was not used: ${runs}`);
    for (const run of typeof runs === "string" ? [] : runs) {
      const { driver, extensions } = run.tool;
      const rules = new Map(
        [driver, ...(extensions ?? [])].flatMap(({ rules }) => rules ?? []).map((rule) => [rule.id, rule]),
      );
      const placed = (run.results ?? []).filter(stands).map((result) => {
        const places = [...(result.locations ?? []), ...(result.relatedLocations ?? [])];
        return { result, paths: places.map((place) => pathOf(run, place, all)) };
      });
      if (placed.length > 0 && placed.every(({ paths }) => paths[0] === undefined))
        warn(
          "LINTER_REPORT_UNUSED",
          `No result in ${report} names a file of the repository. Run the tool from its root.`,
        );
      for (const { result, paths } of placed) {
        const [path = ""] = paths;
        const region = result.locations?.[0]?.physicalLocation?.region;
        const start = region?.startLine ?? 0;
        const end = Math.max(region?.endLine ?? 0, start);
        const line = added.get(path)?.find((number) => start <= number && number <= end);
        // A message may quote any of the places that it is about. An untracked file is among `files` only with no model.
        const isWithheld = (other: string | undefined): boolean => {
          const reason = other ? reader.withheld(other) : undefined;
          return reason !== undefined && !(reason === UNTRACKED && other === path);
        };
        if (line === undefined || paths.some(isWithheld)) continue;
        const rule = rules.get(result.ruleId ?? "") ?? driver.rules?.[result.ruleIndex ?? -1];
        const [from, to] = end - start < MAX_QUOTED_LINES ? [start, end] : [line, line];
        found.push({ ...hitOf(driver.name, result, rule, from, to), path });
      }
    }
  }

  if (found.length > MAX_CANDIDATES) {
    const left = plural(found.length - MAX_CANDIDATES, "linter result");
    warn("LINTER_RESULTS_CUT", `Past the gravest ${MAX_CANDIDATES}, ${left} on changed lines went unexamined.`);
  }
  found.sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
  // Redacted before it is cut, because part of a secret does not look like one.
  const kept = (await redactor.redactDeep(found.slice(0, MAX_CANDIDATES))).map((hit) => ({
    ...hit,
    ruleId: clip(hit.ruleId, MAX_TITLE_CHARS),
    title: clip(hit.title, MAX_TITLE_CHARS),
    description: clip(hit.description, MAX_MESSAGE_CHARS),
    suggestion: clip(hit.suggestion, MAX_MESSAGE_CHARS),
  }));
  return { hits: groupBy(kept, ({ path }) => [path]), notices };
}
