import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/adapters/forge/index.ts
var FORGES = {
  github: async () => (await import("./forge-RGHB4V74.js")).githubForge,
  gitlab: async () => (await import("./forge-2R5MPKTB.js")).gitlabForge,
  gitea: async () => (await import("./forge-SRGRVRAE.js")).giteaForge
};
async function createForge(name, settings) {
  return (await FORGES[name]())(settings);
}

export {
  createForge
};
