// Builds dist/, or the folder given. The output depends on the source and the lock file alone.
import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync, gzipSync } from "node:zlib";
import { build, type Plugin } from "esbuild";
import { bundledFiles, wasmModule } from "../src/adapters/assets/index.js";
import { LANGUAGES } from "../src/core/domain/paths/language.js";
import { priceTable } from "../src/core/model/price-table.js";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const DIST = join(ROOT, "dist");
/** Their files ship, and none of their code. */
const DATA_PACKAGES = [
  "@vscode/tree-sitter-wasm",
  "@tree-sitter-grammars/tree-sitter-kotlin",
  "@tree-sitter-grammars/tree-sitter-hcl",
  "@pydantic/genai-prices",
];
const ENTRIES = {
  index: "src/shell/action/main.ts",
  cli: "src/cli.ts",
  core: "src/core/index.ts",
  adapters: "src/adapters/index.ts",
};

/** Bundled CommonJS packages call `require`, which an ES module lacks. */
const BANNER = `import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);`;

const packedAssets: Plugin = {
  name: "packed-assets",
  setup(bundler) {
    bundler.onResolve({ filter: /\/assets\/index\.js$/ }, () => ({
      path: join(ROOT, "src/adapters/assets/packed.ts"),
    }));
  },
};

/**
 * esbuild loads all that an index re-exports with the first import of it. So a shell's import from an entry point is
 * pointed at the modules behind it, and a command still loads no other command's dependencies.
 */
const directImports: Plugin = {
  name: "direct-imports",
  setup(bundler) {
    const direct = (importer: string, index: string, name: string) => {
      const source = readFileSync(resolve(dirname(importer), index.replace(/js$/, "ts")), "utf8");
      const [, exported, from] =
        new RegExp(`\\b((?:\\w+ as )?${name})\\b[\\w\\s,]*\\} from "\\.(.+)"`).exec(source) ?? [];
      if (!exported) throw new Error(`${index} does not export ${name}`);
      return `import { ${exported} } from "${dirname(index)}${from}";`;
    };
    bundler.onLoad({ filter: /[\\/]src[\\/](shell[\\/].*|cli)\.ts$/ }, ({ path }) => ({
      loader: "ts",
      contents: readFileSync(path, "utf8").replace(
        /^import \{([^}]*)\} from "(.*\/(?:core|adapters)\/index\.js)";/gm,
        (_, names: string, index: string) =>
          (names.replace(/\btype \w+/g, "").match(/\w+/g) ?? []).map((name) => direct(path, index, name)).join(" "),
      ),
    }));
  },
};

/** As JSON in a string, the table costs nothing until a price is asked for. */
const packedPrices: Plugin = {
  name: "packed-prices",
  setup(bundler) {
    bundler.onLoad({ filter: /[\\/]price-table\.ts$/ }, () => ({
      contents: `export const priceTable = () => JSON.parse(${JSON.stringify(JSON.stringify(priceTable()))});`,
    }));
  },
};

/** The clouds' packages take these names from `import()` of CommonJS, for which esbuild gives only a default export. */
const IMPORTED_LATE: Record<string, string> = {
  "@aws-sdk/credential-providers": "createCredentialChain, fromEnv, fromNodeProviderChain",
  "https-proxy-agent": "HttpsProxyAgent",
};

const namedExports: Plugin = {
  name: "named-exports",
  setup(bundler) {
    bundler.onResolve({ filter: new RegExp(`^(${Object.keys(IMPORTED_LATE).join("|")})$`) }, ({ kind, path }) =>
      kind === "dynamic-import" ? { path, namespace: "named" } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: "named" }, ({ path }) => ({
      contents: `export { ${IMPORTED_LATE[path]} } from "${path}";`,
      resolveDir: ROOT,
    }));
  },
};

/** zlib's output differs between Node versions, so a committed file that holds the same bytes is kept. */
function gzipped(name: string, bytes: Uint8Array): Uint8Array {
  const committed = existsSync(join(DIST, name)) ? readFileSync(join(DIST, name)) : undefined;
  return committed && gunzipSync(committed).equals(bytes) ? committed : gzipSync(bytes, { level: 9 });
}

function licences(inputs: string[]): string {
  const folders = inputs.flatMap((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []);
  return [...new Set([...folders, ...DATA_PACKAGES.map((name) => `node_modules/${name}`)])]
    .sort()
    .map((folder) => {
      const { name, version, license } = JSON.parse(readFileSync(join(ROOT, folder, "package.json"), "utf8")) as Record<
        string,
        string
      >;
      const texts = readdirSync(join(ROOT, folder))
        .filter((file) => /^(licen[cs]e|notice)/i.test(file))
        .map((file) => readFileSync(join(ROOT, folder, file), "utf8").trim());
      return [`${name} ${version} (${license})`, ...texts].join("\n\n");
    })
    .join(`\n\n${"-".repeat(80)}\n\n`);
}

export async function bundle(out: string): Promise<void> {
  const grammars = [...LANGUAGES, "runtime" as const].map((name) => {
    const path = `grammars/${name}.wasm.gz`;
    return [path, gzipped(path, wasmModule(name))] as const;
  });
  rmSync(out, { recursive: true, force: true });
  const { metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: ENTRIES,
    outdir: out,
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20.19",
    banner: { js: BANNER },
    external: ["libsql", "@electric-sql/pglite", "pg-native", "node:sqlite"],
    // @actions/core would bring a second copy, to be loaded at every start and never used.
    alias: { undici: "undici" },
    plugins: [directImports, packedAssets, packedPrices, namedExports],
    metafile: true,
    logLevel: "warning",
  });
  mkdirSync(join(out, "grammars"));
  for (const [path, bytes] of grammars) writeFileSync(join(out, path), bytes);
  writeFileSync(join(out, "assets.json"), `${JSON.stringify(bundledFiles(), null, 1)}\n`);
  writeFileSync(join(out, "package.json"), `{ "type": "module" }\n`);
  writeFileSync(join(out, "licenses.txt"), `${licences(Object.keys(metafile.inputs))}\n`);
  chmodSync(join(out, "cli.js"), 0o755);
}

/** Only what the two entry points export, and the types that those name. */
async function emitTypes(out: string): Promise<void> {
  const [{ rollup }, { dts }] = await Promise.all([import("rollup"), import("rollup-plugin-dts")]);
  const all = join(out, "all-types");
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  execFileSync(process.execPath, [tsc, "--project", "tsconfig.types.json", "--outDir", all], {
    cwd: ROOT,
    stdio: "inherit",
  });
  const input = Object.fromEntries(["core/index", "adapters/index"].map((name) => [name, join(all, `${name}.d.ts`)]));
  const types = await rollup({ input, plugins: [dts({ respectExternal: true })], external: /^(zod\b|node:)/ });
  await types.write({ dir: join(out, "types"), entryFileNames: "[name].d.ts", chunkFileNames: "shared.d.ts" });
  rmSync(all, { recursive: true });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const out = resolve(process.argv[2] ?? DIST);
  await bundle(out);
  await emitTypes(out);
}
