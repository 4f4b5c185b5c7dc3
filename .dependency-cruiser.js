/** The core, from the bottom up. Each may import only from itself and from those before it. */
const LAYERS = [
  "domain/",
  "ports/",
  "model/",
  "repository/",
  "guidance/",
  "checks/",
  "steps/",
  "(review|estimate)\\.ts",
  "render/",
  "pull-request/",
  "issue-reply/",
  "index\\.ts",
];

/** Adapters that only Inquest's own shells have a use for, and that the package therefore does not promise. */
const UNEXPORTED = [
  "assets/index",
  "checkout/\\w+",
  "files/\\w+",
  "fixture/[\\w-]+",
  "forge/\\w+/events",
  "forge/locate",
  "forge/github-app/[\\w-]+",
  "git/clone-cache",
  "git/origin",
  "llm/examine",
  "sandbox/index",
  "server-store/index",
  "store/(index|guard|location)",
];

const inCore = (layers) => `^src/core/(${layers.join("|")})`;
const forbid = (name, comment, from, to) => ({ name, comment, severity: "error", from, to });

export default {
  forbidden: [
    ...LAYERS.map((layer, index) =>
      forbid(
        "up-the-layers",
        "A folder of the core imports only from those before it in .dependency-cruiser.js.",
        { path: inCore([layer]) },
        { path: "^src/", pathNot: inCore(LAYERS.slice(0, index + 1)) },
      ),
    ),
    forbid(
      "outside-the-layers",
      "Give a new part of the core its place in LAYERS.",
      { path: "^src/core/", pathNot: inCore(LAYERS) },
      {},
    ),
    forbid(
      "up-the-layers",
      "An adapter knows the core and other adapters, and nothing that uses them.",
      { path: "^src/adapters/" },
      { path: "^src/", pathNot: "^src/(core|adapters)/" },
    ),
    forbid(
      "around-the-entry-points",
      "A shell uses only what the package exports: src/core/index.ts and src/adapters/index.ts.",
      { path: "^(src/shell/|test/forge/)" },
      {
        path: "^src/",
        pathNot: ["^src/shell/", "^src/(core|adapters)/index\\.ts", `^src/adapters/(${UNEXPORTED.join("|")})\\.ts`],
      },
    ),
    { ...forbid("circle-between-folders", "Move what both need below them.", {}, { circular: true }), scope: "folder" },
  ],
  options: { includeOnly: "^(src|test/forge)/", tsPreCompilationDeps: true },
};
