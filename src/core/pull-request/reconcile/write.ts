import type { Write } from "../../ports/forge.js";
import { digest } from "../../domain/text/digest.js";

/** Equal for two writes when making both would be a duplicate. */
export function keyOf(write: Write): string {
  switch (write.kind) {
    case "create_summary":
      return write.kind;
    case "create_review":
      return digest(write.comments.map((comment) => comment.findingId));
    case "create_issue":
      return write.trackingKey;
    default:
      return digest(write);
  }
}
