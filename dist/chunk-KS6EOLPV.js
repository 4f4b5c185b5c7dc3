import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/adapters/forge/index.ts
var FORGES = {
  github: async () => (await import("./forge-5THDBVAW.js")).githubForge,
  gitlab: async () => (await import("./forge-V43QC4IV.js")).gitlabForge,
  gitea: async () => (await import("./forge-XW4EVJIW.js")).giteaForge
};
async function createForge(name, settings) {
  return (await FORGES[name]())(settings);
}

export {
  createForge
};
