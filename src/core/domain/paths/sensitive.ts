import { type PathMatcher, withholderOf } from "./globs.js";

/** Files that exist to hold credentials. No model and no sandbox sees them, whatever the options say. */
export const isSensitivePath: PathMatcher = withholderOf([
  ".env",
  ".env.*",
  "*.env",
  ".envrc",
  "!.env.{example,sample,template,dist}",
  "*.{pem,key,p12,pfx,jks,keystore,ppk,kdbx,tfstate,tfstate.backup}",
  "id_{rsa,dsa,ecdsa,ed25519}",
  ".{git,ssh,aws,gnupg}",
  ".{netrc,npmrc,pypirc,pgpass,htpasswd,git-credentials}",
  // What google-github-actions/auth leaves in the workspace.
  "gha-creds-*.json",
  "**/.docker/config.json",
  "**/.kube/config",
  "{credentials,secrets}.{json,yml,yaml}",
]);
