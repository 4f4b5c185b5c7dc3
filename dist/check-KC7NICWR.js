import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  configureLocally
} from "./chunk-NLWFYO62.js";
import {
  wire
} from "./chunk-DHL5LCQM.js";
import "./chunk-DIJLGKHE.js";
import {
  EXIT,
  progressWith
} from "./chunk-QTA7ACMC.js";
import "./chunk-2V45W2JZ.js";
import {
  tryCheck
} from "./chunk-TMPGJFJR.js";
import "./chunk-Y376WLI7.js";
import "./chunk-N75VRD3U.js";
import "./chunk-CF7M6E46.js";
import "./chunk-3B2GHRXK.js";
import "./chunk-ET4NFZQP.js";
import "./chunk-WJUPOFIJ.js";
import "./chunk-ZO34OBGQ.js";
import "./chunk-C5BLNBQM.js";
import "./chunk-AZBWQUKE.js";
import "./chunk-RXDZBX6T.js";
import "./chunk-AQPY4BVD.js";
import "./chunk-5XQMPUIM.js";
import "./chunk-L5V3UNXT.js";
import {
  safeLogLine
} from "./chunk-XZDYCIXO.js";
import "./chunk-L3VXJBT7.js";
import "./chunk-WIMXTUKK.js";
import "./chunk-ZWD25D6B.js";
import "./chunk-YLN4UGUJ.js";
import "./chunk-ZW575F6N.js";
import {
  openLocal
} from "./chunk-WFHPE7SX.js";
import "./chunk-PRMTDZ6I.js";
import "./chunk-CA4CAQPO.js";
import "./chunk-ZBBY5JIG.js";
import {
  redactorFor
} from "./chunk-EIGFS7DG.js";
import "./chunk-C7HLWUZD.js";
import "./chunk-WZEZ4SQW.js";
import "./chunk-D3DJGLBV.js";
import "./chunk-XS3422RW.js";
import "./chunk-J4YAPXDZ.js";
import "./chunk-X7URFGJ7.js";
import "./chunk-FWZ2ZK32.js";
import "./chunk-KUSQJJDZ.js";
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
import "./chunk-7MOSKWCQ.js";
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
