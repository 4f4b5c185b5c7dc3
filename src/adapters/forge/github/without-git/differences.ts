import type { Entry, Snapshot } from "./snapshot.js";

/** A path whose file is not the same in two commits. At least one side is there. */
export interface Difference {
  path: string;
  before?: Entry;
  after?: Entry;
}

/** Unlike GitHub's list of a pull request's files, this has no limit, and cannot describe a later push. */
export async function differencesOf(base: Snapshot, head: Snapshot, folder = ""): Promise<Difference[]> {
  const [old, now] = await Promise.all([base.folder(folder), head.folder(folder)]);
  const found = [...new Set([...old.keys(), ...now.keys()])].map(async (path): Promise<Difference[]> => {
    const sides = [old.get(path), now.get(path)];
    if (sides[0]?.sha === sides[1]?.sha && sides[0]?.mode === sides[1]?.mode) return [];
    const [before, after] = sides.map((entry) => (entry?.type === "tree" ? undefined : entry));
    const inside = sides.some((entry) => entry?.type === "tree") ? await differencesOf(base, head, path) : [];
    return before || after ? [{ path, before, after }, ...inside] : inside;
  });
  return (await Promise.all(found)).flat();
}
