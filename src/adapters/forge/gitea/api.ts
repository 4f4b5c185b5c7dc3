import { z } from "zod/v3";
import type { Rest } from "../rest.js";
import type { Seals } from "./comment.js";

/** One repository on Gitea or Forgejo, as the token sees it. */
export interface Gitea {
  rest: Rest;
  /** Such as `/repos/acme/shop`. */
  repo: string;
  /** The token's account, or an empty name without a token. */
  viewer: () => Promise<string>;
  seals: () => Promise<Seals>;
  /** Gitea 1.26 added requests that reply in a thread and resolve it. Forgejo has neither. */
  hasThreadApi: boolean;
}

export const userSchema = z.object({ id: z.number(), login: z.string() });
