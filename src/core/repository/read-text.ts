import type { Tree } from "../ports/repository.js";

/** Empty for a file that cannot be read as text. */
export async function readText(tree: Tree, path: string): Promise<string> {
  const content = await tree.read(path);
  return content.kind === "text" ? content.text : "";
}
