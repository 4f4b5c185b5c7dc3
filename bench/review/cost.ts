// What a review is billed for, what it shows, and how many answers it waits for in turn.
import { setTimeout } from "node:timers/promises";
import pLimit from "p-limit";
import { shownIn } from "../../test/support/large-change.js";
import { tokensOf } from "../../test/support/model-server/prompt-cache.js";
import type { RecordedCall, Responder, Script } from "../../test/support/model-server.js";
import { addedLines, diffOf, type Sample } from "./corpus.js";
import { reviewWithAction, withCopy } from "./hosting.js";
import { reviewWithPeer } from "./peer.js";
import { claimsOn, neighboursOf, scriptOf } from "./scripts.js";

const CACHE_WRITE = 1.25;
const CACHE_READ = 0.1;
/** Long enough that calls which set out together overlap. */
const LATENCY_MS = 2000;
const SAMPLES_AT_ONCE = 4;

const sum = (values: readonly number[]) => values.reduce((a, b) => a + b, 0);
const percent = (share: number) => `${(100 * share).toFixed(1)}%`;

function billOf(calls: readonly RecordedCall[], findings: number) {
  const [plain, written, read] = (["inputTokens", "cacheWriteTokens", "cacheReadTokens"] as const).map((kind) =>
    sum(calls.map(({ usage }) => usage[kind])),
  ) as [number, number, number];
  const billed = plain + CACHE_WRITE * written + CACHE_READ * read;
  return { billed, sent: plain + written + read, read, calls: calls.length, findings };
}

/** The longest chain of calls in which each began after the one before it had ended. */
function roundTrips(calls: readonly RecordedCall[]): number {
  const depths: number[] = [];
  for (const { startedAt } of calls)
    depths.push(1 + Math.max(0, ...depths.filter((_, index) => calls[index]!.endedAt! <= startedAt)));
  return Math.max(...depths);
}

function delayed({ plan, review }: Script): Script {
  const after =
    (entry: Script["plan"]): Responder =>
    (call) =>
      setTimeout(LATENCY_MS).then(() => (typeof entry === "function" ? entry(call) : entry));
  return { plan: after(plan), review: after(review), verdict: after(undefined), edit: after(undefined) };
}

async function measure(sample: Sample, peer: string | undefined) {
  const diff = diffOf(sample);
  const added = addedLines(diff);
  const claims = claimsOn(added);
  const [three, clean, planned] = await withCopy(sample, async (copy) => [
    await reviewWithAction(copy, delayed(scriptOf(claims))),
    await reviewWithAction(copy, scriptOf([])),
    await reviewWithAction(copy, scriptOf(claims, neighboursOf(sample, claims[0]!.path))),
  ]);
  const ours = ({ calls, report }: typeof three) =>
    billOf(calls, report.generalFindings.filter(({ source }) => source === "model").length);
  const theirs = async (given: typeof claims) => {
    const run = peer === undefined ? undefined : await reviewWithPeer(peer, sample, given);
    return billOf(run?.calls ?? [], run?.findings ?? 0);
  };

  const reviews = three.calls.filter(({ stage }) => stage === "review");
  const shown = new Set(reviews.flatMap(shownIn));
  const excluded = new Set(three.report.files.filter(({ outcome }) => outcome === "excluded").map(({ path }) => path));
  const reviewable = added.filter(({ path }) => !excluded.has(path));
  return {
    name: sample.name,
    diff: tokensOf(diff),
    added: added.length,
    reviewable: reviewable.length,
    shown: reviewable.filter(({ path, line }) => shown.has(`${path}:${line}`)).length,
    roundTrips: reviews.length === 1 ? roundTrips(three.calls) : undefined,
    bills: {
      "three findings": { ours: ours(three), peer: await theirs(claims) },
      clean: { ours: ours(clean), peer: await theirs([]) },
    },
    planned: ours(planned),
  };
}

type Measured = Awaited<ReturnType<typeof measure>>;
type Pair = Measured["bills"]["clean"];

function summary(all: readonly Measured[], pairOf: (measured: Measured) => Pair) {
  const pairs = all.map(pairOf);
  const total = (side: keyof Pair, key: keyof Pair["ours"]) => sum(pairs.map((pair) => pair[side][key]));
  const diff = sum(all.map((each) => each.diff));
  const compared = total("peer", "billed") > 0 && {
    "peer billed": Math.round(total("peer", "billed")),
    "peer x diff": (total("peer", "billed") / diff).toFixed(1),
    "peer findings": total("peer", "findings"),
    "of the peer": (total("ours", "billed") / total("peer", "billed")).toFixed(2),
  };
  return {
    billed: Math.round(total("ours", "billed")),
    "x diff": (total("ours", "billed") / diff).toFixed(1),
    "from cache": percent(total("ours", "read") / total("ours", "sent")),
    calls: total("ours", "calls"),
    findings: total("ours", "findings"),
    ...compared,
  };
}

export async function reportCost(samples: readonly Sample[], peer: string | undefined): Promise<void> {
  const three = ({ bills }: Measured) => bills["three findings"];
  const all = await pLimit(SAMPLES_AT_ONCE).map(samples, async (sample) => {
    const measured = await measure(sample, peer);
    console.error(sample.name, JSON.stringify(summary([measured], three)));
    return measured;
  });
  console.table({
    "three findings": summary(all, three),
    clean: summary(all, ({ bills }) => bills.clean),
    "three planned files": summary(all, (each) => ({ ...three(each), ours: each.planned })),
  });

  const total = (key: "diff" | "added" | "reviewable" | "shown") => sum(all.map((each) => each[key]));
  const trips = all.flatMap((each) => each.roundTrips ?? []);
  console.log(`The diffs hold ${total("diff")} tokens and ${total("added")} added lines.`);
  console.log(`Reviewable added lines shown to the model: ${total("shown")} of ${total("reviewable")}.`);
  console.log(`Round trips, in the ${trips.length} reviews of one batch: at most ${Math.max(...trips)}.`);
}
