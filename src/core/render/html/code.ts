import hljs from "highlight.js/lib/core";
import cpp from "highlight.js/lib/languages/cpp";
import csharp from "highlight.js/lib/languages/csharp";
import go from "highlight.js/lib/languages/go";
import java from "highlight.js/lib/languages/java";
import javascript from "highlight.js/lib/languages/javascript";
import kotlin from "highlight.js/lib/languages/kotlin";
import php from "highlight.js/lib/languages/php";
import plaintext from "highlight.js/lib/languages/plaintext";
import python from "highlight.js/lib/languages/python";
import ruby from "highlight.js/lib/languages/ruby";
import rust from "highlight.js/lib/languages/rust";
import typescript from "highlight.js/lib/languages/typescript";
import { type Language, languageOf } from "../../domain/paths/language.js";
import { splitLines } from "../../domain/text/lines.js";
import { visible } from "../../domain/text/plain-text.js";
import { dedent } from "../finding-wording.js";
import { Markup, markup } from "./markup.js";

const GRAMMARS: Record<Language, typeof go> = {
  go,
  python,
  typescript,
  tsx: typescript,
  javascript,
  java,
  rust,
  cpp,
  "c-sharp": csharp,
  php,
  ruby,
  kotlin,
  terraform: plaintext,
};

/** Some grammars take quadratic time on hostile text, so longer code is shown plain. */
const MAX_HIGHLIGHTED_CHARS = 4000;

/** Even so a listing can take tens of milliseconds, so a list of thousands has colour only at its top. */
const MAX_HIGHLIGHTED_CARDS = 50;

const highlighter = hljs.newInstance();
for (const [name, grammar] of Object.entries(GRAMMARS)) highlighter.registerLanguage(name, grammar);

/** A comment or a string may span lines, and each line needs whole tags of its own. */
function balanced(lines: string[]): Markup[] {
  const open: string[] = [];
  return lines.map((line) => {
    const reopened = open.join("");
    for (const [tag] of line.matchAll(/<\/?span[^>]*>/g)) {
      if (tag === "</span>") open.pop();
      else open.push(tag);
    }
    return new Markup(`${reopened}${line}${"</span>".repeat(open.length)}`);
  });
}

function highlighted(code: string, language: Language | undefined): Markup[] {
  const lines = splitLines(visible(dedent(code)));
  if (language === undefined || code.length > MAX_HIGHLIGHTED_CHARS) return lines.map((line) => markup`${line}`);
  return balanced(highlighter.highlight(lines.join("\n"), { language, ignoreIllegals: true }).value.split("\n"));
}

interface Listing {
  file: string;
  text: string;
  /** The number of the first line, where the code has a place in the file. */
  line?: number;
  quoted?: { line: number; endLine: number };
}

export type Lister = (code: Listing) => Markup;

/** How the card at this position of a list shows its code. */
export function listerFor(position: number): Lister {
  return (code) => listing(code, position < MAX_HIGHLIGHTED_CARDS ? languageOf(code.file) : undefined);
}

function listing({ text, line, quoted }: Listing, language: Language | undefined): Markup {
  const rows = highlighted(text, language).map((code, index) => {
    if (line === undefined) return markup`<span class="line">${code}</span>`;
    const number = line + index;
    const tag = quoted && number >= quoted.line && number <= quoted.endLine ? "mark" : "span";
    return markup`<${tag} class="line" data-line="${number}">${code}</${tag}>`;
  });
  return markup`<pre class="listing" tabindex="0"><code>${rows}</code></pre>`;
}
