import { expect, it } from "vitest";
import { type Forge, type Post, readDecisions } from "../../../src/core/index.js";
import { startPull } from "../../forge/contract.js";
import { memoryHost } from "../../forge/memory-forge.js";

const TEXT = "Negative amounts are charged on purpose.";
const person = (author: string) => ({ author, byBot: false, byViewer: false });
const bot = (author: string) => ({ author, byBot: true, byViewer: false });
const inquest = { ...bot("inquest-bot"), byViewer: true };

it.each<[string, Partial<Post>, Partial<Post>, { inReview: boolean; asGuest: boolean }]>([
  ["another app", bot("labeller"), bot("labeller"), { inReview: false, asGuest: true }],
  ["an app with a maintainer's name", bot("maintainer"), bot("maintainer"), { inReview: false, asGuest: true }],
  ["a workflow", bot("github-actions"), bot("github-actions"), { inReview: false, asGuest: true }],
  ["a GitLab bot that may write", person("maintainer"), bot("maintainer"), { inReview: false, asGuest: true }],
  ["a GitLab bot that may not", person("labeller"), bot("labeller"), { inReview: false, asGuest: false }],
  ["a maintainer", person("maintainer"), person("maintainer"), { inReview: true, asGuest: true }],
  ["Inquest, in a workflow's issue", bot("github-actions"), inquest, { inReview: true, asGuest: true }],
])("whether a decision counts that was written by %s", async (_, opener, writer, counts) => {
  const pull = await startPull(memoryHost);
  await pull.say("maintainer", `/inquest remember ${TEXT}`);
  const forge: Forge = pull.host.forge;
  const issue = await forge.issues!.read(1);
  Object.assign(issue.opening, opener);
  Object.assign(issue.comments[0]!, writer);
  forge.issues!.read = async () => issue;

  await pull.review();
  const asGuest = (await readDecisions(forge)).length > 0;
  expect({ inReview: pull.prompts.join().includes(TEXT), asGuest }).toEqual(counts);
  expect((await readDecisions(forge, { asGuest: false })).length > 0).toBe(counts.inReview);
});
