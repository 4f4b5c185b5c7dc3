import type { Change, ChangedFile } from "../domain/diff/change.js";
import { valueAt } from "../domain/options/per-path.js";
import type { Options } from "../domain/options/schema.js";
import { matcherOf } from "../domain/paths/globs.js";
import type { Notice } from "../domain/report/schema.js";
import { digest } from "../domain/text/digest.js";
import { allowsLookUps } from "../model/allowance.js";
import type { Tree } from "../ports/repository.js";
import type { Inherited, ReviewRequest } from "../ports/review.js";
import type { Redactor } from "../ports/secrets.js";
import { attach, type Attachment } from "./attachments.js";
import { choicesOf } from "./choices.js";
import { guidelinesFor, readGuidelines } from "./guidelines.js";
import { installSkills } from "./install.js";
import { type Knowledge, openKnowledge } from "./knowledge.js";
import { preloadFor } from "./preload.js";
import { type Checks, readRole, type Role } from "./roles.js";
import { openSession, type SkillSession } from "./session.js";
import { readSharedGuidance } from "./shared.js";
import { catalogueText, preloadText } from "./skill-text.js";
import { type Skill, skillName } from "./skill.js";
import { trustedSource, unmatched } from "./source.js";

export type { Attachment, SkillSession };

export interface GuidanceInput {
  /** Inquest's own skills/ and prompts/. */
  bundled: Tree;
  /** The default branch, `config_ref`, or a local review's own checkout. */
  trusted: Tree;
  inherited?: Inherited;
  base: Tree;
  /** The scoped, redacting reader. */
  head: Tree;
  /** The whole change, excluded files too. */
  change: Change;
  request: ReviewRequest;
  redactor: Redactor;
  /** There is a sandbox for skills' scripts. */
  sandboxed?: boolean;
}

export interface Guidance {
  role: Role;
  /** Who reviews a batch: the role that `paths` gives its files, or else `role`. */
  roleFor(files: readonly ChangedFile[]): Role;
  /** Of all that shapes a review here. It is stable across pushes, so it holds attachments' paths and not their text. */
  digest: string;
  notices: Notice[];
  /** All that are installed. */
  skills: Skill[];
  /** They come from the change's head, so they are untrusted data. */
  attachments: Attachment[];
  /** Absent where the repository has no design documents. */
  knowledge?: Knowledge;
  forBatch(files: readonly ChangedFile[]): Promise<BatchGuidance>;
}

interface BatchGuidance {
  /** The trusted block of the batch's cached prefix. */
  text: string;
  /** The files whose guidelines it holds. */
  guidelines: string[];
  /** What did not fit a budget. Several batches may give the same notice. */
  notices: Notice[];
  open(): SkillSession;
}

function grantedChecks({ sandboxed, request: { options, fork } }: GuidanceInput): Checks {
  if (!sandboxed || options.max_sandbox_runs === 0) return "none";
  return options.allow_execution && !fork ? "execute" : "static";
}

/** Decides who reviews and what they are told, from sources that the change cannot write. */
export async function prepareGuidance(input: GuidanceInput): Promise<Guidance> {
  const { bundled, head, change, request } = input;
  const { options } = request;
  const source = await trustedSource(input);
  const shared = await readSharedGuidance(input.inherited, request);
  const [installed, written] = await Promise.all([
    installSkills(bundled, source, shared.sources),
    readGuidelines(source, options.guidelines),
  ]);
  const { skills } = installed;
  const allGuidelines = [...shared.guidelines, ...written.guidelines];
  const choices = choicesOf(change, request, skills);
  const role = await readRole(bundled, choices.role, grantedChecks(input));
  const pathRoles = new Set(options.paths.flatMap((rule) => rule.role ?? []));
  const others = await Promise.all([...pathRoles].map((name) => readRole(bundled, name, grantedChecks(input))));
  const roleFor = ([file]: readonly ChangedFile[]): Role =>
    (file && others.find(({ name }) => name === valueAt(options.paths, "role", file.path))) ?? role;
  const attached = await attach(choices.files, head, options);
  const lookups = allowsLookUps(options);
  const onRequest = written.guidelines.flatMap(({ path, onRequest }) => (onRequest ? path : []));
  const design = openKnowledge(source, options, onRequest, input.redactor);

  return {
    role,
    roleFor,
    skills,
    attachments: attached.attachments,
    knowledge: design.knowledge,
    notices: [
      ...[shared, source, installed, written, design, choices, attached].flatMap(({ notices }) => notices),
      ...unmatched("guidelines", options.guidelines, [...shared.named, ...written.named]),
    ],
    digest: digest(
      role,
      skills.map((skill) => [skill.name, skill.digest]),
      allGuidelines.map(({ path, scope, patterns, text }) => [path, scope, patterns, text]),
      [choices.skills, choices.files, options.paths, options.instructions, lookups],
    ),
    async forBatch(files) {
      const reviewer = roleFor(files);
      const paths = files.flatMap((file) => (file.previousPath ? [file.path, file.previousPath] : [file.path]));
      const instructions = instructionsFor(paths, options);
      const named = [...choices.skills, ...instructions.skills];
      const preload = await preloadFor({ skills, named, files, paths, head, lookups });
      const guidelines = guidelinesFor(paths, allGuidelines);
      const sections = [
        lookups ? catalogueText(skills, preload.loads) : "",
        ...preload.loads.map((load) => preloadText(load, lookups ? reviewer : undefined)),
        guidelines.text,
        instructions.text,
      ];
      return {
        text: sections.filter((section) => section !== "").join("\n\n"),
        guidelines: guidelines.applied,
        notices: [...preload.notices, ...guidelines.notices],
        open: () => openSession(skills, preload.loads, reviewer),
      };
    },
  };
}

/** What the options ask of a batch with these paths. */
function instructionsFor(paths: readonly string[], options: Options): { text: string; skills: string[] } {
  const rules = options.paths.filter((rule) => paths.some(matcherOf(rule.match)));
  const lines = [
    ...rules.flatMap((rule) => (rule.instructions ? [`For ${rule.match.join(", ")}: ${rule.instructions}`] : [])),
    ...(options.instructions ? [options.instructions] : []),
  ];
  return {
    text: lines.length > 0 ? ["The maintainers' instructions:", ...lines].join("\n") : "",
    skills: rules.flatMap((rule) => rule.skills ?? []).map(skillName),
  };
}
