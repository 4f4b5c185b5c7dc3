/** What has been said on a pull request, as GitHub has it now. */
export interface Conversation {
  /** The account that the token acts as. */
  viewer: string;
  /** Outside threads, oldest first. */
  comments: Comment[];
  threads: Thread[];
}

export interface Comment {
  id: number;
  url: string;
  body: string;
  /** Absent when the account was deleted. */
  author?: string;
  byBot: boolean;
  byViewer: boolean;
  /** Someone other than its author made the last edit, so the text is not the author's word. */
  tampered: boolean;
  createdAt: string;
}

/** A comment, or the text that opens an issue. */
export type Post = Pick<Comment, "author" | "body" | "byBot" | "byViewer">;

export interface Thread {
  id: string;
  resolved: boolean;
  /** Absent when an app resolved it. */
  resolvedBy?: string;
  /** Who reacted to its first comment with a thumbs-down. */
  thumbsDown: string[];
  first: Comment;
  replies: Comment[];
}

/** Logins ignore letter case, and GraphQL leaves off the `[bot]` that REST adds. */
export function sameLogin(a: string | undefined, b: string | undefined): boolean {
  const plain = (login: string): string => login.toLowerCase().replace(/^@|\[bot\]$/g, "");
  return a !== undefined && b !== undefined && plain(a) === plain(b);
}
