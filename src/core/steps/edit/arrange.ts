// What the editor's answer does to the findings. Whatever it says, each finding stays in sight and as grave as it was.
import { areNear, reportedBefore } from "../../domain/report/duplicates.js";
import { atLeast, type Dropped, dropping, type Finding, SEVERITIES } from "../../domain/report/finding.js";
import { isReproduced } from "../../domain/report/proof.js";

/** The numbers count through `findings` and then `earlier`, from 1. */
export interface Arrangement {
  order: number[];
  sameCause: number[][];
}

/** The lead stands for the others, so it takes the gravest severity among them. */
function joined(lead: Finding, others: readonly Finding[]): Finding {
  const severity = SEVERITIES.find((name) => [lead, ...others].some((each) => each.severity === name)) ?? lead.severity;
  const sameCause = others.map(({ file, line, title, evidence }) => ({ file, line, title, evidence }));
  return others.length === 0 ? lead : { ...lead, severity, sameCause };
}

export function arrange(
  findings: readonly Finding[],
  earlier: readonly Finding[],
  { order, sameCause }: Arrangement,
): { findings: Finding[]; dropped: Dropped[] } {
  const free = new Set(findings);
  const groups: Finding[][] = [];
  const dropped: Dropped[] = [];
  for (const numbers of sameCause) {
    const members = [...new Set(numbers)]
      .flatMap((number) => findings[number - 1] ?? [])
      .filter((each) => free.has(each));
    const known = numbers.flatMap((number) => earlier[number - 1 - findings.length] ?? []);
    const fresh = members.filter((member) => {
      free.delete(member);
      // An earlier finding may have been dismissed, so it can stand only for one that is near it and no graver.
      const twin = known.find((old) => areNear(member, old) && atLeast(old.severity, member.severity));
      if (twin) dropped.push(dropping(member, "duplicate", reportedBefore(twin)));
      return !twin;
    });
    groups.push(fresh);
  }

  const rankOf = (finding: Finding): number => order.indexOf(findings.indexOf(finding) + 1) + 1 || order.length + 1;
  const arranged = [...groups, ...[...free].map((finding) => [finding])].flatMap((group) => {
    // Only the lead is shown whole, so a reproduced finding leads.
    const [lead, ...others] = group.toSorted((a, b) => Number(isReproduced(b)) - Number(isReproduced(a)));
    if (!lead) return [];
    dropped.push(
      ...others.map((other) =>
        dropping(other, "duplicate", `It has the same cause as "${lead.title}", which lists it.`),
      ),
    );
    return { ...joined(lead, others), ...(order.length > 0 && { rank: Math.min(...group.map(rankOf)) }) };
  });
  return { findings: arranged, dropped };
}
