import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/core/domain/text/plain-text.ts
var CONTROLS = /(?![\t\n])[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}\uFEFF\u{E0000}-\u{E007F}]/gu;
var COMMAND = new RegExp("^((?:[^\\S\\n]|[^\\P{DI}\\s])*)(?=:\\p{DI}*:)", "gmu");
var LEGACY_COMMAND = new RegExp("(#\\p{DI}*#\\p{DI}*)(?=\\[)", "gu");
function unicodeEscape(character) {
  return character.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
function visible(text) {
  return text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n").replace(CONTROLS, unicodeEscape);
}
function oneLine(text) {
  return text.replace(/\s+/g, " ").trim();
}
function escapeRegExp(text) {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}
function withoutCommands(text, guard = "\\") {
  return text.replace(COMMAND, `$1${guard}`).replace(LEGACY_COMMAND, `$1${guard}`);
}
function printableJson(value) {
  const json = JSON.stringify(value, null, 2).replace(CONTROLS, unicodeEscape);
  return `${json.replace(new RegExp("#(?=\\p{DI}*#\\p{DI}*\\[)", "gu"), unicodeEscape)}
`;
}

// src/core/domain/paths/language.ts
import { extname } from "node:path/posix";
var EXTENSIONS = {
  go: "go",
  python: "py pyi",
  typescript: "ts mts cts",
  tsx: "tsx",
  javascript: "js mjs cjs jsx",
  java: "java",
  rust: "rs",
  cpp: "c h cc cpp cxx hh hpp hxx",
  "c-sharp": "cs",
  php: "php",
  ruby: "rb rake",
  kotlin: "kt kts",
  terraform: "tf hcl"
};
var OTHER_SOURCE = new Set(
  `sh bash zsh ps1 bat cmd scala swift m mm dart lua pl pm r ex exs erl hs ml clj groovy gradle zig nim vue svelte
   sql proto cmake mk html htm css scss yml yaml toml json xml ini cfg conf md txt
   psm1 psd1 vb vbs fs reg rc xaml resx csproj properties ipynb`.split(/\s+/)
);
var BINARY = new Set(
  `png jpg jpeg gif webp avif bmp ico tif tiff psd pdf mp3 mp4 mov avi wav ogg webm ttf otf woff woff2 zip gz tgz bz2 xz 7z
   tar jar class wasm exe dll so dylib bin dat db sqlite docx xlsx pptx parquet npy npz h5 onnx pt safetensors fbx glb`.split(
    /\s+/
  )
);
var LANGUAGES = Object.keys(EXTENSIONS);
var BY_EXTENSION = new Map(
  LANGUAGES.flatMap((language) => EXTENSIONS[language].split(" ").map((extension) => [extension, language]))
);
function extensionOf(path) {
  return extname(path).slice(1).toLowerCase();
}
function languageOf(path) {
  return BY_EXTENSION.get(extensionOf(path));
}
function dialectOf(path) {
  const language = languageOf(path);
  return language === "typescript" || language === "tsx" ? "javascript" : language;
}
function isSourcePath(path) {
  return languageOf(path) !== void 0 || OTHER_SOURCE.has(extensionOf(path)) || /(^|\/)(Dockerfile|Makefile)$/.test(path);
}
function isBinaryPath(path) {
  return BINARY.has(extensionOf(path));
}
function isTestPath(path) {
  return /(^|\/)(tests?|__tests__|specs?|testdata|e2e|[\w.]+\.Tests?)\//i.test(path) || /(^|\/)(test_[^/]*|conftest\.py|tests?\.\w+)$|[._-](tests?|spec)\.\w+$|[a-z\d](Tests?|IT|Spec)\.\w+$/.test(path);
}

export {
  visible,
  oneLine,
  escapeRegExp,
  withoutCommands,
  printableJson,
  languageOf,
  dialectOf,
  isSourcePath,
  isBinaryPath,
  isTestPath
};
