import type { SecretSpan } from "../../core/ports/secrets.js";
import { isPlaceholder, looksRandom } from "./values.js";

/**
 * Formats that secretlint lacks, or knows at one exact length only. So that matching stays linear, a repetition is
 * either short or the last thing in its pattern.
 */
const FORMATS = Object.entries({
  "AWS access key id": /(?:AKIA|ASIA|ABIA|ACCA)[A-Z\d]{16}\b/,
  "Alibaba Cloud access key id": /LTAI[A-Za-z\d]{12,20}\b/,
  "Anthropic API key": /sk-ant-[\w-]{24,}/,
  "API key": /sk-(?:(?:proj|svcacct|admin|or-v1)-[\w-]{24,}|[A-Za-z\d]{24,})/,
  "age secret key": /AGE-SECRET-KEY-1[A-Z\d]{50,}/,
  "Atlassian token": /ATATT3[\w=-]{60,}/,
  "Azure client secret": /[\w~.]{3}\dQ~[\w~.-]{31,34}/,
  "Databricks token": /dapi[a-f\d]{32}\b/,
  "DigitalOcean token": /do[opr]_v1_[a-f\d]{64}/,
  "Discord token": /[MNO][\w-]{23,25}\.[\w-]{6}\.[\w-]{27,38}(?![\w-])/,
  "Docker Hub token": /dckr_(?:pat|oat)_[\w-]{24,}/,
  "Doppler token": /dp\.(?:pt|st|sa|ct)\.[\w.-]{40,}/,
  "GitHub token": /gh[pousr]_[A-Za-z\d]{30,}|github_pat_\w{40,}/,
  "GitLab token": /gl(?:pat|ptt|rt|dt|cbt|oas)-[\w-]{20,}/,
  "Google API key": /AIza[\w-]{35}/,
  "Google OAuth credential": /GOCSPX-[\w-]{24,}|ya29\.[\w.-]{30,}/,
  "Grafana token": /glsa_\w{32,}|glc_[A-Za-z\d+/=]{32,}/,
  "Groq API key": /gsk_[A-Za-z\d]{40,}/,
  "Hugging Face token": /hf_[A-Za-z\d]{30,}/,
  "Mailchimp API key": /[a-f\d]{32}-us\d{1,2}\b/,
  "Mailgun API key": /key-[a-f\d]{32}\b/,
  "New Relic key": /NRAK-[A-Z\d]{27}/,
  "Notion token": /(?:ntn|secret)_[A-Za-z\d]{40,}/,
  "NuGet API key": /oy2[a-z\d]{43}\b/,
  "PlanetScale credential": /pscale_(?:tkn|pw|oauth)_[\w.-]{32,}/,
  "Postman API key": /PMAK-[a-f\d]{24}-[a-f\d]{34}/,
  "Pulumi token": /pul-[a-f\d]{40}/,
  "PyPI token": /pypi-AgE[\w-]{50,}/,
  "RubyGems API key": /rubygems_[a-f\d]{48}/,
  "SendGrid API key": /SG\.[\w-]{22}\.[\w-]{43}/,
  "Sentry token": /sntry[su]_[\w+/=]{40,}/,
  "Slack token": /xox[abceoprs]-[A-Za-z\d-]{20,}/,
  "Square token": /sq0(?:atp|csp)-[\w-]{22,}/,
  "Stripe key": /[sr]k_(?:live|test)_[A-Za-z\d]{16,}|whsec_[A-Za-z\d+/=]{24,}/,
  "Supabase key": /sbp_[a-f\d]{40}|sb_secret_[\w-]{24,}/,
  "Tailscale key": /tskey-[a-z]{3,8}-[\w-]{24,}/,
  "Telegram bot token": /(?:bot)?\d{8,10}:AA[\w-]{33}/,
  "Terraform token": /[A-Za-z\d]{14}\.atlasv1\.[\w=-]{60,}/,
  "Twilio API key": /SK[a-f\d]{32}\b/,
  "Vault token": /hv[sbr]\.[\w-]{24,}/,
  "webhook URL": /discord(?:app)?\.com\/api\/webhooks\/\d{1,24}\/[\w-]{40,}/,
  "xAI API key": /xai-[A-Za-z\d]{60,}/,
});

const TOKEN = new RegExp(`(?<![A-Za-z\\d])(?:${FORMATS.map(([, format]) => `(${format.source})`).join("|")})`, "g");

/** The whole run is taken and then checked, since a pattern that fails at its second dot is tried again and again. */
const ENCODED_JSON = /(?<![A-Za-z\d])eyJ[\w.-]{30,}/g;

/** A name that happens to start like a token. With a digit, a known prefix is evidence enough. */
function isWords(value: string): boolean {
  return !/\d/.test(value.slice(8)) && !looksRandom(value.slice(-40));
}

export function providerTokens(text: string): SecretSpan[] {
  const spans: SecretSpan[] = [];
  for (const match of text.matchAll(TOKEN)) {
    const [value] = match;
    const kind = FORMATS[match.indexOf(value, 1) - 1]?.[0];
    if (!kind || isPlaceholder(value) || isWords(value)) continue;
    spans.push({ start: match.index, end: match.index + value.length, kind });
  }
  for (const match of text.matchAll(ENCODED_JSON)) {
    const parts = match[0].split(".").slice(0, 5);
    while (parts.at(-1) === "") parts.pop();
    if (parts.length < 3 || (parts.at(-1)?.length ?? 0) < 16) continue;
    spans.push({ start: match.index, end: match.index + parts.join(".").length, kind: "JSON web token" });
  }
  return spans;
}
