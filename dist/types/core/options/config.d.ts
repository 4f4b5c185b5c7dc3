import type { Tree } from "../ports.js";
import { type GivenOptions } from "./resolve.js";
/** The options in the configuration file. Only the default file may be absent; it may also end in `.yaml`. */
export declare function readConfig(trusted: Tree, path: string): Promise<GivenOptions>;
export declare function parseConfig(saved: string, file: string): GivenOptions;
