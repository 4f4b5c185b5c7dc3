// What GraphQL says of who wrote a post and who edited it. REST says neither.
import { z } from "zod/v3";
import type { Comment, Post } from "../../../core/ports/forge.js";

export const PAGE = "pageInfo { hasNextPage endCursor }";
export const POST = "body viewerDidAuthor author { __typename login }";
export const COMMENT = `fullDatabaseId url createdAt lastEditedAt editor { __typename login } ${POST}`;

const actor = z.object({ __typename: z.string(), login: z.string() }).nullable();

export const pageInfo = z.object({ hasNextPage: z.boolean(), endCursor: z.string().nullable() });
export const postSchema = z.object({ body: z.string(), viewerDidAuthor: z.boolean(), author: actor });

const commentSchema = postSchema
  .extend({
    fullDatabaseId: z.coerce.number(),
    url: z.string(),
    createdAt: z.string(),
    lastEditedAt: z.string().nullable(),
    editor: actor,
  })
  .transform((node): Comment => {
    const { fullDatabaseId: id, url, createdAt, lastEditedAt, author, editor } = node;
    // The type tells an app from a person of the same name. A deleted editor is null.
    const editedByAuthor = editor !== null && editor.login === author?.login && editor.__typename === author.__typename;
    return { id, url, createdAt, ...postOf(node), tampered: lastEditedAt !== null && !editedByAuthor };
  });

export const commentPage = z.object({ pageInfo, nodes: z.array(commentSchema) });

export function postOf({ body, viewerDidAuthor, author }: z.infer<typeof postSchema>): Post {
  return { body, author: author?.login, byBot: author?.__typename === "Bot", byViewer: viewerDidAuthor };
}
