import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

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
  languageOf,
  isSourcePath,
  isBinaryPath,
  isTestPath
};
