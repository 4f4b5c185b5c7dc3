import { stripVTControlCharacters } from "node:util";
import { withoutHiddenText } from "../model/untrusted.js";

export const IMAGE = "[image]";
/** What stands where something was taken out, so that the model knows that it has not seen everything. */
export const PLACEHOLDERS = /\[(?:image|link|path)\]/g;

const CONTROLS = /(?![\t\n])[\p{Cc}\p{Bidi_Control}]/gu;

// Text in Chinese or Japanese follows an address with no space between them.
const REST = String.raw`[^\s<>"'\x60)\]\u3000-\u303F\uFF00-\uFFEF]`;
const ADDRESS = String.raw`(?:(?<![a-z])[a-z]{2,20}://|(?<![\w.])www\.|(?<![a-z])(?:mailto:|data:\w{1,20}/))${REST}+(?<![.,;:!?])`;
const URLS = new RegExp(ADDRESS, "gi");
const IMAGE_URL = /\.(?:png|jpe?g|gif|svg|webp|avif|bmp|ico)(?:[?#]|$)|\/user-attachments\/assets\/|^data:image\//i;
const EMBEDDED_IMAGES = /!\[[^\][\n]*\](?:\([^()\n]*\)|\[[^\][\n]*\])|<(?:img|video)\b[^<>]*>/gi;
const LINK_TARGETS = /\]\((?:\[link\]|[./][^()\s]*)(?: "[^"\n]*")?\)/g;

/** The folders that an absolute path on someone's machine starts with, unlike a route such as /api/users. */
const ROOTS =
  "home|Users|root|tmp|var|etc|usr|opt|srv|mnt|media|private|Volumes|Library|Applications|nix|data|app|workspaces?";
const PATHS = [
  // A folder's name can hold spaces, as a person's name does.
  String.raw`(?:(?<!\w)[A-Za-z]:|%\w{1,30}%|(?<![\w\\])\\\\[\w.-]{1,60})[\\/]+(?:[\p{L}\d.-]{1,40}(?: [\p{L}\d().-]{1,40}){1,3}\\+|[^\s\\"'\x60]{1,255}\\+){0,40}${REST}*`,
  String.raw`(?<![\w./-])(?:/(?:${ROOTS})|~|\$HOME)/${REST}+`,
];
const LOCAL_PATHS = new RegExp(`(?:${PATHS.join("|")})(?<![.,;:!?])`, "gu");

/** GitHub shows an HTML comment that starts within a line and is never closed, and all that follows it. */
function withoutHidden(text: string): string {
  const afterLastClose = text.lastIndexOf("-->") + 1;
  const tail = text.slice(afterLastClose).replace(/<!--(?<=\S[ \t]*<!--)/g, "<! --");
  return withoutHiddenText(text.slice(0, afterLastClose) + tail);
}

/** What the model may read of a title, a body or a comment. */
export function clean(text: string): string {
  return withoutHidden(stripVTControlCharacters(text).replace(/\r\n?/g, "\n").replace(CONTROLS, ""))
    .replace(EMBEDDED_IMAGES, IMAGE)
    .replace(URLS, (url) => (IMAGE_URL.test(url) ? IMAGE : "[link]"))
    .replace(LINK_TARGETS, "] [link]")
    .replace(LOCAL_PATHS, "[path]");
}

export function holdsUrl(text: string): boolean {
  return text.search(URLS) >= 0;
}
