import type { SyntaxNode } from "../../../ports/syntax.js";
import {
  ancestors,
  asCall,
  enclosingFunction,
  field,
  memberName,
  MEMBERS,
  ownerOf,
  parts,
  types,
  unwrapped,
} from "../syntax/nodes.js";
import type { Source } from "../syntax/source.js";
import { isConstant, joined, type Piece, text } from "./piece.js";
import { TextCalls } from "./text-calls.js";
import { isVetted, originsOf } from "./variables.js";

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

/** Bounds the work on hostile code. What lies past it is taken for constant, and the rule is incomplete. */
const MAX_STEPS = 400;

/** What Go calls `this` in the method that holds a node. */
function receiverName(node: SyntaxNode): string | undefined {
  const method = ancestors(node).find(({ type }) => type === "method_declaration");
  return field(parts(field(method, "receiver"))[0], "name")?.text;
}

class Tracer {
  private steps = 0;
  private readonly calls: TextCalls;

  constructor(
    private readonly source: Source,
    sanitizers: RegExp | undefined,
  ) {
    this.calls = new TextCalls((node) => this.trace(node), sanitizers);
  }

  trace(expression: SyntaxNode | undefined): Piece[] {
    if (!expression) return [];
    if (++this.steps > MAX_STEPS) {
      this.source.incomplete = true;
      return [];
    }
    const node = unwrapped(expression);
    const { type } = node;
    const call = asCall(node);
    if (call) return this.calls.call(call);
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
      return this.calls.format(node, left, values.type === "tuple" ? parts(values) : [values]);
    }
    // Repetition, as in `"?" * n`, and arithmetic bring in nothing of their right side.
    return this.trace(left).filter(({ kind }) => kind === "text");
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
          return this.calls.format(origin.call.node, origin.call.args[1], origin.call.args.slice(2));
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
