// Splits a design document at its headings, in Markdown, AsciiDoc or reStructuredText.
import { clip } from "../domain/text/lines.js";

export interface DesignDocument {
  path: string;
  /** Its first heading. */
  title: string;
  /** What it says of itself, such as `Accepted` or `Superseded by 12`. */
  status?: string;
  lines: readonly string[];
  sections: Section[];
}

export interface Section {
  document: DesignDocument;
  heading: string;
  /** The numbers of its first and last line. */
  from: number;
  to: number;
}

/** A longer section is split at a blank line, so that a search finds the part that matters and several fit a budget. */
const SECTION_CHARS = 1500;
const MAX_LABEL_CHARS = 120;
const HEADING = /^(?:#{1,6}|={1,6})[ \t]+(\S.*)/;
const UNDERLINE = /^(?:={3,}|-{3,}|~{3,}|\^{3,})\s*$/;
const FENCE = /^\s*(?:```|~~~(?!~))/;
const STATUS = /^[ \t#=*_|:-]{0,8}status[*_]{0,2}[ \t]*(?:[:|]|$)[\s*_|=-]{0,40}(\w.*)/im;

export function parseDocument(path: string, text: string): DesignDocument {
  const lines = text.split("\n");
  const status = STATUS.exec(text)?.[1]?.trim();
  const document: DesignDocument = {
    path,
    title: "",
    status: status && clip(status, MAX_LABEL_CHARS),
    lines,
    sections: [],
  };
  const frontMatterEnd = lines[0] === "---" ? lines.indexOf("---", 1) : -1;
  let open: Section | undefined;
  let heading = "";
  let chars = 0;
  let fenced = false;
  for (const [index, line] of lines.entries()) {
    if (FENCE.test(line)) fenced = !fenced;
    if (line.trim() === "") {
      if (chars > SECTION_CHARS * 0.7) open = undefined;
      continue;
    }
    const isUnderlined = index > frontMatterEnd && !lines[index - 1]?.trim() && UNDERLINE.test(lines[index + 1] ?? "");
    const title = fenced ? undefined : (HEADING.exec(line)?.[1] ?? (isUnderlined ? line : undefined));
    if (title !== undefined) {
      heading = clip(title.trim(), MAX_LABEL_CHARS);
      document.title ||= heading;
    }
    // A heading with no text of its own, such as "Decision" above its first subheading, stays with what follows.
    if (open && title !== undefined && open.from === open.to && open.heading !== "") open.heading += `: ${heading}`;
    else if (!open || title !== undefined || chars + line.length > SECTION_CHARS) {
      open = { document, heading, from: index + 1, to: index + 1 };
      document.sections.push(open);
      chars = 0;
    }
    open.to = index + 1;
    chars += line.length;
  }
  return document;
}

export function textOf({ document, from, to }: Section): string {
  return document.lines.slice(from - 1, to).join("\n");
}
