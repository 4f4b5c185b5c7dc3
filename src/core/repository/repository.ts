import type { ChangedFile } from "../domain/diff/change.js";
import type { Options } from "../domain/options/schema.js";
import type { PrContext } from "../ports/repository.js";
import type { Redactor } from "../ports/secrets.js";
import type { Syntax } from "../ports/syntax.js";
import type { Declaration } from "./code-map/declaration.js";
import { createOutliner } from "./code-map/outline.js";
import { Documents } from "./documents.js";
import type { Places } from "./place.js";
import { createReader, type Reader } from "./reader.js";

/** The change and the code on both sides of it. Only `reader` and `documents.open` give text that a model may see. */
export interface Repository extends Places {
  pr: PrContext;
  reader: Reader;
  redactor: Redactor;
  syntax: Syntax;
  /** The declarations of a changed file's new side. */
  outline: (file: ChangedFile) => Promise<readonly Declaration[]>;
}

export async function openRepository(
  pr: PrContext,
  options: Options,
  redactor: Redactor,
  syntax: Syntax,
): Promise<Repository> {
  const reader = await createReader(pr, options, redactor);
  const documents = new Documents(pr, reader, redactor);
  const outliner = createOutliner(syntax);
  const outline: Repository["outline"] = async ({ path }) =>
    outliner.outline(path, (await documents.open(path, "head")).text ?? "");
  return { pr, reader, redactor, syntax, documents, outliner, outline };
}
