import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/core/render/links.ts
var USUAL_LINKS = { pull: "pull/", file: "blob/", source: "?plain=1", range: "-L" };
function encodePath(path) {
  return Buffer.from(path).toString().split("/").map(encodeURIComponent).join("/");
}
function webUrl(url) {
  if (url === void 0 || !/^https?:\/\//i.test(url) || !URL.canParse(url)) return void 0;
  return new URL(url).href.replace(/[()\\`]|#(?=#*\[)/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
}
function inRepository({ subject }, path) {
  return subject.repositoryUrl === void 0 ? void 0 : webUrl(`${subject.repositoryUrl}/${path}`);
}
function pullUrl(report) {
  const { pullNumber, links = USUAL_LINKS } = report.subject;
  return pullNumber === void 0 ? void 0 : inRepository(report, `${links.pull}${pullNumber}`);
}
function permalink(finding, report) {
  const { links = USUAL_LINKS } = report.subject;
  const removed = finding.side === "base";
  const sha = removed ? report.subject.baseSha : report.subject.headSha;
  if (sha === void 0) return void 0;
  const formerPath = removed ? report.files.find((file) => file.path === finding.file)?.previousPath : void 0;
  const path = formerPath ?? finding.file;
  const query = /\.(md|markdown|mdx|rst|adoc|csv|tsv|svg|ipynb)$/i.test(path) ? links.source : "";
  const lines = finding.endLine > finding.line ? `L${finding.line}${links.range}${finding.endLine}` : `L${finding.line}`;
  return inRepository(report, `${links.file}${encodePath(sha)}/${encodePath(path)}${query}#${lines}`);
}

// src/core/render/layout.ts
function present(pieces) {
  return pieces.filter((piece) => typeof piece === "string" && piece !== "");
}
function blocks(...pieces) {
  return present(pieces).join("\n\n");
}
function dotted(...pieces) {
  return present(pieces).join(" \xB7 ");
}
function bullet(content) {
  return `- ${content.replace(/\n(?=[^\n])/g, "\n  ")}`;
}
function bullets(items, limit, show) {
  const rest = items.length - limit;
  const more = rest > 0 ? [`${rest.toLocaleString("en-US")} more in the full report`] : [];
  return [...items.slice(0, limit).map(show), ...more].map(bullet).join("\n");
}
function collapsed(label, content) {
  return content === "" ? "" : `<details><summary>${label}</summary>

${content}

</details>`;
}
function alert(kind, content) {
  return content === "" ? "" : `[!${kind}]
${content}`.replace(/^/gm, "> ");
}
function small(line) {
  return `<sub>${line}</sub>`;
}
function link(label, url) {
  const target = webUrl(url);
  return target === void 0 ? label : `[${label}](${target})`;
}

export {
  encodePath,
  pullUrl,
  permalink,
  blocks,
  dotted,
  bullet,
  bullets,
  collapsed,
  alert,
  small,
  link
};
