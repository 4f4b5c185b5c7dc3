import fc from "fast-check";
import { expect, it } from "vitest";
import { type LlmClient, type LlmTurn, ModelError, review } from "../../../src/core/index.js";
import { fuzz } from "../../support/fuzz.js";
import { draft, PAY_AFTER, stageReview, submitted } from "../../support/pipeline.js";

const blocker = fc
  .record({
    severity: fc.constantFrom("blocker", "Blocker", "CRITICAL", "showstopper", 1),
    confidence: fc.constantFrom(0.95, "0.95", 95, "95%", "high", 9, null, undefined),
    line: fc.constantFrom(3, "3", "L3-L4", null, undefined),
    file: fc.constantFrom("src/pay.js", "b/src/pay.js", "pay.js", "src/log.js", undefined),
    category: fc.constantFrom("logic", "bug", undefined),
    suggestion: fc.constantFrom("Flip it.", "", undefined),
    title: fc.constantFrom("Only negative amounts are charged", 'A "quoted" {title}', undefined),
  })
  .map(draft);
const bystander = fc.constantFrom<unknown>(
  draft({ severity: "minor", title: "The result is unused", evidence: "return amount;" }),
  draft({ title: "Invented", evidence: "nowhere();" }),
  "a remark",
);

const withBlocker = fc
  .tuple(fc.array(bystander, { maxLength: 30, size: "max" }), blocker, fc.array(bystander, { maxLength: 2 }))
  .chain(([before, finding, after]) => {
    const all = [...before, finding, ...after];
    return fc.constantFrom<unknown>(
      submitted(all),
      submitted([], all),
      { ...submitted(), generalFindings: JSON.stringify(all) },
      { ...submitted(), generalFindings: JSON.stringify(all).slice(0, -1) },
      { ...submitted(), generalFindings: finding },
      { ...submitted(), issues: all },
      { review: submitted(all) },
      all,
      finding,
    );
  });
const withoutBlocker = fc.array(bystander, { maxLength: 2 }).map((all) => submitted(all));

const call = (input: unknown, id = "1") => ({ id, name: "submit_review", input });
const clean = JSON.stringify(submitted());
function turns(answers: fc.Arbitrary<unknown>) {
  return fc.tuple(answers, fc.constantFrom("complete", "complete", "cut_off")).chain(([answer, stop]) => {
    const json = JSON.stringify(answer);
    const broken = `${json.slice(0, -1)},,${json.slice(-1)}`;
    const texts = [json, broken, `<think>${clean}</think>${json}`, `{ a();\n\`\`\`json\n${json}\n\`\`\` }`];
    const calls = [[call(answer)], [call(json)], [call(broken)], [call(answer), call(submitted(), "2")]];
    return fc.constantFrom<LlmTurn>(
      ...[...texts, `${clean}\n${json}`, `${json}\n${clean}`].map((text) => ({ stop, text, toolCalls: [] })),
      ...calls.map((toolCalls) => ({ stop, text: "", toolCalls })),
    );
  });
}

it("never passes the gate when an answer holds a grounded blocker", async () => {
  const { request, ports } = await stageReview({
    head: { "src/pay.js": PAY_AFTER, "src/log.js": "log(1);\n" },
    options: { fail_on: "blocker", verify_votes: 0, max_related_files: 0 },
  });
  const repairs = fc.oneof(turns(withBlocker), turns(withoutBlocker), fc.constant(undefined));
  await fc.assert(
    fc.asyncProperty(turns(withBlocker), repairs, async (first, repair) => {
      const llm: LlmClient = {
        async complete({ messages }) {
          const turn = messages.length === 1 ? first : repair;
          if (!turn) throw new ModelError("MODEL_UNAVAILABLE", "it is down.", "Wait.", false);
          return turn;
        },
      };
      expect((await review(request, { ...ports, llm })).gate).not.toBe("pass");
    }),
    fuzz(300),
  );
});
