import { describe, expect, it, vi } from "vitest";
import { treeSitter } from "../../../src/adapters/syntax/tree-sitter.js";
import { createOutliner, enclosing } from "../../../src/core/repository/code-map/index.js";
import { languageOf, LANGUAGES } from "../../../src/core/domain/paths/language.js";
import { SAMPLES } from "./samples.js";

const { outline } = createOutliner(treeSitter);

describe.each(SAMPLES)("the outline of $path", ({ path, text, ...expected }) => {
  it("lists declarations with qualified names, and no local variable", async () => {
    const found = await outline(path, text);
    expect(found.map(({ kind, name, line, endLine }) => `${kind} ${name} ${line}-${endLine}`)).toEqual(
      expected.outline,
    );
  });

  it("gives the function around a line, with its signature on one line", async () => {
    const line = text.split("\n").findIndex((code) => code.includes("saveLedger")) + 1;
    expect(enclosing(await outline(path, text), line)?.signature).toBe(expected.signature);
  });

  it("is the same with Windows line ends", async () => {
    expect(await outline(path, text.replaceAll("\n", "\r\n"))).toEqual(await outline(path, text));
  });
});

it("has a sample of every language that has functions", () => {
  expect(new Set(SAMPLES.map(({ path }) => languageOf(path)))).toEqual(
    new Set(LANGUAGES.filter((name) => name !== "terraform")),
  );
});

it("has nothing to say of a language with no grammar", async () => {
  expect(await outline("Tx.scala", "class Tx")).toEqual([]);
});

it("takes the type, not the field, as enclosing, and nothing at the top level", async () => {
  const found = await outline("a.py", "LIMIT = 1\nclass Tx:\n    id = 1\n");
  expect([1, 3].map((line) => enclosing(found, line)?.name)).toEqual([undefined, "Tx"]);
});

it("outlines what it can of a file with a syntax error", async () => {
  expect((await outline("a.go", "package a\nfunc ok() {}\nfunc ((( {\n"))[0]?.name).toBe("ok");
});

it("parses a text once, and again when it has changed", async () => {
  const parse = vi.fn(treeSitter.parse);
  const outliner = createOutliner({ parse });
  for (const text of ["a = 1", "a = 1", "b = 1"]) await outliner.outline("a.py", text);
  expect(parse).toHaveBeenCalledTimes(2);
});
