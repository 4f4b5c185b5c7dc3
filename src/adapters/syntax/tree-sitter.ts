import { Language as Grammar, Parser, Query, type Tree } from "web-tree-sitter";
import type { Language } from "../../core/domain/paths/language.js";
import { once, oncePerKey } from "../../core/domain/text/memoise.js";
import { Overrun } from "../../core/model/time-limit.js";
import type { Syntax, SyntaxTree } from "../../core/ports/syntax.js";
import { wasmModule } from "../assets/index.js";
import { Meter, MeteredNode } from "./metered-node.js";

interface Loaded {
  grammar: Grammar;
  parser: Parser;
  /** Compiling a query costs far more than running it. */
  queries: Map<string, Query>;
}

/** The outline, the rules and the code map each read a changed file. A tree takes some tens of times its text. */
const MAX_KEPT_CHARS = 1_000_000;

/**
 * The trees parsed last, by their text, oldest first. They live in WebAssembly's memory, which nothing collects.
 * A text that took too long is kept without a tree, so that it takes that long only once.
 */
const kept = new Map<string, { language: Language; tree: Tree | null }>();
let keptChars = 0;

const startRuntime = once(() => Parser.init({ wasmBinary: wasmModule("runtime") }));

const load = oncePerKey(async (language: Language): Promise<Loaded> => {
  await startRuntime();
  const grammar = await Grammar.load(wasmModule(language));
  return { grammar, parser: new Parser().setLanguage(grammar), queries: new Map() };
});

function forget(text: string): void {
  kept.get(text)?.tree?.delete();
  if (kept.delete(text)) keptChars -= text.length;
}

function treeOf(parser: Parser, language: Language, text: string, deadline: number): Tree | null {
  const known = kept.get(text);
  if (known?.language === language) return known.tree;
  forget(text);
  for (const oldest of kept.keys()) {
    if (keptChars + text.length <= MAX_KEPT_CHARS) break;
    forget(oldest);
  }
  const meter = new Meter(deadline);
  const tree = parser.parse(text, null, { progressCallback: meter.isSpent });
  // A parser that was stopped would go on with this text at its next call.
  if (!tree) parser.reset();
  if (tree ?? meter.exhausted) {
    kept.set(text, { language, tree });
    keptChars += text.length;
  }
  return tree;
}

/** tree-sitter as WebAssembly. A grammar is loaded when the first file needs it. */
export const treeSitter: Syntax = {
  async parse<T>(language: Language, text: string, use: (tree: SyntaxTree) => T, deadline = Infinity): Promise<T> {
    const { grammar, parser, queries } = await load(language);
    const tree = treeOf(parser, language, text, deadline);
    if (!tree) throw new Overrun();
    const meter = new Meter(deadline);
    const root = new MeteredNode(tree.rootNode, meter);
    return use({
      root,
      query(source, within = root) {
        const query = queries.get(source) ?? meter.uncounted(() => new Query(grammar, source));
        queries.set(source, query);
        if (!(within instanceof MeteredNode)) throw new Error("The node is not of this tree");
        const matches = query.matches(within.read(), { progressCallback: meter.isSpent });
        // A query that was stopped gives the matches so far, as if they were all.
        meter.check();
        return matches.map(({ captures }) => ({
          captures: captures.map(({ name, node }) => ({ name, node: new MeteredNode(node, meter) })),
        }));
      },
    });
  },
};
