import { Language as Grammar, type Node, Parser, Query } from "web-tree-sitter";
import type { Language, Syntax, SyntaxTree } from "../../core/ports.js";
import { wasmModule } from "../assets/index.js";

interface Loaded {
  grammar: Grammar;
  parser: Parser;
  /** Compiling a query costs far more than running it. */
  queries: Map<string, Query>;
}

let runtime: Promise<void> | undefined;
const languages = new Map<Language, Promise<Loaded>>();

async function load(language: Language): Promise<Loaded> {
  await (runtime ??= Parser.init({ wasmBinary: wasmModule("runtime") }));
  const grammar = await Grammar.load(wasmModule(language));
  return { grammar, parser: new Parser().setLanguage(grammar), queries: new Map() };
}

/** tree-sitter as WebAssembly. A grammar is loaded when the first file needs it. */
export const treeSitter: Syntax = {
  async parse<T>(language: Language, text: string, use: (tree: SyntaxTree) => T): Promise<T> {
    const loading = languages.get(language) ?? load(language);
    languages.set(language, loading);
    const { grammar, parser, queries } = await loading;
    const tree = parser.parse(text);
    if (!tree) throw new Error(`tree-sitter gave no tree for a ${language} file`);
    try {
      return use({
        root: tree.rootNode,
        query(source, within) {
          const query = queries.get(source) ?? new Query(grammar, source);
          queries.set(source, query);
          return query.matches((within as Node | undefined) ?? tree.rootNode);
        },
      });
    } finally {
      tree.delete();
    }
  },
};
