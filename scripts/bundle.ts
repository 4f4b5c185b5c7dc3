// Builds dist/, or the folder given. The output depends on the source and the lock file alone.
import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync, gzipSync } from "node:zlib";
import { build, type Plugin } from "esbuild";
import { bundledFiles, wasmModule } from "../src/adapters/assets/index.js";
import { LANGUAGES } from "../src/core/domain/paths/language.js";
import { priceTable } from "../src/core/model/price-table.js";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const DIST = join(ROOT, "dist");
const ENTRIES = {
  index: "src/shell/action/main.ts",
  cli: "src/shell/cli/main.ts",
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
  return [...new Set([...folders, "node_modules/@vscode/tree-sitter-wasm", "node_modules/@pydantic/genai-prices"])]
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
    external: ["libsql", "pg-native", "node:sqlite"],
    // @actions/core would bring a second copy, to be loaded at every start and never used.
    alias: { undici: "undici" },
    plugins: [packedAssets, packedPrices, namedExports],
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

function emitTypes(out: string): void {
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  execFileSync(process.execPath, [tsc, "--project", "tsconfig.types.json", "--outDir", join(out, "types")], {
    cwd: ROOT,
    stdio: "inherit",
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const out = resolve(process.argv[2] ?? DIST);
  await bundle(out);
  emitTypes(out);
}
