import { extname } from "node:path/posix";

const EXTENSIONS = {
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
  terraform: "tf hcl",
};

export type Language = keyof typeof EXTENSIONS;

const OTHER_SOURCE = new Set(
  `sh bash zsh ps1 bat cmd scala swift m mm dart lua pl pm r ex exs erl hs ml clj groovy gradle zig nim vue svelte
   sql proto cmake mk html htm css scss yml yaml toml json xml ini cfg conf md txt
   psm1 psd1 vb vbs fs reg rc xaml resx csproj properties ipynb`.split(/\s+/),
);

const BINARY = new Set(
  `png jpg jpeg gif webp avif bmp ico tif tiff psd pdf mp3 mp4 mov avi wav ogg webm ttf otf woff woff2 zip gz tgz bz2 xz 7z
   tar jar class wasm exe dll so dylib bin dat db sqlite docx xlsx pptx parquet npy npz h5 onnx pt safetensors fbx glb`.split(
    /\s+/,
  ),
);

export const LANGUAGES = Object.keys(EXTENSIONS) as Language[];

const BY_EXTENSION = new Map(
  LANGUAGES.flatMap((language) => EXTENSIONS[language].split(" ").map((extension) => [extension, language] as const)),
);

function extensionOf(path: string): string {
  return extname(path).slice(1).toLowerCase();
}

/** The grammar that reads a file. C is read with the C++ grammar. */
export function languageOf(path: string): Language | undefined {
  return BY_EXTENSION.get(extensionOf(path));
}

/** Like `languageOf`, with TypeScript counted as JavaScript: the two share their rules and their test runners. */
export function dialectOf(path: string): Language | undefined {
  const language = languageOf(path);
  return language === "typescript" || language === "tsx" ? "javascript" : language;
}

/** A file that its name shows to be text. A NUL byte does not make it binary, or an author could hide it with one. */
export function isSourcePath(path: string): boolean {
  return (
    languageOf(path) !== undefined || OTHER_SOURCE.has(extensionOf(path)) || /(^|\/)(Dockerfile|Makefile)$/.test(path)
  );
}

/** A file whose name is that of an image, an archive or another format that is not text. */
export function isBinaryPath(path: string): boolean {
  return BINARY.has(extensionOf(path));
}

export function isTestPath(path: string): boolean {
  return (
    /(^|\/)(tests?|__tests__|specs?|testdata|e2e|[\w.]+\.Tests?)\//i.test(path) ||
    /(^|\/)(test_[^/]*|conftest\.py|tests?\.\w+)$|[._-](tests?|spec)\.\w+$|[a-z\d](Tests?|IT|Spec)\.\w+$/.test(path)
  );
}
