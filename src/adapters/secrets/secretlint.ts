import { rules } from "@secretlint/secretlint-rule-preset-recommend";
import type { SecretSpan } from "../../core/ports/secrets.js";
import { isPlaceholder, looksRandom } from "./values.js";

type Create = (typeof rules)[number]["create"];
type Context = Parameters<Create>[0];
type Report = Parameters<Context["report"]>[0];
type Source = Parameters<NonNullable<ReturnType<Create>["file"]>>[0];

const LEFT_OUT = new Set([
  // It obeys `secretlint-disable` comments, and the text is the author's.
  "filter-comments",
  // It goes by the file's name, and opens the file. ./private-keys.ts finds the same keys.
  "gcp",
  // These report a whole URL or block, and only a complete one. ./credentials.ts and ./private-keys.ts find more.
  "basicauth",
  "database-connection-string",
  "privatekey",
]);

const KINDS: Record<string, string | undefined> = {
  aws: "AWS secret access key",
  npm: "npm token",
  slack: "Slack token",
  openai: "OpenAI API key",
  anthropic: "Anthropic API key",
  linear: "Linear API key",
  sendgrid: "SendGrid API key",
  shopify: "Shopify token",
  github: "GitHub token",
  "1password": "1Password token",
};

const RULES = rules
  .map((rule) => ({ rule, name: rule.meta.id.replace("@secretlint/secretlint-rule-", "") }))
  .filter(({ name }) => !LEFT_OUT.has(name));

/** A report's range may start at the name that the value is assigned to, but its data holds the value itself. */
function spanOf(text: string, { range, message }: Report, kind: string): SecretSpan[] {
  // ./credentials.ts finds the token inside this URL.
  if (message.messageId === "PackageJSON_xOauthToken") return [];
  const reported = Object.values((message.data ?? {}) as Record<string, unknown>)
    .filter((value) => typeof value === "string")
    .sort((a, b) => b.length - a.length)[0];
  // The .npmrc rule takes the rest of any line after `_authToken=`.
  const value = /[^\s"'`]+/.exec(reported ?? text.slice(...range))?.[0] ?? "";
  if (isPlaceholder(value) || !looksRandom(value)) return [];
  const start = text.indexOf(value, range[0]);
  return [{ start, end: start + value.length, kind }];
}

/**
 * The rules are called directly. secretlint's `lintSource` would add a profiler that keeps a record of every call for
 * the life of the process, and a pass over the reports that is quadratic in their number.
 */
export async function secretlintSecrets(text: string): Promise<SecretSpan[]> {
  const spans: SecretSpan[] = [];
  for (const { rule, name } of RULES) {
    const context: Context = {
      sharedOptions: {},
      createTranslator: () => (messageId, data) => ({ message: "", messageId: String(messageId), data }),
      report: (report) => spans.push(...spanOf(text, report, KINDS[name] ?? `${name} credential`)),
      ignore: () => undefined,
    };
    await rule.create(context, {}).file?.({ content: text, contentType: "text" } as Source);
  }
  return spans;
}
