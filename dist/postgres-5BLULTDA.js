import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  POSTGRES_SQL,
  connectionStringOf,
  openPostgres
} from "./chunk-XTBW6AFC.js";
import "./chunk-OFF7GGZ5.js";
import "./chunk-S5YNFKJE.js";
import "./chunk-RLXYQE3T.js";
import "./chunk-GH4YIYQX.js";
export {
  POSTGRES_SQL,
  connectionStringOf,
  openPostgres
};
