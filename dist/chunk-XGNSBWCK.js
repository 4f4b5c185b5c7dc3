import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/adapters/forge/index.ts
var FORGES = {
  github: async () => (await import("./forge-MCEA5SDU.js")).githubForge,
  gitlab: async () => (await import("./forge-YF37XRWP.js")).gitlabForge,
  gitea: async () => (await import("./forge-R6EXQGGX.js")).giteaForge
};
async function createForge(name, settings) {
  return (await FORGES[name]())(settings);
}

export {
  createForge
};
