// What the model submits. The descriptions here are part of the prompt, and are billed with every batch.
import { z } from "zod/v3";
import { atLeast, type Risk, RISKS } from "../../domain/report/finding.js";
import { decoded } from "../../model/json-answer.js";
import { problemsOf, type Reading, type Submission } from "../../model/submission.js";
import {
  architecturalDraft,
  type Draft,
  fieldsOf,
  generalDraft,
  MAX_TITLE_CHARS,
  oneOf,
  prose,
  readDraft,
} from "./drafts.js";

/** A finding that the model reported and that could not be read, with as much as is known of it. */
interface Unread {
  reason: string;
  title?: string;
  file?: string;
  evidence?: string;
}

export interface Review {
  summary: string;
  risk: Risk;
  drafts: Draft[];
  unread: Unread[];
  /** False when the lists of findings could not be read, so that there may be more than `drafts` and `unread`. */
  whole: boolean;
}

const heading = z.object({ changeSummary: prose(), overallRisk: oneOf(RISKS) });
const lenientHeading = z.object({ changeSummary: prose().catch(""), overallRisk: oneOf(RISKS).catch("low") });
const list = z.preprocess(decoded, z.array(z.unknown()));
const lists = z.object({ findings: list, generalFindings: list.nullish() });
const anyText = z.string().optional().catch(undefined);
const known = z.object({ title: prose(MAX_TITLE_CHARS).optional().catch(undefined), file: anyText, evidence: anyText });

interface Item {
  path: (string | number)[];
  value: unknown;
}

/** Every finding in an answer: the members of its two lists, and whatever looks like one anywhere else. */
function itemsIn(given: unknown, path: Item["path"] = []): Item[] {
  const value = decoded(given);
  const isListed = path.length === 2 && String(path[0]) in lists.shape && typeof path[1] === "number";
  const fields = fieldsOf(value);
  if (isListed || "severity" in fields || ("title" in fields && path.length > 0)) return [{ path, value }];
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) =>
    itemsIn(inner, [...path, Array.isArray(value) ? Number(key) : key]),
  );
}

/** The strings that JSON which does not parse gives to a key. */
function stringsOf(key: string, broken: string): (string | undefined)[] {
  const pairs = broken.matchAll(new RegExp(String.raw`"${key}"\s*:\s*("(?:[^"\\\n]|\\.)*")`, "g"));
  return Array.from(pairs, ([, json = ""]) => z.array(z.string()).safeParse(decoded(`[${json}]`)).data?.[0]);
}

/** The findings in such JSON, known by their titles or, if one has none, their quotes. The repair must bring each back. */
function unreadIn(given: unknown): Unread[] {
  if (typeof given !== "string" || decoded(given) !== given) return [];
  // A list that was sent as a string has its keys escaped.
  const broken = [given, ...stringsOf("(?:findings|generalFindings)", given)].join("\n");
  const [titles, quotes] = [stringsOf("title", broken), stringsOf("evidence", broken)];
  const count = Math.max(titles.length, quotes.length, broken.match(/\bseverity["']?\s*:/g)?.length ?? 0);
  return Array.from({ length: count }, (_, index) => ({
    reason: "It is malformed: its JSON is broken.",
    ...known.parse(titles.length >= quotes.length ? { title: titles[index] } : { evidence: quotes[index] }),
  }));
}

/** Whether a later answer speaks of the same finding. One that could not be read may lack any of its fields. */
function isResent(later: Omit<Unread, "reason">, old: Omit<Unread, "reason">): boolean {
  if (later.file !== undefined && old.file !== undefined && later.file !== old.file) return false;
  return old.title === undefined ? [undefined, later.evidence].includes(old.evidence) : later.title === old.title;
}

/** A later answer amends an earlier one. It withdraws nothing by leaving it out, and lowers nothing by repeating it. */
function amended(earlier: Review, later: Review): Review {
  const replaces = (draft: Draft, old: Draft): boolean =>
    isResent(draft, old) &&
    draft.evidence === old.evidence &&
    atLeast(draft.severity, old.severity) &&
    draft.confidence >= old.confidence &&
    (old.preExisting === true || !draft.preExisting);
  const kept = earlier.drafts.filter((old) => !later.drafts.some((draft) => replaces(draft, old)));
  const unread = later.unread.filter(
    (item) => !kept.some((draft) => isResent(item, draft) && item.evidence === draft.evidence),
  );
  const news: Omit<Unread, "reason">[] = [
    ...later.drafts.filter((draft) => !earlier.drafts.some((old) => replaces(draft, old))),
    ...unread,
  ];
  const stillUnread = earlier.unread.filter((old) => {
    const at = news.findIndex((item) => isResent(item, old));
    return at < 0 || news.splice(at, 1).length === 0;
  });
  return {
    summary: later.summary || earlier.summary,
    risk: later.risk,
    drafts: [...kept, ...later.drafts],
    unread: [...stillUnread, ...unread],
    whole: later.whole || earlier.whole,
  };
}

/** Reads each finding by itself, so that a malformed one does not cost the others. */
function readReview(given: unknown, earlier: Review | undefined): Reading<Review> {
  const input = decoded(given);
  const items = itemsIn(input);
  const strays = new Set(items.map(({ path }) => String(path[0])).filter((key) => !(key in lists.shape)));
  const shape = lists.safeParse(input);
  const problems = [
    ...new Set([heading.safeParse(input).error, shape.error].flatMap((error) => (error ? problemsOf(error) : []))),
    ...(strays.size > 0 ? ["input: findings belong in findings or generalFindings, and under no other key"] : []),
  ];

  const { findings, generalFindings } = fieldsOf(input);
  const unread = [input, findings, generalFindings].flatMap(unreadIn);
  const drafts: Draft[] = [];
  for (const { path, value } of items) {
    const { data, error } = readDraft(value, path[0] === "findings" ? "architectural" : "general");
    if (data) drafts.push(data);
    if (!error) continue;
    problems.push(...problemsOf(error, path));
    unread.push({ reason: `It is malformed: ${problemsOf(error, path).join("; ")}.`, ...known.parse(fieldsOf(value)) });
  }
  const { changeSummary, overallRisk } = lenientHeading.parse(fieldsOf(input));
  const review = {
    summary: changeSummary,
    risk: overallRisk,
    drafts,
    unread,
    whole: shape.success && strays.size === 0,
  };
  return { value: earlier ? amended(earlier, review) : review, problems };
}

export const submitReview: Submission<Review> = {
  name: "submit_review",
  description: "Finish a review. `findings` are architectural.",
  input: heading.extend({ findings: z.array(architecturalDraft), generalFindings: z.array(generalDraft).default([]) }),
  // A bare finding, or a list of them, is known by its quote.
  pieceKeys: ["evidence", "quote"],
  read: readReview,
};
