import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  configureLocally
} from "./chunk-O6C724V3.js";
import {
  wire
} from "./chunk-BFSI7POU.js";
import "./chunk-YNTAQ5EZ.js";
import {
  EXIT,
  progressWith
} from "./chunk-AC4F22KX.js";
import "./chunk-MD7FKQ4J.js";
import {
  tryCheck
} from "./chunk-FIKYRFZU.js";
import "./chunk-E4VW56KN.js";
import "./chunk-E22SXSGM.js";
import "./chunk-K2XA73ZH.js";
import "./chunk-YRKGOCAQ.js";
import "./chunk-4JVGHA6C.js";
import "./chunk-WJUPOFIJ.js";
import "./chunk-NXMNK3A5.js";
import "./chunk-NHSFC3NK.js";
import "./chunk-7YNT7EON.js";
import "./chunk-X5C6MWJV.js";
import "./chunk-AQPY4BVD.js";
import "./chunk-RD77IDDU.js";
import "./chunk-5ODMOBAG.js";
import {
  safeLogLine
} from "./chunk-XJXP353P.js";
import {
  printableJson
} from "./chunk-37HK5UR2.js";
import "./chunk-LHTOS7FA.js";
import "./chunk-BGDODUZO.js";
import "./chunk-ZWD25D6B.js";
import "./chunk-YLN4UGUJ.js";
import "./chunk-O6NDWXL6.js";
import {
  openLocal
} from "./chunk-6QD7ZLWF.js";
import "./chunk-CA4CAQPO.js";
import "./chunk-ZBBY5JIG.js";
import {
  redactorFor
} from "./chunk-YE3JNFKI.js";
import "./chunk-4VP4KRV4.js";
import "./chunk-WZEZ4SQW.js";
import "./chunk-TLZ4WEPL.js";
import "./chunk-T7LSHUAO.js";
import "./chunk-FWZ2ZK32.js";
import "./chunk-7XSHQW7B.js";
import "./chunk-WJNURNEE.js";
import "./chunk-UWPHDVV7.js";
import "./chunk-KDRNHHRD.js";
import "./chunk-3IA6PEWY.js";
import "./chunk-CMOF76F5.js";
import "./chunk-LBT4RCLV.js";
import "./chunk-6D4EUH4S.js";
import "./chunk-CJSN74VW.js";
import "./chunk-S5JNXVCN.js";
import "./chunk-VFEGSCOC.js";
import "./chunk-F7J4VORT.js";
import "./chunk-U7FZLZB7.js";
import "./chunk-X3CNSCJY.js";
import "./chunk-YB3I36NN.js";
import "./chunk-SZBSEA4J.js";
import "./chunk-RLXYQE3T.js";
import "./chunk-GH4YIYQX.js";

// src/shell/cli/check.ts
async function checkCommand(request, flags, given, host) {
  const signal = host.interruption();
  const redactor = redactorFor(given);
  const workspace = await openLocal(flags.repo, { kind: "work_tree" }, { signal });
  try {
    const { options, inherited } = await configureLocally(given, workspace.trusted, signal);
    const ports = wire({ redactor, clock: host.clock, progress: progressWith(redactor), signal });
    const { record, text, remarks } = await tryCheck(request, workspace.trusted, options, { ...ports, inherited });
    process.stdout.write(flags.format === "json" ? printableJson(await redactor.redactDeep(record)) : text);
    for (const line of remarks) process.stderr.write(`${safeLogLine(line)}
`);
    if (record.outcome === "unavailable") return EXIT.failed;
    return record.outcome === "passed" ? EXIT.reviewed : EXIT.gate;
  } finally {
    await workspace.close();
  }
}
export {
  checkCommand
};
