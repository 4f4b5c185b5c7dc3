import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  OwnedRoot,
  Root,
  SecureFSError,
  SubprocessPath,
  TrustedPath,
  insideAny,
  nameProblem,
  openUploadFile,
  readConfigFile,
  readSecretFile,
  readUncheckedFile,
  resolveTrusted,
  setAnchoringForTests,
  writeDownloadFile,
  writeSecretFile
} from "./chunk-7JKMNEDS.js";
import "./chunk-S3ZOKU4F.js";
import "./chunk-ANSOQQEH.js";
import "./chunk-GH4YIYQX.js";
export {
  OwnedRoot,
  Root,
  SecureFSError,
  SubprocessPath,
  TrustedPath,
  insideAny,
  nameProblem,
  openUploadFile,
  readConfigFile,
  readSecretFile,
  readUncheckedFile,
  resolveTrusted,
  setAnchoringForTests,
  writeDownloadFile,
  writeSecretFile
};
