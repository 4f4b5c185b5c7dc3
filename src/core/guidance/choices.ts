import type { Change } from "../domain/diff/change.js";
import { type RoleName, ROLES } from "../domain/options/schema.js";
import type { Notice } from "../domain/report/schema.js";
import type { ReviewRequest } from "../ports/review.js";
import { clip } from "../domain/text/lines.js";
import { didYouMean } from "../domain/text/nearest.js";
import { type Directives, parseDirectives } from "./directives.js";
import { type Skill, skillName } from "./skill.js";

const MAX_UNKNOWN_NAMES = 10;

/** What the options and the directives that count come to. */
interface Choices {
  role: RoleName;
  /** Installed, sorted and distinct. */
  skills: string[];
  files: string[];
  notices: Notice[];
}

export function choicesOf(change: Change, request: ReviewRequest, skills: readonly Skill[]): Choices {
  const { options } = request;
  const installed = skills.map((skill) => skill.name);
  const parse = (text = ""): Directives => parseDirectives(text, installed);
  const author = fromAuthor([parse(change.title), parse(change.body)], request);
  // A later source is more particular to this run, so its role wins.
  const sources = [parse(options.instructions), ...author.directives, parse(request.command)];

  const named = [...options.skills.map(skillName), ...sources.flatMap((source) => source.skills)];
  const perPath = options.paths.flatMap((rule) => rule.skills ?? []).map(skillName);
  const roles = sources.flatMap((source) => source.roles);
  return {
    role: roles.findLast((name): name is RoleName => ROLES.some((role) => role === name)) ?? options.role,
    skills: installed.filter((name) => named.includes(name)).sort(),
    files: sources.flatMap((source) => source.files),
    notices: [
      ...author.notices,
      ...unknownNames("SKILL_NOT_FOUND", "installed skill", [...named, ...perPath], installed),
      ...unknownNames("ROLE_NOT_FOUND", "role", roles, ROLES),
    ],
  };
}

function fromAuthor(written: Directives[], request: ReviewRequest): { directives: Directives[]; notices: Notice[] } {
  const ignored = (message: string): Notice[] => [{ code: "DIRECTIVES_IGNORED", level: "info", message }];
  if (!request.authorTrusted) {
    const any = written.some(({ skills, files, roles }) => skills.length + files.length + roles.length > 0);
    const message =
      "Directives in the title and body were ignored: their author is not known to have write permission.";
    return { directives: [], notices: any ? ignored(message) : [] };
  }
  if (!request.options.self_dismiss && written.some(({ roles }) => roles.length > 0)) {
    return {
      directives: written.map((directives) => ({ ...directives, roles: [] })),
      notices: ignored(
        "The role in the title or body was ignored: with self_dismiss off, the author cannot choose it.",
      ),
    };
  }
  return { directives: written, notices: [] };
}

export function unknownNames(code: string, noun: string, typed: readonly string[], valid: readonly string[]): Notice[] {
  return [...new Set(typed)]
    .filter((name) => !valid.includes(name))
    .slice(0, MAX_UNKNOWN_NAMES)
    .map((name) => clip(name, 80))
    .map((name) => ({
      code,
      level: "warning",
      message: `No ${noun} is named "${name}". ${didYouMean(name, valid) ?? ""}`.trim(),
    }));
}
