import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/adapters/forge/settings.ts
async function sharedSettings(settings, name) {
  const slash = name.lastIndexOf("/");
  const repository = { owner: name.slice(0, slash), repo: name.slice(slash + 1) };
  return { ...settings, repository, token: await settings.sharedToken?.(repository) ?? settings.token };
}
async function currentToken(token) {
  return typeof token === "function" ? token() : token;
}

export {
  sharedSettings,
  currentToken
};
