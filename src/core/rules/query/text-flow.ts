import type { SyntaxNode } from "../../ports.js";
import { asCall, type Call, MEMBERS, memberName, ownerOf } from "../syntax/calls.js";
import { ancestors, compact, enclosingFunction, field, parts, types, unwrapped } from "../syntax/nodes.js";
import type { Source } from "../syntax/source.js";
import { isVetted, originsOf } from "./variables.js";

/** A part of a text: constant, or a value. `joinedAt` is the expression that put a value together with other text. */
export type Piece =
  { kind: "text"; text: string } | { kind: "value"; node: SyntaxNode; names: string[]; joinedAt?: SyntaxNode };

const STRINGS = types("string template_string interpreted_string_literal raw_string_literal string_literal");
const SCALAR =
  /^(number|integer|float|true|false|null|none|nil|undefined|escape_sequence)$|^(?!composite|func)\w+_literal$/;
const NUMBER = /^(number|integer|(decimal_integer|int)_literal)$/;
const COLLECTIONS = types(`
  list tuple set array dictionary object literal_value literal_element array_initializer expression_list
  spread_element list_splat dictionary_splat variadic_argument`);
const CHOICES = types("conditional_expression ternary_expression");
const LOOKUPS = types("subscript subscript_expression index_expression array_access");
const COMPREHENSIONS = types("list_comprehension generator_expression");
const CONSTANT_NAME = /^_*[A-Z][A-Z\d_]+$|^__(dirname|filename|file__|name__)$/;
const FORMATS = /^(Sprintf|format|formatted)$/;
const JOINS = /^(join|Join|concat|append|replace|replaceAll)$/;
const NUMERIC =
  /^(int|float|len|bool|Number|parse(Int|Long|Float|Double)|Parse(Int|Uint|Float|Bool)|Atoi|Itoa|Format(Int|Uint)|size|length|ordinal|floor|round|min|max)$/;
/** Calls whose result is made of their receiver and their arguments, and of nothing else. */
const RESHAPES =
  /^(str|String|toString|valueOf|text|dedent|strip|trim|TrimSpace|Trim(Suffix|Right)|lower|upper|to(Lower|Upper)Case|To(Lower|Upper)|collect|stream|toList|substring|slice|Rebind|String(Builder|Buffer|Joiner)|ArrayList<.*|of|asList|keys|items|values)$/;
const NAMESPACES =
  /^(strings|fmt|String|Collections|List|Set|Arrays|Object|textwrap|sa|sqlalchemy|util|MessageFormat)$/;
