import { type Language, languageOf } from "../../domain/paths/language.js";
import type { SyntaxNode } from "../../ports/syntax.js";

/** What the code map knows of a language. Lists hold the grammar's node types. */
export interface LanguageFacts {
  /** Files of one family can use each other's names. */
  family: string;
  functions: string[];
  types: string[];
  /** A name and a value: a function when the value is one, else a variable, unless it is local. */
  bindings: string[];
  /** Functions without a name. What is bound inside them is local. */
  closures: string[];
  /** A parent that belongs to the declaration, such as a decorator's. */
  wrappers?: string[];
  /** Types that only mention a name when they have no body, as in `struct stat *s`. */
  needBody?: string[];
  /** Where the grammar has no field for a declaration's name: the name, after any that qualify it. */
  namesOf?: (declaration: SyntaxNode) => (SyntaxNode | null | undefined)[];
  /** Names are declared and used between quotes. */
  quotesNames?: boolean;
  /** Files in one folder see each other's names without an import. */
  folderIsPackage?: boolean;
  /** Lines that probably declare a name, which is written `§`. They spare a parse of every file that mentions it. */
  declares: RegExp[];
}

/** `int §(`, `List<T> §(`, `Foo::§(`; not `return §(`. */
const AFTER_A_TYPE =
  /^(?!.*\b(?:return|new|await|throw|else|case|yield|in)\b)[\w\s<>[\],.?*&:@]*[\w>\]?][\s*&]+(?:\w+::)*§(?:<[\w, ]+>)?\s*\(/;

const JAVASCRIPT: LanguageFacts = {
  family: "javascript",
  functions: ["function_declaration", "generator_function_declaration", "method_definition"],
  types: ["class_declaration"],
  bindings: ["variable_declarator", "field_definition", "assignment_expression", "pair"],
  closures: ["arrow_function", "function_expression", "generator_function"],
  wrappers: ["export_statement"],
  declares: [
    /\b(?:function\*?|class|interface|enum|namespace) §|\btype §(?:<| =)|^(?:export )?(?:declare )?(?:const|let|var) §/,
    /^\s+(?:(?:public|private|protected|static|async|get|set|override|abstract|readonly) )*[#*]?§(?:<.*>)?\((?:[^"'`]*\)(?::.*| \{.*)|)$/,
    /^\s+(?:\w+ )*#?§(?:: [^=]+)?(?: =|:) (?:async )?(?:function\b|[(<].*=>|[(<]$)|(?:exports|prototype)\.§ =/,
  ],
};

const TYPESCRIPT: LanguageFacts = {
  ...JAVASCRIPT,
  functions: [...JAVASCRIPT.functions, "function_signature", "method_signature", "abstract_method_signature"],
  types: [
    ...JAVASCRIPT.types,
    ...["abstract_class_declaration", "interface_declaration", "type_alias_declaration", "enum_declaration"],
    "internal_module",
  ],
  bindings: ["variable_declarator", "public_field_definition", "assignment_expression", "pair"],
};

/** A top-level block goes by its labels, as in `aws_s3_bucket.logs`, and each entry of `locals` stands by itself. */
function terraformNames({ type, parent, namedChildren }: SyntaxNode): (SyntaxNode | undefined)[] {
  const holder = parent?.parent;
  if (type === "attribute") return holder?.namedChildren[0]?.text === "locals" ? [namedChildren[0]] : [];
  if (holder?.type !== "config_file" || namedChildren[0]?.text === "locals") return [];
  const [keyword, ...labels] = namedChildren.filter((child) => ["identifier", "string_lit"].includes(child.type));
  return labels.length > 0 ? labels.map((label) => label.namedChildren[1] ?? label) : [keyword];
}

export const FACTS: Record<Language, LanguageFacts> = {
  javascript: JAVASCRIPT,
  typescript: TYPESCRIPT,
  tsx: TYPESCRIPT,
  go: {
    family: "go",
    functions: ["function_declaration", "method_declaration", "method_elem"],
    types: ["type_spec", "type_alias"],
    bindings: ["const_spec", "var_spec"],
    closures: ["func_literal"],
    folderIsPackage: true,
    declares: [
      /^(?:func (?:\([^)]*\) )?|type |var |const )§|^\t§ (?:[\w.]+ )?= (?:[\d"`]|iota|errors\.New)|^\t§ +(?:struct|interface) \{/,
    ],
  },
  python: {
    family: "python",
    functions: ["function_definition"],
    types: ["class_definition"],
    bindings: ["assignment"],
    closures: ["lambda"],
    wrappers: ["decorated_definition"],
    declares: [/^\s*(?:async )?(?:def|class) §|^§(?::[^=]+)? = /],
  },
  java: {
    family: "java",
    functions: ["method_declaration", "constructor_declaration", "compact_constructor_declaration"],
    types: ["class", "interface", "enum", "record", "annotation_type"].map((type) => `${type}_declaration`),
    bindings: ["variable_declarator", "enum_constant"],
    closures: ["lambda_expression", "static_initializer"],
    folderIsPackage: true,
    declares: [/\b(?:class|interface|enum|record) §|\bstatic [^=(]* § =/, AFTER_A_TYPE],
  },
  rust: {
    family: "rust",
    functions: ["function_item", "function_signature_item", "macro_definition"],
    types: ["struct_item", "enum_item", "union_item", "trait_item", "type_item", "impl_item", "mod_item"],
    bindings: ["const_item", "static_item"],
    closures: [],
    needBody: ["mod_item"],
    declares: [/\b(?:fn|struct|enum|union|trait|type|macro_rules!) §|\b(?:const|static) §:/],
  },
  cpp: {
    family: "cpp",
    functions: ["function_definition", "preproc_function_def"],
    types: ["class", "struct", "union", "enum"]
      .map((type) => `${type}_specifier`)
      .concat("type_definition", "alias_declaration"),
    bindings: ["declaration", "field_declaration", "preproc_def"],
    closures: ["lambda_expression"],
    wrappers: ["template_declaration"],
    needBody: ["class_specifier", "struct_specifier", "union_specifier", "enum_specifier"],
    declares: [
      /\b(?:class|struct|union|enum) §\s*(?:[{:]|final|$)|^#\s*define §|^(?:typedef .*|\} ?)§;|\busing § =|^(?:\w+::)*§\(/,
      AFTER_A_TYPE,
    ],
  },
  "c-sharp": {
    family: "c-sharp",
    functions: ["method", "constructor", "destructor", "property"]
      .map((type) => `${type}_declaration`)
      .concat("local_function_statement"),
    types: ["class", "struct", "interface", "enum", "record", "delegate"].map((type) => `${type}_declaration`),
    bindings: ["variable_declarator"],
    closures: ["lambda_expression"],
    folderIsPackage: true,
    declares: [
      /\b(?:class|struct|interface|enum|record) §|^\s*(?:public|internal|protected) [^=(]* §\s*(?:[{=]|$)/,
      AFTER_A_TYPE,
    ],
  },
  php: {
    family: "php",
    functions: ["function_definition", "method_declaration"],
    types: ["class", "interface", "trait", "enum"].map((type) => `${type}_declaration`),
    bindings: ["const_element"],
    closures: ["anonymous_function", "arrow_function"],
    folderIsPackage: true,
    declares: [/\b(?:function &?|(?:class|interface|trait|enum|const) )§/],
  },
  ruby: {
    family: "ruby",
    functions: ["method", "singleton_method"],
    types: ["class", "module"],
    bindings: ["assignment"],
    closures: ["lambda", "block", "do_block"],
    declares: [/^\s*(?:\w+ )?(?:def (?:self\.)?|(?:class|module) (?:\w+::)*)§|^\s{0,4}§ = /],
  },
  kotlin: {
    // Java and Kotlin call each other.
    family: "java",
    functions: ["function_declaration"],
    types: ["class_declaration", "object_declaration", "type_alias"],
    bindings: ["property_declaration"],
    closures: ["lambda_literal", "anonymous_function", "anonymous_initializer", "secondary_constructor"],
    namesOf: (node) => [
      node.childForFieldName(node.type === "type_alias" ? "type" : "name") ??
        node.namedChildren.find((child) => child.type === "variable_declaration")?.namedChildren[0],
    ],
    folderIsPackage: true,
    declares: [
      /\bfun (?:<[^(]*> )?(?:[\w<>?, .]+\.)?§\(|\b(?:class|interface|object|typealias|const val) §|^(?:\w+ )*va[lr] §/,
    ],
  },
  terraform: {
    family: "terraform",
    functions: ["block", "attribute"],
    types: [],
    bindings: [],
    closures: [],
    namesOf: terraformNames,
    quotesNames: true,
    folderIsPackage: true,
    declares: [/^(?:(?:resource|data) "[^"]+"|variable|module|output) "§"/],
  },
};

/** For a language with no grammar here: Swift, shell, SQL, Protocol Buffers and the like. */
export const DECLARES_IN_ANY_LANGUAGE = [
  /\b(?:func?|fn|defp?|function|sub|proc|class|struct|enum|interface|trait|object|protocol|defmodule|message|service|rpc) (?:[\w.]+[.:])?§/,
  /^\s*§ ?\(\) ?\{|^(?:export |readonly |const |val |let )?§ ?[:?]?=/,
  /^\s*create [a-z ]{4,40} ["`]?(?:\w+\.)?§/i,
];

export function factsOf(path: string): LanguageFacts | undefined {
  const language = languageOf(path);
  return language && FACTS[language];
}
