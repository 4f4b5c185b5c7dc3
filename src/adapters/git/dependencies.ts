// Finds the dependencies that are installed beside a checkout, and reads them without leaving their folders.
import { readdirSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join, posix, resolve } from "node:path";
import type { Dependencies, Tree } from "../../core/ports/repository.js";
import { readText } from "../../core/repository/read-text.js";
import { contentOf } from "./content.js";
import { pathInside, readDisk, unlessUnreadable } from "./disk.js";

/** Real folders, by the path under which the model knows them. */
type Mounts = Map<string, string>;

const GO = "go-modules";
const MAX_MANIFESTS = 200;
/** What Composer, `go mod vendor` and Bundler leave in a vendor folder. */
const VENDOR_MARKS = ["autoload.php", "modules.txt", "bundle"];

const realPathOf = (path: string): string | undefined => unlessUnreadable(() => realpathSync.native(path));
const namesIn = (folder: string): string[] => unlessUnreadable(() => readdirSync(folder).sort()) ?? [];

function manifests(paths: readonly string[], name: string): string[] {
  return paths.filter((path) => posix.basename(path) === name).slice(0, MAX_MANIFESTS);
}

function sitePackages(root: string): string[] {
  const active = process.env.VIRTUAL_ENV && realPathOf(process.env.VIRTUAL_ENV);
  return [join(root, ".venv"), join(root, "venv"), ...(active ? [active] : [])].flatMap((venv) => [
    ...namesIn(join(venv, "lib")).map((python) => join(venv, "lib", python, "site-packages")),
    join(venv, "Lib", "site-packages"),
  ]);
}

async function goRequirements(tree: Tree): Promise<Map<string, string>> {
  const texts = await Promise.all(manifests(await tree.list(), "go.mod").map((path) => readText(tree, path)));
  const lines = texts.join("\n").matchAll(/^[ \t]*(?:require[ \t]+)?(\w[\w.~/-]*)[ \t]+(v\d[\w.+-]*)/gm);
  return new Map([...lines].map(([, module = "", version = ""]) => [module, version]));
}

/** Other projects share the cache, so a module counts only if the trusted go.mod names it. The head picks the version. */
async function goModules(trusted: Tree, head: Tree): Promise<[name: string, folder: string][]> {
  const { GOMODCACHE, GOPATH } = process.env;
  const cache = realPathOf(GOMODCACHE || join(GOPATH?.split(delimiter)[0] || join(homedir(), "go"), "pkg", "mod"));
  if (cache === undefined) return [];
  const wanted = await goRequirements(head);
  return [...(await goRequirements(trusted))].map(([module, version]) => {
    const folder = `${module}@${wanted.get(module) ?? version}`.replace(/[A-Z]/g, (char) => `!${char.toLowerCase()}`);
    return [`${GO}/${module}`, join(cache, folder)];
  });
}

async function findMounts(root: string, trusted: Tree, head: Tree): Promise<Mounts> {
  const packages = manifests(await head.list(), "package.json").map((path) => posix.dirname(path));
  const vendored = namesIn(join(root, "vendor")).some((name) => VENDOR_MARKS.includes(name));
  const inCheckout = [
    ...[".", ...packages].map((folder) => posix.join(folder, "node_modules")),
    ...(vendored ? ["vendor"] : []),
  ];
  const places = [
    ...inCheckout.map((name) => [name, resolve(root, name)] as const),
    ...sitePackages(root).map((folder) => ["site-packages", folder] as const),
    ...(await goModules(trusted, head)),
  ];
  const mounts: Mounts = new Map();
  // A folder that is reached through a link could be any folder of the machine.
  for (const [name, folder] of places) if (!mounts.has(name) && realPathOf(folder) === folder) mounts.set(name, folder);
  return mounts;
}

/** What is installed for the checkout at `dir`, if anything is. */
export async function findDependencies(dir: string, trusted: Tree, head: Tree): Promise<Dependencies | undefined> {
  const root = realPathOf(dir);
  if (root === undefined) return undefined;
  const mounts = await findMounts(root, trusted, head);
  if (mounts.size === 0) return undefined;
  const names = [...mounts.keys()].sort((a, b) => b.length - a.length);

  /** pnpm links each package into place, so a link may lead to another dependency, but nowhere else. */
  const locate = (path: string): { folder: string; inside: string; real: string } | "link" | undefined => {
    const name = names.find((each) => `${path}/`.startsWith(`${each}/`));
    if (name === undefined || path.includes("\0")) return undefined;
    const real = realPathOf(join(mounts.get(name) ?? "", path.slice(name.length)));
    if (real === undefined) return undefined;
    for (const folder of mounts.values()) {
      const inside = pathInside(folder, real);
      if (inside === undefined) continue;
      // Tools keep copies of the project's own code in folders such as node_modules/.cache.
      return /(^|\/)\./.test(inside.replace(/^\.pnpm\//, "")) ? undefined : { folder, inside, real };
    }
    return "link";
  };

  return {
    folders: [...new Set(names.map((name) => (name.startsWith(`${GO}/`) ? GO : name)))].sort(),
    realPath(path) {
      const found = locate(path);
      return Promise.resolve(typeof found === "object" ? pathInside(root, found.real) : undefined);
    },
    read(path) {
      const found = locate(path);
      if (typeof found !== "object") return Promise.resolve({ kind: found ?? "missing" });
      const entry = readDisk(found.folder, found.inside);
      return Promise.resolve(entry.kind === "file" ? contentOf(path, entry) : { kind: "missing" });
    },
    entries(folder) {
      const found = locate(folder);
      const onDisk = (typeof found === "object" ? namesIn(found.real) : []).flatMap((name) => {
        const entry = locate(`${folder}/${name}`);
        return typeof entry === "object" ? name + (statSync(entry.real).isDirectory() ? "/" : "") : [];
      });
      const mounted = names.flatMap((name) =>
        name.startsWith(`${folder}/`) ? `${name.slice(folder.length + 1).replace(/\/.*/s, "")}/` : [],
      );
      return Promise.resolve([...new Set([...onDisk, ...mounted])].sort());
    },
  };
}
