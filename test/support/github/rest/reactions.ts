import { found, invalid } from "../refusal.js";
import { type Call, page, type Routes } from "../route.js";
import type { Post, ReactionContent } from "../state.js";
import { reactionJson, REACTIONS } from "./views.js";

/** The routes under `path`, for the post that `locate` finds once it has checked the token. */
export function reactionRoutes(path: string, locate: (call: Call, access: "read" | "write") => Post): Routes {
  return {
    [`GET ${path}/reactions`]: (call) => {
      const wanted = call.url.searchParams.get("content");
      const reactions = locate(call, "read").reactions.filter(({ content }) => !wanted || content === wanted);
      return page(call, reactions, reactionJson);
    },

    [`POST ${path}/reactions`]: (call) => {
      const post = locate(call, "write");
      const content = call.body.content as ReactionContent;
      if (!REACTIONS.includes(content)) throw invalid("content", "content is not included in the list");
      const before = post.reactions.length;
      const reaction = call.site.react(post, call.grant!.login, content);
      return { status: post.reactions.length > before ? 201 : 200, body: reactionJson(reaction) };
    },

    [`DELETE ${path}/reactions/:reaction`]: (call) => {
      const post = locate(call, "write");
      const reaction = found(post.reactions.find(({ id }) => id === Number(call.params.reaction)));
      post.reactions.splice(post.reactions.indexOf(reaction), 1);
      return { status: 204 };
    },
  };
}
