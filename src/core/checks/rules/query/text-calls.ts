import type { SyntaxNode } from "../../../ports/syntax.js";
import { type Call, compact, field, parts } from "../syntax/nodes.js";
import { isConstant, joined, type Piece, text, type Trace } from "./piece.js";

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

/** `{name}` takes the keyword argument of that name, `{1}` the second argument, and any other the next one. */
function argumentFor(placeholder: string, args: SyntaxNode[], position: number): SyntaxNode | undefined {
  const key = /^\{(\w+)\}$/.exec(placeholder)?.[1];
  if (key === undefined) return args[position];
  return args[Number(key)] ?? args.find((argument) => field(argument, "name")?.text === key);
}

/** What the languages' library calls make of the text that they are given. */
export class TextCalls {
  constructor(
    private readonly trace: Trace,
    private readonly sanitizers: RegExp | undefined,
  ) {}

  private all(nodes: (SyntaxNode | undefined)[]): Piece[] {
    return nodes.flatMap((node) => this.trace(node));
  }

  /** Puts each argument where its placeholder is. A numeric placeholder takes no text. */
  format(at: SyntaxNode, template: SyntaxNode | undefined, args: SyntaxNode[]): Piece[] {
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

  call({ node, name, receiver, args }: Call): Piece[] {
    const tagged = field(node, "arguments")?.type === "template_string";
    const names = receiver?.type === "identifier" ? [name, `${receiver.text}.${name}`] : [name];
    if (tagged || NUMERIC.test(name) || names.some((each) => this.sanitizers?.test(each))) return text(" ");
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
}
