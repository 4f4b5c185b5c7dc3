import { z } from "zod/v3";
import { SEVERITIES } from "../report/finding.js";
import { headersProblem } from "./headers.js";
import { DEFAULT_MODEL, PROVIDER_NAMES } from "./providers.js";
import { autoFlag, choice, decimal, flag, globs, list, mapping, matching, nameAmong, text, whole } from "./values.js";

export const DEFAULT_CONFIG_PATH = ".github/inquest.yml";
/** What `extends` takes: the repository, then a path and a ref. A host with subgroups has more than one slash. */
export const SHARED_FILE = /^((?!\.+\/)[\w.-]+(?:\/(?!\.+(?:[/:@]|$))[\w.-]+)+)(?::([^@:\\]+\.ya?ml))?(?:@([^\s@]+))?$/;
export const DEFAULT_MAX_COST_USD = 10;
export const ROLES = ["reviewer", "architect", "security", "code"] as const;

const DEPTHS = ["quick", "standard", "thorough"] as const;

const perMillion = decimal(0, 100_000);
export const priceSchema = z
  .object({
    input: perMillion,
    output: perMillion,
    cache_read: perMillion.optional(),
    cache_write: perMillion.optional(),
  })
  .strict();

export const pathRuleSchema = z
  .object({
    match: globs().describe("The files that this entry applies to."),
    instructions: text().optional().describe("What to look for in them."),
    skills: list().optional().describe("Skills to load when they change."),
    exclude: flag().optional().describe("Leave them out of the review."),
    fail_on: choice(["none", ...SEVERITIES])
      .optional()
      .describe("The gate for findings in them."),
    min_severity: choice(SEVERITIES).optional().describe("The lowest severity that starts a thread in them."),
    role: choice(ROLES).optional().describe("Who reviews them."),
    depth: choice(DEPTHS).optional().describe("How deeply they are reviewed."),
  })
  .strict();

/** Never flags, never in the configuration file, and masked wherever they would appear. */
export const secretOptions = {
  api_key: matching(/^[\x21-\x7e]+$/, "A key is one line of ASCII with no spaces.")
    .optional()
    .describe("The model endpoint's key, or a cloud's access token. `bedrock` and `vertex` can do without."),
  headers: text()
    .superRefine((value, context) => {
      const message = headersProblem(value);
      if (message) context.addIssue({ code: "custom", message });
    })
    .optional()
    .describe("More headers for the model endpoint, as `Name: value`, one a line."),
  github_token: text().optional().describe("The token for GitHub. In the Action, the workflow's own by default."),
  config_token: text()
    .optional()
    .describe("A token that can read the private repository that `extends` names. By default, the run's own token."),
  database_url: text().optional().describe("A PostgreSQL connection string. It selects PostgreSQL as the store."),
};

/** Never from the configuration file: they decide where code goes and what runs. */
export const runOptions = {
  provider: choice(PROVIDER_NAMES)
    .default("anthropic")
    .describe("Who serves the model. `anthropic` and `openai` also stand for any endpoint with their protocol."),
  openai_api: choice(["auto", "responses", "chat"])
    .default("auto")
    .describe("With `openai` or `azure`. `auto` is Responses at OpenAI and Azure, and Chat Completions elsewhere."),
  workspace_id: matching(/^[\w-]+$/, "Use the workspace's id, such as wrkspc_01AbC.")
    .optional()
    .describe("The Anthropic workspace, for a key that belongs to none."),
  base_url: text().optional().describe("The endpoint, if it is not the provider's own. HTTPS unless it is loopback."),
  allowed_hosts: list().default([]).describe("If set, the only hosts that base_url may name."),
  forge: choice(["github", "gitlab", "gitea"])
    .optional()
    .describe(
      "The code host. `gitea` is Forgejo too. By default it follows from the pull request's address or the pipeline.",
    ),
  task: choice(["pr_review", "issue_reply"]).default("pr_review").describe("What the Action does."),
  pr_number: whole(1, 2 ** 31)
    .optional()
    .describe("The pull request, when the event names none."),
  issue_number: whole(1, 2 ** 31)
    .optional()
    .describe("The issue to reply to, when the event names none."),
  mode: choice(["full", "analyze", "publish"])
    .default("full")
    .describe("`analyze` writes a result file and posts nothing; `publish` posts result files and needs no key."),
  shard: matching(/^[1-9]\d{0,2}\/[1-9]\d{0,2}$/, "Use the form 2/3.")
    .optional()
    .describe("With `mode: analyze`, the share of the batches and of the budget to take, such as `2/3`."),
  result_path: text()
    .default("inquest-result")
    .describe("The folder that `analyze` writes result files to and `publish` reads them from."),
  output_dir: text()
    .optional()
    .describe(
      "Where reports are written, in a folder for each task. In the Action, the runner's temporary folder by default.",
    ),
  review_id: matching(/^[A-Za-z0-9]\w{0,19}([.-]\w{1,20}){0,3}$/, "Use a short name of letters, digits, - and _.")
    .default("default")
    .describe("Scopes comments, statuses, commands and SARIF, so that several workflows can share a pull request."),
  config_path: text().default(DEFAULT_CONFIG_PATH).describe("The configuration file."),
  config_ref: text()
    .optional()
    .describe(
      "Where configuration, guidelines and skills are read. By default the default branch, or a local review's own checkout.",
    ),
  store: text().optional().describe("The SQLite file of the audit store, or `none`."),
  sandbox: choice(["auto", "docker", "none"])
    .default("auto")
    .describe("Where checks run. `auto` uses Docker if it is there; `docker` warns if it is not."),
  sandbox_image: text().optional().describe("Your own image for checks. By default Inquest builds one."),
  sandbox_setup: text()
    .optional()
    .describe("The command that installs the project's dependencies for reproductions, such as `npm ci`."),
  allow_execution: flag()
    .default(false)
    .describe("Let checks and reproductions run the repository's code in the sandbox. Never on a fork."),
  decisions_from: matching(/^[\w.-]+\/[\w.-]+$/, "Use the form OWNER/REPO.")
    .optional()
    .describe("In a local review, the `OWNER/REPO` whose decisions apply. It needs the code host's token."),
  linter_reports: list()
    .default([])
    .describe("SARIF files from your own tools. Their results on changed lines are investigated like any other."),
  send_untracked: flag()
    .default(false)
    .describe("In a work tree review, let the model see files that git does not track."),
};