const PLACEHOLDER = /%(?:\(\w+\))?[-+ #\d.]{0,8}[a-zA-Z%]|\{\w{0,40}\}/g;

/** Bounds the work on hostile code. What lies past it is taken for constant, which keeps the rules quiet. */
const MAX_STEPS = 400;

const text = (value: string): Piece[] => [{ kind: "text", text: value }];

function joined(at: SyntaxNode, pieces: Piece[]): Piece[] {
  return pieces.map((piece) => (piece.kind === "value" ? { ...piece, joinedAt: piece.joinedAt ?? at } : piece));
}

function isConstant(pieces: Piece[]): boolean {
  return pieces.every(({ kind }) => kind === "text");
}

/** `{name}` takes the keyword argument of that name, `{1}` the second argument, and any other the next one. */
function argumentFor(placeholder: string, args: SyntaxNode[], position: number): SyntaxNode | undefined {
  const key = /^\{(\w+)\}$/.exec(placeholder)?.[1];
  if (key === undefined) return args[position];
  return args[Number(key)] ?? args.find((argument) => field(argument, "name")?.text === key);
}

/** What Go calls `this` in the method that holds a node. */
function receiverName(node: SyntaxNode): string | undefined {
  const method = ancestors(node).find(({ type }) => type === "method_declaration");
  return field(parts(field(method, "receiver"))[0], "name")?.text;
}

class Tracer {
  private steps = 0;

  constructor(
    private readonly source: Source,
    private readonly sanitizers: RegExp | undefined,
  ) {}

  trace(expression: SyntaxNode | undefined): Piece[] {
    if (!expression || ++this.steps > MAX_STEPS) return [];
    const node = unwrapped(expression);
    const { type } = node;
    const call = asCall(node);
    if (call) return this.call(call);
    if (STRINGS.includes(type)) return this.string(node);
    if (SCALAR.test(type)) return text(" ");
    if (type === "identifier") return this.variable(node);
    if (type === "concatenated_string") return joined(node, this.all(parts(node)));
    if (COLLECTIONS.includes(type)) return this.all(parts(node));
    if (["pair", "keyword_argument"].includes(type)) return this.trace(field(node, "value"));
    if (["composite_literal", "keyed_element"].includes(type)) return this.trace(parts(node).at(-1));
    if (COMPREHENSIONS.includes(type)) return this.trace(field(node, "body"));
    if (CHOICES.includes(type)) {
      const [first, second, last] = parts(node);
      return this.all([type === "ternary_expression" ? second : first, last]);
    }
    if (["binary_expression", "binary_operator", "boolean_operator"].includes(type)) return this.operation(node);
    if (LOOKUPS.includes(type) && isConstant(this.trace(parts(node)[0]))) return text(" ");
    return MEMBERS.includes(type) ? this.member(node) : [{ kind: "value", node, names: [] }];
  }

  private all(nodes: (SyntaxNode | undefined)[]): Piece[] {
    return nodes.flatMap((node) => this.trace(node));
  }

  private string(node: SyntaxNode): Piece[] {
    const pieces = parts(node).flatMap((part) => {
      if (["interpolation", "template_substitution"].includes(part.type)) return this.trace(parts(part)[0]);
      if (["string_start", "string_end"].includes(part.type)) return [];
      return text(part.type === "escape_sequence" ? " " : part.text);
    });
    return joined(node, pieces);
  }

  private operation(node: SyntaxNode): Piece[] {
    const [left, right] = [field(node, "left"), field(node, "right")];
    const operator = field(node, "operator")?.text ?? "";
    if (operator === "+" && NUMBER.test(right?.type ?? "") && left?.type !== node.type) return text(" ");
    if (operator === "+") return joined(node, this.all([left, right]));
    if (["||", "??", "or"].includes(operator)) return this.all([left, right]);
    if (operator === "%" && right) {
      const values = unwrapped(right);
      return this.format(node, left, values.type === "tuple" ? parts(values) : [values]);
    }
    // Repetition, as in `"?" * n`, and arithmetic bring in nothing of their right side.
    return this.trace(left).filter(({ kind }) => kind === "text");
  }

  /** Puts each argument where its placeholder is. A numeric placeholder takes no text. */
  private format(at: SyntaxNode, template: SyntaxNode | undefined, args: SyntaxNode[]): Piece[] {
    const unused = new Set<SyntaxNode | undefined>(args);
    let position = 0;
    const pieces = this.trace(template).flatMap((piece) => {
      if (piece.kind === "value") return [piece];
      const placeholders = piece.text.match(PLACEHOLDER) ?? [];
      return piece.text.split(PLACEHOLDER).flatMap((between, index) => {
        const placeholder = placeholders[index];
        if (placeholder === undefined || placeholder === "%%") return text(between + (placeholder ? "%" : ""));
        const argument = argumentFor(placeholder, args, position++);
        unused.delete(argument);
        return [...text(between), ...(/^%.*[dfxt]$/.test(placeholder) ? [] : this.trace(argument))];
      });
    });
    return joined(at, [...pieces, ...this.all([...unused])]);
  }

  private call({ node, name, receiver, args }: Call): Piece[] {
    const tagged = field(node, "arguments")?.type === "template_string";
    if (tagged || NUMERIC.test(name) || this.sanitizers?.test(name)) return text(" ");
    const subject = receiver && !NAMESPACES.test(compact(receiver)) ? receiver : undefined;
    if (FORMATS.test(name))
      return subject ? this.format(node, subject, args) : this.format(node, args[0], args.slice(1));
    if (name === "map" && args[0]) return this.mapped(subject, args[0]);
    if (/^([rR]epeat|fill|nCopies)$/.test(name)) return text(" ");
    if (JOINS.test(name)) return joined(node, this.all([subject, ...args]));
    if (name === "make") return [];
    if (RESHAPES.test(name)) {
      const pieces = this.all(subject && !/^(text|Rebind)$/.test(name) ? [subject] : args);
      if (pieces.length > 0 || !subject) return pieces;
    }
    if (/^get(OrDefault)?$/.test(name) && subject && isConstant(this.all([subject, args[1]]))) return text(" ");
    return [{ kind: "value", node, names: [name] }];
  }

  private mapped(list: SyntaxNode | undefined, mapper: SyntaxNode): Piece[] {
    const body = field(mapper, "body");
    if (!body) return this.sanitizers?.test(mapper.text) || NUMERIC.test(mapper.text) ? text(" ") : this.trace(list);
    const index = parts(field(mapper, "parameters"))[1]?.text;
    const pieces = this.trace(body).filter((piece) => piece.kind === "text" || piece.node.text !== index);
    return isConstant(this.trace(list)) ? pieces.filter(({ kind }) => kind === "text") : pieces;
  }

  /** An object's own fields are its configuration; what varies comes in through parameters. */
  private member(node: SyntaxNode): Piece[] {
    const name = memberName(node);
    const owner = ownerOf(node)?.text ?? "";
    const isOwn = /^(this|self|cls|config|settings|cfg)$/.test(owner) || owner === receiverName(node);
    const isConstantName = CONSTANT_NAME.test(name) && !/^(ID|URL|GET|POST)$/.test(name);
    if (isOwn || isConstantName || name === "length" || CONSTANT_NAME.test(owner)) return text(" ");
    return [{ kind: "value", node, names: [name] }];
  }

  private variable(node: SyntaxNode): Piece[] {
    const name = node.text;
    if (!this.source.mayRead(enclosingFunction(node) ?? this.source.tree.root)) return [];
    if (isVetted(node, this.source)) return text(" ");
    const pieces = originsOf(node, this.source).flatMap((origin): Piece[] => {
      switch (origin.kind) {
        case "outside":
          return CONSTANT_NAME.test(name) ? text(" ") : [{ kind: "value", node, names: [] }];
        case "set":
          return this.trace(origin.value);
        case "added":
          return joined(origin.at, this.trace(origin.value));
        case "printed":
          return this.format(origin.call.node, origin.call.args[1], origin.call.args.slice(2));
      }
    });
    if (CONSTANT_NAME.test(name)) return pieces.filter(({ kind }) => kind === "text");
    // A variable's name describes a value that it holds whole, not the values inside a text that it holds.
    return pieces.map((piece) =>
      piece.kind === "value" && !piece.joinedAt ? { ...piece, names: [...piece.names, name] } : piece,
    );
  }
}

/** Takes an expression apart into constant text and values, following local variables and the file's constants. */
export function piecesOf(node: SyntaxNode, source: Source, sanitizers: RegExp | undefined): Piece[] {
  return new Tracer(source, sanitizers).trace(node);
}
