import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  openSqlite
} from "./chunk-77GZKAMF.js";
import "./chunk-OFF7GGZ5.js";
import "./chunk-S5YNFKJE.js";
import "./chunk-YLN4UGUJ.js";
import "./chunk-RLXYQE3T.js";
import "./chunk-GH4YIYQX.js";
export {
  openSqlite
};
