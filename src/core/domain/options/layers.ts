// How a repository's configuration file and the shared files that it extends come to one set of options.
import { isDeepStrictEqual } from "node:util";
import type { Notice } from "../report/schema.js";
import { addsUp, type GivenOptions, isBlank, layerOptions, resolveOptions } from "./resolve.js";
import { type OptionName, type Options, pathRuleSchema } from "./schema.js";

/** The valid options of one file. */
export interface ConfigFile {
  /** Its path, or for a shared file `OWNER/REPO:PATH`. */
  name: string;
  values: GivenOptions;
}

/** Between files these add up too, beside those that `layerOptions` adds up everywhere. */
const ADDED_UP = ["exclude", "skills", "guidelines", "locked"] as const;

/** The names of the layers that an option's value comes from. `kept` are files as `joinFiles` left them. */
export function originsOf(name: string, kept: readonly ConfigFile[], given: ConfigFile): string[] {
  const setting = [...kept, given].filter(({ values }) => !isBlank(values[name]));
  const adds = addsUp(name) || (ADDED_UP.some((each) => each === name) && !setting.includes(given));
  return (adds ? setting : setting.slice(-1)).map((layer) => layer.name);
}

/**
 * Files, the most general first, as one layer. `kept` are the files less what a lock overruled. That is a warning and
 * no error, since a new lock would otherwise stop every repository that had set the key.
 */
export function joinFiles(files: readonly ConfigFile[]): {
  values: GivenOptions;
  kept: ConfigFile[];
  notices: Notice[];
} {
  const lockedBy = new Map<string, string>();
  const kept: ConfigFile[] = [];
  const notices: Notice[] = [];
  let values: GivenOptions = {};
  for (const file of files) {
    const [before, own] = [resolveOptions(values), resolveOptions(file.values)];
    const allows = (key: string, where: string, isSame: boolean): boolean => {
      const locker = lockedBy.get(key);
      // To keep more from the model is always allowed.
      if (locker === undefined || key === "never_send") return true;
      const message = `${where} in ${file.name} was ignored: ${locker} locks ${key}.`;
      if (!isSame) notices.push({ code: "OPTION_LOCKED", level: "warning", message });
      return false;
    };
    const allowed = Object.fromEntries(
      Object.entries(file.values).filter(([key]) =>
        allows(key, key, isDeepStrictEqual(before[key as OptionName], own[key as OptionName])),
      ),
    );
    if ("paths" in allowed) {
      allowed.paths = own.paths.map((rule) => {
        const entries = Object.entries(rule).filter(([key]) =>
          allows(key, `${key} for ${rule.match.join(", ")}`, false),
        );
        return pathRuleSchema.parse(Object.fromEntries(entries));
      });
    }
    const sums = ADDED_UP.filter((key) => key in allowed).map((key): [string, Options[typeof key]] => [
      key,
      [...before[key], ...own[key]],
    ]);
    values = layerOptions(values, allowed, Object.fromEntries(sums));
    kept.push({ name: file.name, values: allowed });
    for (const key of own.locked) if (!lockedBy.has(key)) lockedBy.set(key, file.name);
  }
  return { values, kept, notices };
}
