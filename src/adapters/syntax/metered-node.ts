import type { Node } from "web-tree-sitter";
import { Overrun } from "../../core/model/time-limit.js";
import type { SyntaxNode } from "../../core/ports/syntax.js";

/** A runner kills a cancelled job after ten seconds, and a job on a tree cannot hear the signal while it runs. */
const MAX_CPU_MS = 2000;
const CPU_CHECK_EVERY_MS = 20;

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The time that one job has. It counts CPU time, so that a busy machine stops no job that an idle one would finish. */
export class Meter {
  /** The job used all that any job gets, so another attempt would end the same way. */
  exhausted = false;
  private cpuLimit = cpuMs() + MAX_CPU_MS;
  private nextCpuCheck = 0;

  constructor(private deadline: number) {}

  readonly isSpent = (): boolean => {
    const now = Date.now();
    if (now >= this.nextCpuCheck) {
      this.nextCpuCheck = now + CPU_CHECK_EVERY_MS;
      this.exhausted = cpuMs() > this.cpuLimit;
    }
    return this.exhausted || now > this.deadline;
  };

  check(): void {
    if (this.isSpent()) throw new Overrun();
  }

  /** Runs what is no fault of the file, and is done once for all files. */
  uncounted<T>(work: () => T): T {
    const [cpu, now] = [cpuMs(), Date.now()];
    const result = work();
    this.cpuLimit += cpuMs() - cpu;
    this.deadline += Date.now() - now;
    return result;
  }
}

/**
 * A node that checks the meter whenever it is read. Every loop over a tree reads nodes, so no rule has to watch the
 * time itself. It also keeps the answers that are asked for most, since each is a call into WebAssembly.
 */
export class MeteredNode implements SyntaxNode {
  readonly id: number;
  readonly startIndex: number;
  private knownType: string | undefined;
  private knownEnd: number | undefined;
  private knownParent: SyntaxNode | null | undefined;

  constructor(
    private readonly node: Node,
    private readonly meter: Meter,
  ) {
    this.id = node.id;
    this.startIndex = node.startIndex;
  }

  read(): Node {
    this.meter.check();
    return this.node;
  }

  get type(): string {
    const node = this.read();
    return (this.knownType ??= node.type);
  }

  get text(): string {
    return this.read().text;
  }

  get hasError(): boolean {
    return this.read().hasError;
  }

  get endIndex(): number {
    const node = this.read();
    return (this.knownEnd ??= node.endIndex);
  }

  get startPosition(): SyntaxNode["startPosition"] {
    return this.read().startPosition;
  }

  get endPosition(): SyntaxNode["endPosition"] {
    return this.read().endPosition;
  }

  get parent(): SyntaxNode | null {
    const node = this.read();
    return (this.knownParent ??= this.one(node.parent));
  }

  get children(): SyntaxNode[] {
    return this.all(this.read().children);
  }

  get namedChildren(): SyntaxNode[] {
    return this.all(this.read().namedChildren);
  }

  get previousNamedSibling(): SyntaxNode | null {
    return this.one(this.read().previousNamedSibling);
  }

  get nextNamedSibling(): SyntaxNode | null {
    return this.one(this.read().nextNamedSibling);
  }

  childForFieldName(name: string): SyntaxNode | null {
    return this.one(this.read().childForFieldName(name));
  }

  childrenForFieldName(name: string): SyntaxNode[] {
    return this.all(this.read().childrenForFieldName(name));
  }

  descendantsOfType(types: string | string[]): SyntaxNode[] {
    return this.all(this.read().descendantsOfType(types));
  }

  private one(node: Node | null): SyntaxNode | null {
    return node && new MeteredNode(node, this.meter);
  }

  private all(nodes: Node[]): SyntaxNode[] {
    return nodes.map((node) => new MeteredNode(node, this.meter));
  }
}
