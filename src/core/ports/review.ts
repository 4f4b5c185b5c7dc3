import type { Decision } from "../domain/decision.js";
import type { ChangedFile } from "../domain/diff/change.js";
import type { Options } from "../domain/options/schema.js";
import type { Finding, Risk } from "../domain/report/finding.js";
import type { Notice, Subject } from "../domain/report/schema.js";
import type { Clock } from "./clock.js";
import type { LlmClient } from "./llm.js";
import type { PrContext, Tree } from "./repository.js";
import type { Sandbox } from "./sandbox.js";
import type { Redactor, SecretScanner } from "./secrets.js";
import type { ModelCall, ReviewStore } from "./store.js";
import type { Syntax } from "./syntax.js";

/** All that the core needs from outside. */
export interface ReviewPorts {
  pr: PrContext;
  /** Where guidelines and skills come from: the default branch, or a local review's own checkout. */
  trusted: Tree;
  inherited?: Inherited;
  /** Inquest's own prompts/ and skills/. A tree's skills are read once, so it must neither change nor fail. */
  bundled: Tree;
  /** Without one, only the rules run. */
  llm?: LlmClient;
  syntax: Syntax;
  secrets: SecretScanner;
  redactor: Redactor;
  /** Its methods must not reject: a store that is down may not cost a review. */
  store?: ReviewStore;
  /** Without one, the model is offered no checks. */
  sandbox?: Sandbox;
  /** Reads a file that an option names, such as a linter's report. It rejects with an `InquestError`. */
  readFile?: (path: string) => Promise<string>;
  /** By default, the system's. */
  clock?: Clock;
  progress?: Progress;
  /** Told what each model call cost, or may have, in dollars. A run that ends in an error has no report to say so. */
  onCharge?: (usd: number) => void;
  /** Gets the record of each model call, in place of the store. */
  onCall?: (call: ModelCall) => Promise<void>;
  signal?: AbortSignal;
}

/** What comes with `extends`, beside options. */
export interface Inherited {
  /** The repositories of the shared files, nearest first. `guidelines` is that option as the file there gives it. */
  sources: { repository: string; tree: Tree; guidelines: string[] }[];
  /** What the report is to say of the configuration, such as what a lock overruled. */
  notices: Notice[];
}

/** What a shell asks the core to review. */
export interface ReviewRequest {
  taskId: string;
  subject: Omit<Subject, "title" | "baseSha" | "headSha">;
  options: Options;
  /** When the run's time began, in milliseconds since the epoch. By default, when the review is called. */
  startedAt?: number;
  /** The user asked for a review without a model. */
  modelDeclined?: boolean;
  /** The model's answers come from a fixture's script. */
  scripted?: boolean;
  /** The author may write to the repository, so directives in the title and body are honoured. */
  authorTrusted?: boolean;
  /** The change comes from another repository, so its code never runs. */
  fork?: boolean;
  /** The comment command that asked for this run, from someone who may write. It can hold directives. */
  command?: string;
  prior?: PriorReview;
  /** What the team recently said "no" to, newest first. */
  dismissals?: Dismissal[];
  /** What the team has settled, newest first. Those that bear on the change are shown to the model. */
  decisions?: Decision[];
  /** The issues that the change names. */
  issues?: LinkedIssue[];
  /** What people have said about the change, oldest first. */
  comments?: PersonsComment[];
}

export interface LinkedIssue {
  number: number;
  title: string;
  body: string;
}

export interface PersonsComment {
  author: string;
  text: string;
  url: string;
  /** Absent for a comment on the whole change. */
  path?: string;
  line?: number;
}

/** What earlier runs on the same pull request established. */
export interface PriorReview {
  profile: string;
  headSha: string;
  baseSha?: string;
  /** Every file of the change as it was then. It shows what a push touched among those that were not reviewed. */
  files?: { path: string; patchDigest: string }[];
  /**
   * The `patchDigest` of each file that was reviewed, and `patchDigest:range` for each of a file's `reviewedParts`.
   * Empty asks for a full review, and keeps the findings.
   */
  reviewedPatches: string[];
  /** In every state. Dismissed ones keep their twins from coming back. */
  findings: Finding[];
  /** The last run could not re-examine its earlier findings: a call failed, or it had no model. */
  recheckOwed?: boolean;
  changeSummary: string;
  overallRisk?: Risk | null;
  /** Summed over all earlier runs. */
  costUsd: number;
}

export interface Dismissal {
  file: ChangedFile["path"];
  title: string;
  reason: string;
}

/** Told what the review is doing, in a line fit for a person. */
export type Progress = (message: string) => void;
