import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  configureLocally
} from "./chunk-VWIXZYPG.js";
import {
  wire
} from "./chunk-355YUAPR.js";
import "./chunk-O5RG5RJZ.js";
import {
  EXIT,
  progressWith
} from "./chunk-5Q7BS4AM.js";
import "./chunk-PLQILAHH.js";
import {
  tryCheck
} from "./chunk-R3XIGSO5.js";
import "./chunk-AE3AQJ5H.js";
import "./chunk-I5LF6ID4.js";
import "./chunk-5CF4ZTMG.js";
import "./chunk-55YQ6UQZ.js";
import "./chunk-XRPFXQVI.js";
import "./chunk-WUJL2PJ4.js";
import "./chunk-WJUPOFIJ.js";
import "./chunk-UYPMCYLW.js";
import "./chunk-VH7RFRBO.js";
import "./chunk-VZZR55IW.js";
import "./chunk-66WBZNFN.js";
import "./chunk-WSSSHC7I.js";
import "./chunk-E3XUS2FJ.js";
import {
  safeLogLine
} from "./chunk-JYQ5HSYC.js";
import "./chunk-XGNSBWCK.js";
import "./chunk-EYWL72UQ.js";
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
} from "./chunk-OZEQV6VA.js";
import "./chunk-C7HLWUZD.js";
import "./chunk-WZEZ4SQW.js";
import "./chunk-D3DJGLBV.js";
import "./chunk-WQ5UFX5H.js";
import "./chunk-J4YAPXDZ.js";
import "./chunk-X7URFGJ7.js";
import "./chunk-FWZ2ZK32.js";
import "./chunk-5YNI5KRD.js";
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
import "./chunk-CX4W4TY6.js";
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
