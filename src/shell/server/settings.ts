// What the operator decides. The options of a review are the usual ones; these are the server's own.
import { join } from "node:path";
import { z } from "zod/v3";
import type { Amounts, HostedRepository } from "../../adapters/server-store/index.js";
import { stateFolder } from "../../adapters/store/location.js";
import {
  decimalNumber,
  type GivenOptions,
  InquestError,
  isBlank,
  layerOptions,
  type Options,
  resolveOptions,
  textList,
  wholeNumber,
  yesOrNo,
} from "../../core/index.js";

const dollars = decimalNumber(0, 10_000_000);
const BUDGET = /^([\w.-]+(?:\/[\w./-]+|\/\*)?|\*(?:\/\*)?)\s*[=:]\s*\$?(\d+(?:\.\d+)?)$/;

/** Each is read from the variable INQUEST_NAME. */
const schema = z.object({
  // Kubernetes sets INQUEST_PORT to tcp://ADDRESS in every pod beside a service named inquest.
  port: z.preprocess(
    (port) => (String(port).startsWith("tcp://") ? undefined : port),
    wholeNumber(0, 65_535).default(3000),
  ),
  host: z.string().trim().default("127.0.0.1"),
  public_url: z
    .string()
    .trim()
    .regex(/^https?:\/\/[\w.[\]:-]+\/?$/i, "Use the form https://inquest.example.com, with no path.")
    .transform((url) => url.replace(/\/$/, ""))
    .optional(),
  data_dir: z.string().trim().optional(),
  accounts: textList(z.string().regex(/^[\w.-]+$/, "Use the names of organisations or users, such as acme.")).default(
    [],
  ),
  budgets: textList(
    z.string().regex(BUDGET, "Use entries such as acme=500, acme/shop=50, acme/*=20 or *=100."),
  ).default([]),
  stranger_budget_usd: dollars.default(5),
  trust_action: yesOrNo().default(true),
  shared_repositories: textList(
    z.string().regex(/^[\w.-]+(\/[\w.-]+)+$/, "Use the full names of repositories, such as acme/policy."),
  ).default([]),
  workers: wholeNumber(0, 256).default(4),
  push_delay_seconds: wholeNumber(0, 600).default(3),
  drain_seconds: wholeNumber(1, 86_400).default(300),
  clone_cache_mb: wholeNumber(0, 10_000_000).default(2000),
  retention_days: wholeNumber(1, 36_500).optional(),
});

/** A workflow's or a terminal's. The server reads pull requests from deliveries, and posts what it finds. */
const NOT_FOR_A_SERVER = ["mode", "shard", "task", "pr_number", "issue_number", "linter_reports"];

export interface Settings extends z.infer<typeof schema> {
  data_dir: string;
  /** The operator's options. They beat every repository's configuration file. */
  given: GivenOptions;
  options: Options;
}

export function readSettings(operator: GivenOptions, env: NodeJS.ProcessEnv): Settings {
  const variableOf = (name: string): string => `INQUEST_${name.toUpperCase()}`;
  const values = layerOptions(
    Object.fromEntries(Object.keys(schema.shape).map((name) => [name, env[variableOf(name)]])),
  );
  const parsed = schema.safeParse(values);
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    const name = String(issue?.path[0]);
    const problem = `${variableOf(name)} cannot be ${JSON.stringify(values[name]).slice(0, 200)}.`;
    throw new InquestError("OPTION_INVALID", problem, issue?.message ?? "");
  }
  const misplaced = NOT_FOR_A_SERVER.find((name) => !isBlank(operator[name]));
  if (misplaced)
    throw new InquestError(
      "OPTION_INVALID",
      `a server has no use for ${misplaced}.`,
      `Unset ${variableOf(misplaced)}.`,
    );

  // A repository may not price its own calls, and nothing runs for it, not even a skill's script, unless the operator says so.
  const given = layerOptions(
    { prices: {}, sandbox: resolveOptions(operator).allow_execution ? "auto" : "none" },
    operator,
  );
  return {
    ...parsed.data,
    accounts: parsed.data.accounts.map((account) => account.toLowerCase()),
    data_dir: parsed.data.data_dir ?? join(stateFolder(env, process.platform), "inquest", "server"),
    given,
    options: resolveOptions(given),
  };
}

export function serves({ accounts }: Settings, account: string): boolean {
  return accounts.includes(account.toLowerCase());
}

/** Where no entry applies, there is no limit. */
export function budgetsOf(settings: Settings, { account, name }: Pick<HostedRepository, "account" | "name">): Amounts {
  const entries = settings.budgets.map((entry) => BUDGET.exec(entry.toLowerCase()) ?? []);
  const budgets = new Map(entries.map(([, key, usd]) => [key, Number(usd)]));
  return {
    account: budgets.get(account) ?? budgets.get("*") ?? Infinity,
    repository: budgets.get(name.toLowerCase()) ?? budgets.get(`${account}/*`) ?? budgets.get("*/*") ?? Infinity,
    strangers: settings.stranger_budget_usd,
  };
}
