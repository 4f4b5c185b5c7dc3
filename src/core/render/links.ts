import type { Finding } from "../domain/report/finding.js";
import type { Links, Report } from "../domain/report/schema.js";

/** For a report that names none, as no report of the first release does. */
const USUAL_LINKS: Links = { pull: "pull/", file: "blob/", source: "?plain=1", range: "-L" };

/** A path as part of a URL. The round trip through bytes mends a lone surrogate, which cannot be encoded. */
export function encodePath(path: string): string {
  return Buffer.from(path).toString().split("/").map(encodeURIComponent).join("/");
}

/** A web address that can stand in Markdown or HTML. A report may come from a file, so its scheme is not trusted. */
export function webUrl(url: string | undefined): string | undefined {
  if (url === undefined || !/^https?:\/\//i.test(url) || !URL.canParse(url)) return undefined;
  return new URL(url).href.replace(/[()\\`]|#(?=#*\[)/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
}

function inRepository({ subject }: Report, path: string): string | undefined {
  return subject.repositoryUrl === undefined ? undefined : webUrl(`${subject.repositoryUrl}/${path}`);
}

export function pullUrl(report: Report): string | undefined {
  const { pullNumber, links = USUAL_LINKS } = report.subject;
  return pullNumber === undefined ? undefined : inRepository(report, `${links.pull}${pullNumber}`);
}

/** A finding's lines at the commit that they were read from. */
export function permalink(finding: Finding, report: Report): string | undefined {
  const { links = USUAL_LINKS } = report.subject;
  const removed = finding.side === "base";
  const sha = removed ? report.subject.baseSha : report.subject.headSha;
  if (sha === undefined) return undefined;
  const formerPath = removed ? report.files.find((file) => file.path === finding.file)?.previousPath : undefined;
  const path = formerPath ?? finding.file;
  // A host shows these rendered, without line anchors, unless it is asked for the source.
  const query = /\.(md|markdown|mdx|rst|adoc|csv|tsv|svg|ipynb)$/i.test(path) ? links.source : "";
  const lines =
    finding.endLine > finding.line ? `L${finding.line}${links.range}${finding.endLine}` : `L${finding.line}`;
  return inRepository(report, `${links.file}${encodePath(sha)}/${encodePath(path)}${query}#${lines}`);
}
