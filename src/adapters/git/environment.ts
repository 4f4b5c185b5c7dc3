export type Settings = Readonly<Record<string, string>>;

/** git's other variables could point it at another repository, change a diff, run a program or log the token. */
const INHERITED =
  /^GIT_(EXEC_PATH|CEILING_DIRECTORIES|SSL_\w+|PROXY_SSL_\w+|HTTP_PROXY_AUTHMETHOD|CONFIG_(GLOBAL|SYSTEM|NOSYSTEM|COUNT|KEY_\d+|VALUE_\d+))$/;

const SETTINGS: Settings = {
  "core.hooksPath": "/dev/null",
  "core.fsmonitor": "",
  "core.safecrlf": "false",
  "core.quotePath": "false",
  "diff.suppressBlankEmpty": "false",
};

/** Settings travel in the environment, where they beat every file and no process list shows them. */
export function gitEnvironment(settings: Settings, variables: Settings): NodeJS.ProcessEnv {
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !name.startsWith("GIT_") || INHERITED.test(name)),
  );
  let count = Number(env.GIT_CONFIG_COUNT ?? 0);
  for (const [key, value] of Object.entries({ ...SETTINGS, ...settings })) {
    env[`GIT_CONFIG_KEY_${count}`] = key;
    env[`GIT_CONFIG_VALUE_${count++}`] = value;
  }
  return {
    ...env,
    GIT_CONFIG_COUNT: String(count),
    GIT_ASKPASS: "",
    GIT_TERMINAL_PROMPT: "0",
    GIT_LITERAL_PATHSPECS: "1",
    GIT_NO_REPLACE_OBJECTS: "1",
    GIT_OPTIONAL_LOCKS: "0",
    LC_ALL: "C",
    ...variables,
  };
}
