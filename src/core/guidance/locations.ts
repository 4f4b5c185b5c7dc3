// Where a repository keeps guidelines and skills. Letter case is ignored throughout.

/** In order of precedence. */
export const SKILL_ROOTS = [".github/skills/", ".agents/skills/", ".claude/skills/"];

/** In the order in which a folder's files get the budget. */
export const GUIDELINE_NAMES = ["review.md", "agents.md", "claude.md", "copilot-instructions.md"];

const GUIDELINE =
  /(?<=^|\/)(?:(?:\.github\/|\.claude\/)?(?:review|agents|claude)|\.github\/copilot-instructions)\.md$/i;

/** The folder that a guideline file governs, with its closing slash: "" is the whole repository. */
export function guidelineScope(path: string): string | undefined {
  const match = GUIDELINE.exec(path);
  return match ? path.slice(0, match.index) : undefined;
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
