// Anyone who may write to a repository can edit anyone's comment, and the API does not say who did. So an edited comment
// is nobody's word, unless it is our own and ends in a seal that only the holder of the token can make.
import { createHmac } from "node:crypto";
import { z } from "zod/v3";
import type { Comment } from "../../../core/ports/forge.js";

const SEAL = /\n\n<!-- inquest:seal ([\w-]+)(?: (\w+)=(\d+))? -->$/;
const GHOST_ID = -1;

export const commentSchema = z.object({
  id: z.number(),
  html_url: z.string(),
  body: z.string(),
  user: z.object({ id: z.number(), login: z.string() }).nullish(),
  /** Set for a comment that was imported from another host. */
  original_author: z.string().optional(),
  created_at: z.string(),
  updated_at: z.string(),
});

export type RawComment = z.infer<typeof commentSchema>;

/** What Gitea has no field for: the first line of a range, the thread that a reply is for, or the thread whose state it is. */
export type Note = readonly ["from" | "reply" | "state", number];

export class Seals {
  constructor(
    private readonly token: string,
    private readonly viewer: string,
  ) {}

  /** `place` is where the text goes, so that it is worth nothing when it is copied elsewhere. */
  seal(place: string, body: string, note?: Note): string {
    const noted = note ? ` ${note.join("=")}` : "";
    const mac = createHmac("sha256", this.token).update(`inquest:seal ${place}${noted}\n${body}`).digest("base64url");
    return `${body}\n\n<!-- inquest:seal ${mac}${noted} -->`;
  }

  open(place: string, raw: RawComment): { comment: Comment; note?: Note } {
    const { id, html_url: url, user, created_at: createdAt } = raw;
    const author = user && user.id !== GHOST_ID && !raw.original_author ? user.login : undefined;
    const byViewer = author === this.viewer;
    const [, , name, value] = SEAL.exec(raw.body) ?? [];
    const body = raw.body.replace(SEAL, "");
    const note = byViewer && name ? ([name, Number(value)] as Note) : undefined;
    const tampered = raw.updated_at !== createdAt && !(byViewer && raw.body === this.seal(place, body, note));
    // The server's own accounts, such as that of Actions, have ids below zero.
    const byBot = author !== undefined && (user?.id ?? 0) < 0;
    return { comment: { id, url, body, author, byBot, byViewer, tampered, createdAt }, note };
  }
}
