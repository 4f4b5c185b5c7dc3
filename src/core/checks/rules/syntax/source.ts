import type { Language } from "../../../domain/paths/language.js";
import { groupBy } from "../../../domain/text/group.js";
import { once } from "../../../domain/text/memoise.js";
import type { Syntax, SyntaxNode, SyntaxTree } from "../../../ports/syntax.js";
import type { Excerpt } from "../excerpt.js";
import { type Place, UNSURE } from "../hit.js";
import type { Dialect } from "../schema.js";
import { asCall, type Binding, bindingsIn, type Call, CALLS, functionName, FUNCTIONS } from "./nodes.js";

/** What a hunk may start inside, likeliest first. */
const OPENINGS: Record<Exclude<Dialect, "python">, string[]> = {
  go: ["func _() {", ""],
  javascript: ["function _() {", "class _ {", "class _ { _() {"],
  java: ["class C {", "class C { void m() {"],
};

const TOKENS = /"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?|`[^`]*`?|\/\/.*|[{}()[\]]/g;
const CLOSERS: Record<string, string | undefined> = { "{": "}", "(": ")", "[": "]" };

/** How many blocks the text closes without opening them, and the closers of what it leaves open. */
function imbalance(text: string): { closed: number; closers: string } {
  const open: string[] = [];
  let closed = 0;
  for (const [token] of text.matchAll(TOKENS)) {
    const closer = CLOSERS[token];
    if (closer) open.push(closer);
    else if (token === open.at(-1)) open.pop();
    else if (token === "}") closed++;
  }
  return { closed, closers: open.reverse().join("") };
}

/** Guesses at a whole program around a hunk's text. Each has one line before the text. */
function completions(dialect: Dialect, text: string): string[] {
  if (dialect === "python") return [`${/^[\r\n]*[ \t]/.test(text) ? "def _():" : ""}\n${text}`];
  const { closed, closers } = imbalance(text);
  const openings = /^[\r\n]*[ \t}]/.test(text) ? OPENINGS[dialect] : ["", ...OPENINGS[dialect]];
  return openings.map((opening) => {
    const depth = opening.split("{").length - 1;
    const before = opening + " {".repeat(Math.max(0, closed - depth));
    return `${before}\n${text}${closers}${"}".repeat(Math.max(0, depth - closed))}\n`;
  });
}

/** What a bare patch takes off the confidence even when it shows all that the rule looked at. */
const PATCH_DISCOUNT = 0.05;

/**
 * The characters that one rule's analyses of a file may read between them. Each acquisition and each variable costs a reading of
 * its function, which is quadratic in a generated or hostile one. Past this the rule is incomplete.
 */
const READING_BUDGET = 3_000_000;

/** A parsed excerpt. It is valid only as long as its tree. */
export class Source {
  /** Some code was too large or too deep to follow, so a finding may have been missed. */
  incomplete = false;
  private readonly bindings = new Map<number, Binding[]>();
  private readonly calls = new Map<number, Call[]>();
  private budget = READING_BUDGET;
  private readonly byName = once(() => groupBy(this.functions(), (fn) => [functionName(fn)]));
  private knownLastLine: number | undefined;

  constructor(
    readonly tree: SyntaxTree,
    readonly dialect: Dialect,
    readonly excerpt: Excerpt,
    /** The lines that were put before the excerpt to make it parse. */
    private readonly padding: number,
  ) {}

  private get lastLine(): number {
    return (this.knownLastLine ??= this.excerpt.firstLine + this.excerpt.text.trimEnd().split("\n").length - 1);
  }

  placeOf(node: SyntaxNode): Place {
    const first = this.excerpt.firstLine - this.padding;
    return { line: first + node.startPosition.row, endLine: first + node.endPosition.row };
  }

  // Python's `lambda` keyword has the type of the expression that it starts.
  readonly functions = once(() => this.tree.root.descendantsOfType(FUNCTIONS).filter((fn) => fn.children.length > 0));

  functionsNamed(name: string): SyntaxNode[] {
    return this.byName().get(name) ?? [];
  }

  bindingsIn(scope: SyntaxNode): Binding[] {
    const found = this.bindings.get(scope.id) ?? bindingsIn(scope);
    this.bindings.set(scope.id, found);
    return found;
  }

  callsIn(scope: SyntaxNode): Call[] {
    const found = this.calls.get(scope.id) ?? scope.descendantsOfType(CALLS).flatMap((node) => asCall(node) ?? []);
    this.calls.set(scope.id, found);
    return found;
  }

  /** Charges one reading of a node to the budget. */
  mayRead(node: SyntaxNode): boolean {
    this.budget -= node.endIndex - node.startIndex;
    this.incomplete ||= this.budget < 0;
    return this.budget >= 0;
  }

  showsStartOf(node: SyntaxNode | undefined): boolean {
    return this.excerpt.whole || (!!node && this.placeOf(node).line >= this.excerpt.firstLine);
  }

  /** In Python only the code that follows shows that a block has ended. */
  showsAllOf(node: SyntaxNode): boolean {
    const end = this.placeOf(node).endLine + (this.dialect === "python" ? 1 : 0);
    return this.excerpt.whole || (this.showsStartOf(node) && end <= this.lastLine);
  }

  /** `shown` says whether the excerpt holds all the code on which the answer depends. */
  confidence(full: number, shown: boolean): number {
    if (this.excerpt.whole) return full;
    return shown ? Math.round((full - PATCH_DISCOUNT) * 100) / 100 : Math.min(full, UNSURE);
  }
}

/** Parses an excerpt. A hunk is first completed with the blocks that it starts or ends inside. */
export async function withSource<T>(
  { syntax, language, dialect }: { syntax: Syntax; language: Language; dialect: Dialect },
  excerpt: Excerpt,
  use: (source: Source) => T,
): Promise<T> {
  for (const text of excerpt.whole ? [] : completions(dialect, excerpt.text)) {
    const outcome = await syntax.parse(language, text, (tree) =>
      tree.root.hasError ? undefined : { value: use(new Source(tree, dialect, excerpt, 1)) },
    );
    if (outcome) return outcome.value;
  }
  return syntax.parse(language, excerpt.text, (tree) => use(new Source(tree, dialect, excerpt, 0)));
}
