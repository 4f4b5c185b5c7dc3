import type { Tree } from "../ports/repository.js";
import { digest } from "../domain/text/digest.js";

export interface Prompts {
  digest: string;
  /** prompts/NAME.md with each `{{key}}` filled in. A value is never searched for further keys. */
  render(name: string, values?: Record<string, string | number>): string;
}

export async function loadPrompts(bundled: Tree): Promise<Prompts> {
  const texts = new Map<string, string>();
  for (const path of await bundled.list()) {
    const name = /^prompts\/(.+)\.md$/.exec(path)?.[1];
    const content = name === undefined ? undefined : await bundled.read(path);
    if (name !== undefined && content?.kind === "text") texts.set(name, content.text);
  }
  const required = <T>(value: T | undefined, what: string): T => {
    if (value === undefined) throw new Error(`${what} is missing`);
    return value;
  };
  return {
    digest: digest([...texts]),
    render: (name, values = {}) =>
      required(texts.get(name), `The prompt ${name}`)
        .replace(/\{\{(\w+)\}\}/g, (_, key: string) =>
          String(required(values[key], `The value of ${key} in the prompt ${name}`)),
        )
        .trim(),
  };
}
