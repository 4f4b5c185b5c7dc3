import type { Report } from "../domain/report/schema.js";
import { type PullRun, unlessForgeFails, withGrace } from "./pull-run.js";
import { statusContext } from "./reconcile/commit-status.js";
import type { CommentTrigger } from "./trigger.js";

/** Shows the person who gave a command that it was seen, and that the model is at work. Neither sign is worth a failure. */
export class Working {
  private reacted = false;
  private pending = false;

  constructor(
    private readonly run: PullRun,
    private readonly to: CommentTrigger | undefined,
  ) {}

  private get comment(): CommentTrigger | undefined {
    const { options, existing } = this.run;
    const mayWrite = !options.dry_run && options.mode === "full";
    return this.to && mayWrite && !existing.answered.has(this.to.commentId) ? this.to : undefined;
  }

  async react(): Promise<void> {
    const { run, comment } = this;
    if (!comment || this.reacted) return;
    this.reacted = true;
    const target = { id: comment.commentId, inThread: comment.threadCommentId !== undefined };
    await unlessForgeFails(run, undefined, run.forge.acknowledge?.(run.pull, target));
  }

  async begin(): Promise<void> {
    const { run, comment } = this;
    if (!comment || this.pending) return;
    await this.react();
    this.pending = await this.show(run, "pending", `Working on a comment by ${comment.author}`);
  }

  async end(): Promise<void> {
    if (this.pending) await this.show(withGrace(this.run), "pass", "No command is running");
    this.pending = false;
  }

  /** It has a context of its own. In the gate's, a run that is killed would leave a required check pending for good. */
  private async show(run: PullRun, gate: Report["gate"], description: string): Promise<boolean> {
    const { forge, pull, options } = run;
    const context = `${statusContext(options.review_id)}/command`;
    const setting = forge.apply(pull, { kind: "set_status", sha: pull.headSha, context, gate, description });
    const shown = setting.then(() => true);
    return (await unlessForgeFails(run, undefined, shown)) ?? false;
  }
}
