// What every view says of a finding's proof.
import type { Finding } from "../domain/report/finding.js";
import type { Edit, Proof } from "../domain/report/proof.js";
import { groupBy } from "../domain/text/group.js";
import { splitLines } from "../domain/text/lines.js";

/** A piece of a proof that is shown as code. `label` may hold a path, which is untrusted. */
export interface Exhibit {
  kind: "file" | "command" | "output" | "fix";
  label: string;
  text: string;
}

/** Our own words only. Nothing for a finding that nobody tried to prove. */
export function proofHeadline({ proof }: Pick<Finding, "proof">): string | undefined {
  if (!proof || proof.status === "not_tried") return undefined;
  if (proof.status === "not_reproduced") return "Not reproduced, which does not refute it";
  const passes = proof.passesOn === "fix" ? "with the fix" : "without it";
  return `Reproduced: this test fails with the change and passes ${passes}`;
}

/** It may quote a command or a path. */
export function proofRemark({ fixVerified, existingTests = [], reason = "" }: Proof): string {
  if (!fixVerified) return reason;
  const others = existingTests.length > 0 ? ", and so do the nearest existing tests" : ". No existing test was found";
  return `The fix is tested: with it this test passes${others}.`;
}

/** A patch that `git apply --unidiff-zero` takes. */
function patchOf(edits: readonly Edit[]): string {
  const files = [...groupBy(edits, ({ file }) => [file])].flatMap(([path, own]) => {
    let shift = 0;
    own.sort((a, b) => a.line - b.line);
    const hunks = own.flatMap(({ line, before, after }) => {
      const [removed, added] = [before.split("\n"), after === "" ? [] : after.split("\n")];
      const header = `@@ -${line},${removed.length} +${line + shift - Number(added.length === 0)},${added.length} @@`;
      shift += added.length - removed.length;
      return [header, ...removed.map((text) => `-${text}`), ...added.map((text) => `+${text}`)];
    });
    return [`--- a/${path}`, `+++ b/${path}`, ...hunks];
  });
  return files.join("\n");
}

export function exhibitsOf({ files, command, output, fix = [] }: Proof): Exhibit[] {
  const exhibits: Exhibit[] = [
    ...files.map(({ path, content }) => ({ kind: "file" as const, label: path, text: splitLines(content).join("\n") })),
    { kind: "command", label: "Command", text: command },
    { kind: "output", label: "Output", text: output },
    { kind: "fix", label: "Tested fix", text: patchOf(fix) },
  ];
  return exhibits.filter(({ text }) => text !== "");
}
