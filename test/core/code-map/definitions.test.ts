import { expect, it } from "vitest";
import { treeSitter } from "../../../src/adapters/syntax/tree-sitter.js";
import { createOutliner, findDefinitions } from "../../../src/core/repository/code-map/index.js";
import { type Files, memoryTree } from "../../../src/core/repository/memory.js";
import { SAMPLES } from "./samples.js";

const outliner = createOutliner(treeSitter);
const find = (name: string, files: Files) => findDefinitions(name, { head: memoryTree(files), outliner });
const places = async (name: string, files: Files) =>
  (await find(name, files)).definitions.map(({ path, line }) => `${path}:${line}`);

it.each(SAMPLES)("finds a definition in $path, and not its callers", async ({ path, text, caller, signature }) => {
  expect(await find("commit", { [path]: text, [`a/${path}`]: caller })).toMatchObject({
    definitions: [{ path, signature }],
    truncated: false,
  });
});

const TWO = {
  "db/tx.py": "class Tx:\n    def close(self): pass\n",
  "net/socket.py": "class Socket:\n    def close(self): pass\n",
};

it.each(["Tx.close", "Tx::close", "Tx#close", " Tx.close(force) ", "(*Tx).close", "db.close"])(
  "narrows %s to its owner",
  async (name) => expect(await places(name, TWO)).toEqual(["db/tx.py:2"]),
);

it("lists every candidate when the qualifier is only a variable", async () => {
  expect(await places("self.close", TWO)).toEqual(["db/tx.py:2", "net/socket.py:2"]);
});

it.each(["", "::", "missing"])("finds nothing for %j", async (name) => {
  expect(await find(name, TWO)).toEqual({ definitions: [], truncated: false });
});

it("reads other languages as text", async () => {
  const files = {
    "pay.lua": "function charge(cents)\n  charge(1)\nend\n",
    "db.sql": "CREATE TABLE charge (id int);\n",
  };
  expect(await places("charge", files)).toEqual(["db.sql:1", "pay.lua:1"]);
});

it("puts the project's code before its tests and vendored code", async () => {
  const text = "def pay(): pass\n";
  const files = { "a/vendor/x.py": text, "tests/x.py": text, "z.py": text };
  expect(await places("pay", files)).toEqual(["z.py:1", "tests/x.py:1", "a/vendor/x.py:1"]);
});

it("finds the definition of a name whose uses fill the search, and says that there may be more", async () => {
  const files = { "a.py": "pay()\n".repeat(6000), "z.py": "def pay(): pass\n" };
  expect(await find("pay", files)).toMatchObject({ definitions: [{ path: "z.py" }], truncated: true });
});
