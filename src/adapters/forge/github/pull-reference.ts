import type { RepositoryName } from "../settings.js";
import { InquestError } from "../../../core/domain/errors.js";
import { clip } from "../../../core/domain/text/lines.js";

const SHORT = /^(?<owner>[\w.-]+)\/(?<repo>[\w.-]+)#(?<number>[1-9]\d{0,8})$/;
const PAGE =
  /^https?:\/\/(?<host>[^/]+)\/(?<owner>[\w.-]+)\/(?<repo>[\w.-]+)\/pull\/(?<number>[1-9]\d{0,8})(?:[/?#].*)?$/;

/** Reads `OWNER/REPO#N`, or the address of the pull request's page as a browser shows it. */
export function parsePullReference(text: string, apiUrl: string): RepositoryName & { number: number } {
  if (!URL.canParse(apiUrl))
    throw new InquestError("OPTION_INVALID", "GITHUB_API_URL is not a URL.", "Use the form https://HOST/api/v3.");
  const { host, owner, repo, number } = (SHORT.exec(text.trim()) ?? PAGE.exec(text.trim()))?.groups ?? {};
  if (!owner || !repo || !number)
    throw new InquestError("OPTION_INVALID", `--pr cannot be "${clip(text, 200)}".`, "Use the form OWNER/REPO#N.");
  // The same names on another server are another pull request.
  const site = (name: string): string => name.toLowerCase().replace(/^(api|www)\./, "");
  if (host !== undefined && site(host) !== site(new URL(apiUrl).host)) {
    throw new InquestError(
      "OPTION_INVALID",
      `--pr names a pull request on another server than ${new URL(apiUrl).host}.`,
      "Set GITHUB_API_URL to that server's API.",
    );
  }
  return { owner, repo, number: Number(number) };
}
