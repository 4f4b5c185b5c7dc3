import { W as Workspace } from '../shared.js';
import { Tree, RequestLimits, Clock, Forge, Options, LlmClient, Progress, Sandbox, SecretScanner, GivenOptions, Redactor, ReviewStore, Syntax } from '../core/index.js';
import { z } from 'zod/v3';

/** Inquest's own prompts and skills, for the `bundled` port. */
declare const bundledTree: () => Tree;

/** A folder for a bare repository that nobody else uses until it is released. It is empty, or holds earlier fetches. */
interface Clone {
    dir: string;
    /** One that a failed fetch may have damaged is not `reusable`. */
    release: (reusable: boolean) => Promise<void>;
}

interface RepositoryName {
    owner: string;
    repo: string;
}
/** Where a forge is, and how to sign in to it. */
interface ForgeSettings extends RequestLimits {
    repository: RepositoryName;
    /** A function is asked before every request, so that a token can expire during a run. */
    token: string | (() => Promise<string>) | undefined;
    /** Gives the token for another repository, which `extends` names. Where it gives none, `token` is used. */
    sharedToken?: (repository: RepositoryName) => Promise<string | undefined>;
    /** Such as `https://api.github.com`, or `https://HOST/api/vN`: 3 on GitHub Enterprise Server, 4 on GitLab, 1 on Gitea. */
    apiUrl: string;
    /** By default it follows from `apiUrl`. */
    graphqlUrl?: string;
    /** Where pull requests are fetched to. */
    tempDir?: string;
    /** In place of that, lends a clone that is kept from one run to the next. */
    borrowClone?: () => Promise<Clone>;
    clock?: Clock;
}

declare function giteaForge(settings: ForgeSettings): Promise<Forge>;

declare const projectSchema: z.ZodObject<{
    path_with_namespace: z.ZodString;
    web_url: z.ZodString;
    default_branch: z.ZodString;
    /** Absent without a token, when only a public project can be read. */
    visibility: z.ZodDefault<z.ZodString>;
    resolve_outdated_diff_discussions: z.ZodOptional<z.ZodNullable<z.ZodBoolean>>;
}, "strip", z.ZodTypeAny, {
    default_branch: string;
    visibility: string;
    path_with_namespace: string;
    web_url: string;
    resolve_outdated_diff_discussions?: boolean | null | undefined;
}, {
    default_branch: string;
    path_with_namespace: string;
    web_url: string;
    visibility?: string | undefined;
    resolve_outdated_diff_discussions?: boolean | null | undefined;
}>;

/** What is asked of the server once, and holds for every copy of the forge. */
interface Known {
    viewer?: string;
    project?: z.infer<typeof projectSchema>;
}
declare function gitlabForge(settings: ForgeSettings, known?: Known): Forge;

declare function githubForge(settings: ForgeSettings): Forge;

declare const FORGES: {
    github: () => Promise<typeof githubForge>;
    gitlab: () => Promise<typeof gitlabForge>;
    gitea: () => Promise<typeof giteaForge>;
};
/** One repository on one of the hosts that Inquest knows. A host's client is loaded only when it is asked for. */
declare function createForge(name: keyof typeof FORGES, settings: ForgeSettings): Promise<Forge>;

type LocalSource = 
/** With `base`, the branch's commits too. */
{
    kind: "work_tree";
    base?: string | undefined;
} | {
    kind: "staged";
} | {
    kind: "range";
    base: string;
    head?: string | undefined;
} | {
    kind: "files";
    paths: readonly string[];
} | {
    kind: "full";
} | {
    kind: "diff";
    text: string;
};
interface LocalOptions {
    /** Trust this revision instead of the checkout. */
    configRef?: string | undefined;
    signal?: AbortSignal | undefined;
}
/** Opens a change in, or beside, the folder `dir`. Nothing is written. */
declare function openLocal(dir: string, source: LocalSource, options?: LocalOptions): Promise<Workspace>;

/** Checks the address at once. A model's client, and its SDK, are loaded by the first call to that model. */
declare function createLlmClient(options: Options, clock?: Clock): LlmClient;

interface DockerSettings {
    /** By default Inquest builds its own. */
    image?: string | undefined;
    /** For the `docker` command. None of it enters a container. */
    env?: NodeJS.ProcessEnv;
    progress?: Progress | undefined;
}
/** Docker is not touched until the first job. If it is unusable then, every job gets that error. */
declare function dockerSandbox({ image: own, env, progress }?: DockerSettings): Sandbox;

/** secretlint's recommended rules, and what they lack. Spans come in order, and cover the value alone. */
declare const secretScanner: SecretScanner;

/** The run's own credentials. They are taken as given, so that they are masked even if the options prove invalid. */
declare function secretsIn(given: GivenOptions): string[];
declare function redactorFor(given: GivenOptions): Redactor;

interface StoreWiring {
    options: Options;
    redactor: Redactor;
    progress?: Progress;
    reviewed?: Pick<Workspace, "pr" | "root">;
}
/** Lends `use` the store, which opens when it is first needed. A task that `use` leaves unfinished ends as failed. */
declare function withStore<T>(wiring: StoreWiring, use: (store: ReviewStore | undefined) => Promise<T>): Promise<T>;

/** tree-sitter as WebAssembly. A grammar is loaded when the first file needs it. */
declare const treeSitter: Syntax;

export { Workspace, bundledTree, createForge, createLlmClient, dockerSandbox, openLocal, redactorFor, secretScanner, secretsIn, treeSitter, withStore };
export type { DockerSettings, ForgeSettings, LocalOptions, LocalSource, RepositoryName };