export const fileOptions = {
  model: text()
    .optional()
    .describe(`The model that reviews. \`${DEFAULT_MODEL}\` by default; \`openai\` and \`azure\` have no default.`),
  verify_model: text().optional().describe("The model that investigates findings. By default, `model`."),
  fallback_model: text()
    .optional()
    .describe("Takes over, at the same endpoint, from a model that stays unavailable or rate limited."),
  triage_model: text()
    .optional()
    .describe("A cheaper model. It picks out the mechanical files, such as renames and moved code, and reviews those."),
  depth: choice(DEPTHS)
    .default("standard")
    .describe(
      "`quick` plans no related files and investigates only doubted findings and those that hold the gate. `thorough` hunts until a round adds nothing, and the whole panel votes.",
    ),
  pre_existing: choice(["serious", "none"])
    .default("serious")
    .describe("`serious` lists apart the older blockers that the change touches. They never hold the gate."),
  effort: choice(["auto", "low", "medium", "high", "xhigh", "max"])
    .default("auto")
    .describe("How hard the model thinks. `auto` is `high` where the model has the setting."),
  structured_output: choice(["tools", "json"])
    .default("tools")
    .describe("`json` is for endpoints without tool calls. The model then cannot look things up."),
  prompt_cache: autoFlag()
    .default("auto")
    .describe("Send cache breakpoints. `auto` is on for Claude, and for GPT-5.6 and later."),
  prices: mapping(z.record(priceSchema, { message: "Use the form {my-model: {input: 3, output: 15}}." }))
    .default({})
    .describe("Dollars per million tokens, by model: `{my-model: {input: 3, output: 15, cache_read: 0.3}}`."),
  verify_votes: whole(0, 9)
    .default(3)
    .describe(
      "The size of the panel whose strict majority drops a finding. It votes only if the first investigator objects. 0 turns verification off.",
    ),
  min_confidence: decimal(0, 1)
    .default(0.7)
    .describe("Findings below it become warnings, unless an investigator confirms them."),
  max_findings: whole(0, 50).default(10).describe("Findings shown in comments. The report holds all."),
  fail_on: choice(["none", ...SEVERITIES])
    .default("none")
    .describe("The lowest severity of an open finding that fails the gate."),
  min_severity: choice(SEVERITIES)
    .default("minor")
    .describe("The lowest severity that starts a thread. The summary lists the rest."),
  max_total_tokens: whole(1, 10 ** 10)
    .default(10_000_000)
    .describe("A hard limit on a run's tokens, cached ones included."),
  max_cost_usd: decimal(0, 100_000)
    .optional()
    .describe(`A hard limit on a run's cost. ${DEFAULT_MAX_COST_USD} by default.`),
  max_pr_cost_usd: decimal(0, 100_000).optional().describe("A hard limit on the cost of all runs on one pull request."),
  timeout_minutes: decimal(0.01, 1440).default(20).describe("A hard limit on a run's time."),
  request_timeout_seconds: decimal(0.1, 86_400)
    .default(600)
    .describe("The longest that one model call may take. A call that times out is not repeated."),
  max_output_tokens: whole(256, 1_000_000)
    .default(32_000)
    .describe("For a review call, thinking included. Other calls get half of it or less."),
  batch_tokens: whole(500, 500_000).default(24_000).describe("About how much of the diff one review call reads."),
  concurrency: whole(1, 32).default(4).describe("Batches reviewed at once."),
  max_related_files: whole(0, 8)
    .default(8)
    .describe("Unchanged files that the plan may add to a batch. 0 turns the plan and the code map off."),
  max_tool_calls: whole(0, 500)
    .default(30)
    .describe("The reviewer's tool calls in a batch. An investigator gets a fifth of it."),
  proof: choice(["auto", "off"])
    .default("auto")
    .describe("`auto` tries to prove findings with a failing test wherever `allow_execution` is on."),
  max_sandbox_runs: whole(0, 100).default(12).describe("Checks run in a batch, and findings of it that get a proof."),
  sandbox_timeout_seconds: whole(1, 3600)
    .default(30)
    .describe("The longest that one check, or one run of a test, may take."),
  include: globs().default([]).describe("If set, only these files are reviewed. Patterns are as in .gitignore."),
  exclude: globs().default([]).describe("Files that are not reviewed. The model may still read them for context."),
  never_send: globs().default([]).describe("Files that the model may never see, by any route."),
  context: choice(["repository", "changed"])
    .default("repository")
    .describe("`changed` confines the model to the changed files."),
  role: choice(ROLES).default("reviewer").describe("The reviewer's focus and permissions."),
  skills: list().default([]).describe("Skills to load up front, beside those chosen automatically."),
  guidelines: globs()
    .default([])
    .describe("More files of rules for the whole repository, beside those that are found."),
  knowledge: globs()
    .optional()
    .describe("The design documents to search, or `none`. By default, those in the usual places, such as `docs/adr/`."),
  instructions: text().optional().describe("Your own instructions to the reviewer. Directives work in them."),
  language: text().default("English").describe("The language that findings are written in."),
  disable_rules: list().default([]).describe("Rule ids or whole families to turn off."),
  comment: choice(["always", "on_findings", "never"])
    .default("always")
    .describe("When to post the summary. `on_findings` stays silent on a complete, clean review."),
  inline_comments: flag().default(true).describe("Post findings on their lines."),
  create_issues: flag()
    .default(false)
    .describe("File a tracking issue for each blocker or major architectural finding."),
  review_drafts: flag().default(false).describe("Review draft pull requests too."),
  ignore_authors: list().default([]).describe("Accounts, such as bots, whose pull requests pass without a review."),
  ignore_labels: list()
    .default([])
    .describe("Labels that stop a pull request's pushes from being reviewed. A gate stays pending."),
  ignore_branches: globs()
    .default([])
    .describe("The same for pull requests from or into these branches, such as `release/**`."),
  self_dismiss: flag().default(true).describe("If false, the change's author cannot dismiss or suppress a finding."),
  allowed_actors: list()
    .default([])
    .describe("If set, the only people whose commands and manual runs are obeyed. They still need write permission."),
  cache: flag().default(true).describe("Reuse stored results of batches that have not changed."),
  dry_run: flag().default(false).describe("Run everything and write nothing to the code host."),
};

/** Only in the configuration file. */
export const fileOnlyOptions = {
  extends: matching(SHARED_FILE, "Use the form OWNER/REPO[:PATH][@REF], where PATH is that of a YAML file.")
    .optional()
    .describe(
      "A shared file to start from, as `OWNER/REPO[:PATH][@REF]`. Its repository's skills and guidelines come too.",
    ),
  locked: list(nameAmong([...Object.keys(fileOptions), "paths"]))
    .default([])
    .describe("In a shared file, the options that the files which extend it cannot change."),
  paths: z
    .array(pathRuleSchema, { message: "Use a list of entries, each with match." })
    .default([])
    .describe("For some paths: `instructions`, `skills`, `exclude`, `fail_on`, `min_severity`, `role` and `depth`."),
};

export const configSchema = z.object({ ...fileOptions, ...fileOnlyOptions }).strict();
export const optionsSchema = z.object({ ...secretOptions, ...runOptions, ...fileOptions, ...fileOnlyOptions }).strict();

export type Options = z.infer<typeof optionsSchema>;
export type OptionName = keyof Options;
export type Price = z.infer<typeof priceSchema>;
export type RoleName = (typeof ROLES)[number];
