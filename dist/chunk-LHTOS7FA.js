import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/adapters/forge/index.ts
var FORGES = {
  github: async () => (await import("./forge-IPXWJQOB.js")).githubForge,
  gitlab: async () => (await import("./forge-WODIRJA3.js")).gitlabForge,
  gitea: async () => (await import("./forge-LAX5IHUU.js")).giteaForge
};
async function createForge(name, settings) {
  return (await FORGES[name]())(settings);
}

export {
  createForge
};
