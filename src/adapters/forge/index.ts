import type { Forge } from "../../core/ports/forge.js";
import type { ForgeSettings } from "./settings.js";

const FORGES = {
  github: async () => (await import("./github/forge.js")).githubForge,
  gitlab: async () => (await import("./gitlab/forge.js")).gitlabForge,
  gitea: async () => (await import("./gitea/forge.js")).giteaForge,
};

/** One repository on one of the hosts that Inquest knows. A host's client is loaded only when it is asked for. */
export async function createForge(name: keyof typeof FORGES, settings: ForgeSettings): Promise<Forge> {
  return (await FORGES[name]())(settings);
}
