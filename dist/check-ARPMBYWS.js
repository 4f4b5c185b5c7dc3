import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  configureLocally
} from "./chunk-IJDRYCYM.js";
import {
  wire
} from "./chunk-UK4XD2XN.js";
import "./chunk-KYAIMVTH.js";
import {
  EXIT,
  progressWith
} from "./chunk-WB5DOHKI.js";
import "./chunk-DJFXRCTE.js";
import {
  tryCheck
} from "./chunk-KNTC2KZO.js";
import "./chunk-NOZGASFR.js";
import "./chunk-Y376WLI7.js";
import "./chunk-D276K75J.js";
import "./chunk-DP4AW3F7.js";
import "./chunk-HXZD5SZX.js";
import "./chunk-YUMN4AB6.js";
import "./chunk-WJUPOFIJ.js";
import "./chunk-KUYRBSEC.js";
import "./chunk-OJ6EL5GW.js";
import "./chunk-OWG3IW6J.js";
import "./chunk-66WBZNFN.js";
import "./chunk-5XQMPUIM.js";
import "./chunk-TGCDLRFY.js";
import {
  safeLogLine
} from "./chunk-JYQ5HSYC.js";
import "./chunk-XGNSBWCK.js";
import "./chunk-PVH6V6GM.js";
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
