import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  configureLocally
} from "./chunk-NVYUHTU7.js";
import {
  wire
} from "./chunk-5GNFMWZ4.js";
import "./chunk-RJJLSFL5.js";
import {
  EXIT,
  progressWith
} from "./chunk-7XM2RB77.js";
import "./chunk-ZDAE4O63.js";
import {
  tryCheck
} from "./chunk-6OBAXUA5.js";
import "./chunk-CVG2SHTH.js";
import "./chunk-RBNPPV5R.js";
import "./chunk-AX27MWGB.js";
import "./chunk-7RTGWF43.js";
import "./chunk-4GAECCGH.js";
import "./chunk-ZZGMATVI.js";
import "./chunk-WJUPOFIJ.js";
import "./chunk-YKQUFZOJ.js";
import "./chunk-M3L7LXRC.js";
import "./chunk-52NLPURW.js";
import "./chunk-66WBZNFN.js";
import "./chunk-TXVE5XSI.js";
import "./chunk-RTKR4MFQ.js";
import {
  safeLogLine
} from "./chunk-CWCHKINI.js";
import "./chunk-KS6EOLPV.js";
import {
  openLocal
} from "./chunk-GXKTB6LY.js";
import "./chunk-MGAX6MO6.js";
import "./chunk-ZWD25D6B.js";
import "./chunk-YLN4UGUJ.js";
import "./chunk-FJIAOSGR.js";
import "./chunk-YFE5QGZI.js";
import "./chunk-CA4CAQPO.js";
import "./chunk-ZBBY5JIG.js";
import {
  redactorFor
} from "./chunk-LXSRY6EM.js";
import "./chunk-C7HLWUZD.js";
import "./chunk-WZEZ4SQW.js";
import "./chunk-D3DJGLBV.js";
import "./chunk-LQFNJ5A3.js";
import "./chunk-XYBODEQX.js";
import "./chunk-IDFZ4MTK.js";
import "./chunk-7F25CWQ5.js";
import "./chunk-DBVKOOT6.js";
import "./chunk-7W6MS7KO.js";
import "./chunk-FWZ2ZK32.js";
import "./chunk-TMBDV7C4.js";
import "./chunk-VBYEP5JW.js";
import "./chunk-3IA6PEWY.js";
import "./chunk-CMOF76F5.js";
import {
  printableJson
} from "./chunk-ZHWHMGGP.js";
import "./chunk-6D4EUH4S.js";
import "./chunk-CJSN74VW.js";
import "./chunk-KVIQEPFA.js";
import "./chunk-VFEGSCOC.js";
import "./chunk-SULKHGNP.js";
import "./chunk-GO6VYOLI.js";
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
    const { options, inherited } = await configureLocally(given, flags.repo, workspace.trusted, signal);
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
