import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";

const STATIC = /^(?:import|} from|export .* from) .*?"\.\/([\w.-]+\.js)";$/gm;
const ANY = /"\.\/([\w-]+-[A-Z\d]{8}\.js)"/g;
const SERVER =
  /^\/\/ (src\/(shell\/server|adapters\/(server-store|forge\/github-app))|.*node_modules\/(pg-boss|hono|prom-client))\//m;

/** The files of the bundle that an entry point reaches and that hold some of the server. esbuild names each source. */
function serverFiles(entry: string, imports: RegExp) {
  const files = new Set([entry]);
  const read = (file: string) => readFileSync(join(process.env.INQUEST_TEST_DIST!, file), "utf8");
  for (const file of files) for (const [, next] of read(file).matchAll(imports)) files.add(next!);
  expect(files.size).toBeGreaterThan(1);
  return [...files].filter((file) => SERVER.test(read(file)));
}

it("keeps the server out of the Action, and out of the command line until it is asked for", () => {
  expect([serverFiles("index.js", ANY), serverFiles("cli.js", STATIC)]).toEqual([[], []]);
  expect(serverFiles("cli.js", ANY)).not.toEqual([]);
});
