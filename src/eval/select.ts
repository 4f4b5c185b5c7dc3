import picomatch from "picomatch";
import { InquestError } from "../core/domain/errors.js";
import { nearest } from "../core/domain/text/nearest.js";

/** The names that the patterns choose, in their own order. A pull request also goes by `NAME#N` and by its repository. */
export function choose<Name extends string>(names: readonly Name[], typed: readonly string[], noun: string): Name[] {
  const patterns = typed.flatMap((list) => list.split(/[,\s]+/)).filter(Boolean);
  if (patterns.length === 0) throw new InquestError("OPTION_INVALID", `no ${noun} is named.`, `Name one, or all.`);
  const chosen = patterns.flatMap((pattern) => {
    const matches = picomatch(pattern.toLowerCase() === "all" ? "**" : pattern, { nocase: true });
    const found = names.filter((name) =>
      [name, name.replace(/#.*/, "")].some((form) => matches(form) || matches(form.replace(/.*\//, ""))),
    );
    if (found.length > 0) return found;
    throw new InquestError(
      "OPTION_INVALID",
      `there is no ${noun} "${pattern}".`,
      `Did you mean ${nearest(pattern, names)}?`,
    );
  });
  return names.filter((name) => chosen.includes(name));
}
