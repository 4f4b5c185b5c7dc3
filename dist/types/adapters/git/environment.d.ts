export type Settings = Readonly<Record<string, string>>;
/** Settings travel in the environment, where they beat every file and no process list shows them. */
export declare function gitEnvironment(settings: Settings, variables: Settings): NodeJS.ProcessEnv;
