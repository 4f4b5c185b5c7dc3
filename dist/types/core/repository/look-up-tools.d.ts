import { type Outliner } from "../code-map/index.js";
import { type Tool } from "../model/tool.js";
import { type Reader } from "./reader.js";
export declare function lookUpTools(reader: Reader, outliner: Outliner): Tool[];
