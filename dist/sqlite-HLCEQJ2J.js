import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  openSqlite
} from "./chunk-SZJO7B32.js";
import "./chunk-G7VV5VLX.js";
import "./chunk-S5YNFKJE.js";
import "./chunk-YLN4UGUJ.js";
import "./chunk-RLXYQE3T.js";
import "./chunk-GH4YIYQX.js";
export {
  openSqlite
};
