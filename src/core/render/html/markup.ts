import { micromark } from "micromark";
import { memoise } from "../../domain/text/memoise.js";
import { REMEMBERED_CHARS, safeInline, safeMarkdown } from "../escape.js";
import { visible } from "../../domain/text/plain-text.js";

/** HTML that is safe as it stands. Any other value that reaches a page is escaped. */
export class Markup {
  constructor(readonly source: string) {}
}

type Content = Markup | string | number | false | undefined | readonly Content[];

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (content === false || content === undefined) return "";
  if (typeof content === "object") return content.map(sourceOf).join("");
  return visible(String(content)).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** A template whose values are text unless they are `Markup`. Attribute values must be quoted. */
export function markup(strings: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(String.raw({ raw: strings }, ...values.map(sourceOf)));
}

const toHtml = memoise(REMEMBERED_CHARS, (markdown) => micromark(markdown));

export function prose(text: string): Markup {
  return new Markup(toHtml(safeMarkdown(text)));
}

export function phrase(text: string): Markup {
  return new Markup(toHtml(safeInline(text)).replace(/^<p>|<\/p>$/g, ""));
}

export function anchor(label: Content, url: string | undefined): Markup {
  return url === undefined ? markup`${label}` : markup`<a href="${url}" rel="noreferrer">${label}</a>`;
}

export function badge(kind: string, label: string): Markup {
  return markup`<span class="badge ${kind}">${label}</span>`;
}

export function table(caption: string, headings: string[], rows: Markup[]): Markup {
  const head = headings.map((heading) => markup`<th scope="col">${heading}</th>`);
  return markup`<div class="scroll" tabindex="0" role="group" aria-label="${caption}"><table>
<thead><tr>${head}</tr></thead><tbody>${rows}</tbody></table></div>`;
}

/** Controls that narrow the `data-item` elements of their section. Each facet names a `data-` attribute of those. */
export function filters(noun: string, facets: Record<string, string[]>): Markup {
  const selects = Object.entries(facets).map(([name, values]) => {
    const options = [...new Set(values)].map((value) => markup`<option>${value}</option>`);
    return (
      options.length > 1 &&
      markup`<label>${name} <select name="${name}"><option value="">all</option>${options}</select></label>`
    );
  });
  return markup`<div class="filters" role="search" aria-label="${noun}" hidden>
<input type="search" aria-label="Search ${noun}" placeholder="Search ${noun}">${selects}<output></output></div>`;
}
