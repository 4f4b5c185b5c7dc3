// Where a repository keeps guidelines, skills and design documents. Letter case is ignored throughout.

/** In order of precedence. */
export const SKILL_ROOTS = [".github/skills/", ".agents/skills/", ".claude/skills/"];

/** In the order in which a folder's files get the budget. */
export const GUIDELINE_NAMES = ["review.md", "bugbot.md", "agents.md", "claude.md", "copilot-instructions.md"];

/** Each expression matches the end of a path. What stands before that is the folder that the file governs. */
const FORMATS = {
  cursor: /(?<=^|\/)\.cursor\/rules\/.+\.mdc?$/i,
  copilot: /(?<=^|\/)\.github\/instructions\/.+\.instructions\.md$/i,
  claude: /(?<=^|\/)\.claude\/rules\/.+\.md$/i,
  coderabbit: /^\.coderabbit\.ya?ml$/i,
  plain:
    /(?<=^|\/)(?:(?:(?:\.github\/|\.claude\/)?(?:review|agents|claude)|\.github\/copilot-instructions|\.cursor\/bugbot)\.md|\.cursorrules)$/i,
};
/** Rules out most of a large repository at a glance. */
const RULE_FILE_ENDING = /\.(?:mdc?|ya?ml|cursorrules)$/i;

export type RuleFormat = keyof typeof FORMATS;

export interface RuleFile {
  path: string;
  format: RuleFormat;
  /** The folder that it governs, with its closing slash: "" is the whole repository. */
  scope: string;
}

export function ruleFileAt(path: string): RuleFile | undefined {
  if (!RULE_FILE_ENDING.test(path)) return undefined;
  const format = (Object.keys(FORMATS) as RuleFormat[]).find((name) => FORMATS[name].test(path));
  return format && { path, format, scope: path.slice(0, path.search(FORMATS[format])) };
}

const DESIGN_HOME =
  /(?:^|\/)(?:(?:adrs?|rfcs?|rfds?|proposals|decisions|decision[-_]records|(?:architecture|design)s?(?:[-_](?:decisions|decision[-_]records|docs|notes))?)\/.+|design|architecture|adr[-_]?\d[^/]*)\.(?:mdx?|markdown|rst|adoc)$/i;
const NOT_OURS = /(?:^|\/)(?:node_modules|vendor|third[-_]party|testdata|fixtures)\/|(?:^|[/_-])template\.\w+$/i;

/** Whether a file lies in one of the usual homes of design notes and decision records. */
export function isDesignDocument(path: string): boolean {
  return DESIGN_HOME.test(path) && !NOT_OURS.test(path);
}

/** The skill's folder that a file lies in, with its closing slash. */
export function skillFolderOf(path: string, roots: readonly string[] = SKILL_ROOTS): string | undefined {
  const root = roots.find((candidate) => path.toLowerCase().startsWith(candidate));
  const end = root === undefined ? -1 : path.indexOf("/", root.length);
  return end < 0 ? undefined : path.slice(0, end + 1);
}

export function isSkillEntry(path: string): boolean {
  return path.toLowerCase().endsWith("/skill.md");
}
