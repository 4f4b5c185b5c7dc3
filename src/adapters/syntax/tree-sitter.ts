import { Language as Grammar, type Node, Parser, Query, type Tree } from "web-tree-sitter";
import type { Language, Syntax, SyntaxTree } from "../../core/ports.js";
import { wasmModule } from "../assets/index.js";

interface Loaded {
  grammar: Grammar;
  parser: Parser;
  /** Compiling a query costs far more than running it. */
  queries: Map<string, Query>;
}

/** The outline, the rules and the code map each read a changed file. A tree takes some tens of times its text. */
const MAX_KEPT_CHARS = 1_000_000;

/** The trees parsed last, oldest first. They live in WebAssembly's memory, which nothing collects. */
const kept = new Map<string, Tree>();
let keptChars = 0;

let runtime: Promise<void> | undefined;
const languages = new Map<Language, Promise<Loaded>>();

async function load(language: Language): Promise<Loaded> {
  await (runtime ??= Parser.init({ wasmBinary: wasmModule("runtime") }));
  const grammar = await Grammar.load(wasmModule(language));
  return { grammar, parser: new Parser().setLanguage(grammar), queries: new Map() };
}

function treeOf(parser: Parser, language: Language, text: string): Tree {
  const key = `${language} ${text}`;
  const known = kept.get(key);
  if (known) return known;
  for (const [oldest, tree] of kept) {
    if (keptChars + key.length <= MAX_KEPT_CHARS) break;
    tree.delete();
    kept.delete(oldest);
    keptChars -= oldest.length;
  }
  const tree = parser.parse(text);
  if (!tree) throw new Error(`tree-sitter gave no tree for a ${language} file`);
  kept.set(key, tree);
  keptChars += key.length;
  return tree;
}

/** tree-sitter as WebAssembly. A grammar is loaded when the first file needs it. */
export const treeSitter: Syntax = {
  async parse<T>(language: Language, text: string, use: (tree: SyntaxTree) => T): Promise<T> {
    const loading = languages.get(language) ?? load(language);
    languages.set(language, loading);
    const { grammar, parser, queries } = await loading;
    const tree = treeOf(parser, language, text);
    return use({
      root: tree.rootNode,
      query(source, within) {
        const query = queries.get(source) ?? new Query(grammar, source);
        queries.set(source, query);
        return query.matches((within as Node | undefined) ?? tree.rootNode);
      },
    });
  },
};
