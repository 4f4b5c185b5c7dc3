// Secrets are built at run time, so that the repository holds nothing that looks like one.
import { createHash } from "node:crypto";

const UPPER = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const DIGITS = "0123456789";
const ALPHANUMERIC = UPPER + UPPER.toLowerCase() + DIGITS;

/** Random-looking values that are the same for the same seed. */
export function randomSource(seed: string | number) {
  let calls = 0;
  const bytes = (count: number) =>
    createHash("shake256", { outputLength: count }).update(`${seed}/${calls++}`).digest();
  const from = (alphabet: string) => (count: number) =>
    Array.from(bytes(count), (byte) => alphabet[byte % alphabet.length]).join("");
  return {
    text: from(ALPHANUMERIC),
    urlSafe: from(`${ALPHANUMERIC}-_`),
    upper: from(UPPER + DIGITS),
    digits: from(DIGITS),
    hex: from(`${DIGITS}abcdef`),
    password: (count: number) => from(UPPER)(1) + from(`${ALPHANUMERIC}!#%^*`)(count - 1),
    base64: (count: number) => bytes(count).toString("base64"),
  };
}

type Random = ReturnType<typeof randomSource>;

/** `text` holds each of `values`, and none of them may survive redaction. */
interface BuiltSecret {
  text: string;
  values: string[];
}

type Shape = (random: Random) => BuiltSecret;

const json = (value: object) => Buffer.from(JSON.stringify(value)).toString("base64url");

/** Tokens that their format gives away, wherever they stand. */
export const TOKENS = {
  github: (r) => `ghp_${r.text(36)}`,
  githubApp: (r) => `ghs_${r.text(36)}`,
  githubFineGrained: (r) => `github_pat_${r.text(22)}_${r.text(59)}`,
  gitlab: (r) => `glpat-${r.urlSafe(20)}`,
  awsKeyId: (r) => `AKIA${r.upper(16)}`,
  anthropic: (r) => `sk-ant-api03-${r.urlSafe(93)}AA`,
  openai: (r) => `sk-proj-${r.urlSafe(74)}T3BlbkFJ${r.urlSafe(73)}A`,
  deepseek: (r) => `sk-${r.hex(32)}`,
  google: (r) => `AIza${r.urlSafe(35)}`,
  googleOauth: (r) => `GOCSPX-${r.urlSafe(28)}`,
  slack: (r) => `xoxb-${r.digits(12)}-${r.digits(13)}-${r.text(24)}`,
  slackWebhook: (r) => `https://hooks.slack.com/services/T${r.upper(9)}/B${r.upper(9)}/${r.text(24)}`,
  stripe: (r) => `sk_live_${r.text(24)}`,
  stripeWebhook: (r) => `whsec_${r.text(32)}`,
  npm: (r) => `npm_${r.text(36)}`,
  pypi: (r) => `pypi-AgE${r.urlSafe(90)}`,
  rubygems: (r) => `rubygems_${r.hex(48)}`,
  sendgrid: (r) => `SG.${r.urlSafe(22)}.${r.urlSafe(43)}`,
  shopify: (r) => `shpat_${r.hex(32)}`,
  linear: (r) => `lin_api_${r.text(40)}`,
  twilio: (r) => `SK${r.hex(32)}`,
  mailgun: (r) => `key-${r.hex(32)}`,
  mailchimp: (r) => `${r.hex(32)}-us12`,
  digitalOcean: (r) => `dop_v1_${r.hex(64)}`,
  huggingFace: (r) => `hf_${r.text(34)}`,
  dockerHub: (r) => `dckr_pat_${r.urlSafe(27)}`,
  vault: (r) => `hvs.${r.urlSafe(90)}`,
  databricks: (r) => `dapi${r.hex(32)}`,
  telegram: (r) => `${r.digits(10)}:AA${r.urlSafe(33)}`,
  discord: (r) => `M${r.text(23)}.${r.urlSafe(6)}.${r.urlSafe(27)}`,
  azure: (r) => `${r.text(3)}8Q~${r.urlSafe(34)}`,
  jwt: (r) => `${json({ alg: "HS256" })}.${json({ sub: r.digits(8) })}.${r.urlSafe(43)}`,
} satisfies Record<string, (random: Random) => string>;

/** A token of one provider, for a test that needs just any secret. */
export function fakeToken(name: keyof typeof TOKENS = "github", seed: string | number = 0): string {
  return TOKENS[name](randomSource(seed));
}

/** The value takes the place of `§`. */
function placed(template: string, build: (random: Random) => string): Shape {
  return (random) => {
    const value = build(random);
    return { text: template.replace("§", () => value), values: [value] };
  };
}

function key(label: string, width: number, write: (lines: string[]) => string): Shape {
  return (random) => {
    const body = random.base64(610).match(new RegExp(`.{1,${width}}`, "g"))!;
    const text = write([`-----BEGIN ${label}-----`, ...body, `-----END ${label}-----`]);
    return { text, values: body.filter((line) => text.includes(line)) };
  };
}

const PRIVATE = "PRIVATE KEY";
const uuid = (r: Random) => [8, 4, 4, 4, 12].map(r.hex).join("-");

export const SECRET_SHAPES: Record<string, Shape> = {
  ...Object.fromEntries(Object.entries(TOKENS).map(([name, build]) => [`${name} token`, placed('use("§");', build)])),
  "token after an escaped line end": placed('"first\\n§"', TOKENS.github),
  "token on a removed line": placed("-§", TOKENS.gitlab),
  "RSA key": key(`RSA ${PRIVATE}`, 64, (lines) => lines.join("\n")),
  "OpenSSH key with Windows line ends": key(`OPENSSH ${PRIVATE}`, 70, (lines) => lines.join("\r\n")),
  "PGP key": key(`PGP ${PRIVATE} BLOCK`, 64, (lines) => lines.toSpliced(1, 0, "Version: 2", "").join("\n")),
  "key in JSON": key(PRIVATE, 64, (lines) => JSON.stringify({ private_key: lines.join("\n") })),
  "key in joined strings": key(`EC ${PRIVATE}`, 64, (lines) => lines.map((line) => `  "${line}\\n"`).join(" +\n")),
  "start of a key in a hunk": key(PRIVATE, 64, (lines) => `+${lines.slice(0, 2).join("\n+")}`),
  "middle of a key in a hunk": key(PRIVATE, 64, (lines) => `-${lines.slice(3, 8).join("\n-")}`),
  "end of a key in a hunk": key(PRIVATE, 64, (lines) => ` ${lines.slice(-3).join("\n ")}`),
  "PostgreSQL URL": placed("postgres://app:§@db.internal:5432/shop", (r) => r.text(14)),
  "Redis URL with no user": placed("redis://:§@cache:6379", (r) => r.text(20)),
  "URL with an @ in its password": placed("amqp://app:§@queue/", (r) => `${r.text(5)}@${r.text(6)}`),
  "token as a URL's user": placed("https://§@git.internal/shop.git", (r) => r.hex(40)),
  "signed URL": placed("https://files.internal/a?sv=2024&sig=§", (r) => encodeURIComponent(r.base64(32))),
  "key in a query": placed("https://api.internal/v1?api_key=§&page=2", (r) => r.text(24)),
  "ADO.NET connection string": placed('"Server=db;User Id=sa;Password=§;"', (r) => r.password(12)),
  "JDBC URL": placed("jdbc:mysql://db/shop?user=app&password=§", (r) => r.text(12)),
  "Go MySQL address": placed('sql.Open("mysql", "app:§@tcp(db:3306)/shop")', (r) => r.text(12)),
  "Azure storage key": placed("AccountName=shop;AccountKey=§;EndpointSuffix=core", (r) => r.base64(64)),
  "Bearer header": placed('curl -H "Authorization: Bearer §"', (r) => r.urlSafe(32)),
  "Basic header": placed("Authorization: Basic §", (r) => btoa(`app:${r.text(10)}`)),
  "Token header": placed('{ "Authorization": "Token §" }', (r) => r.hex(40)),
  "API key header": placed('req.Header.Set("X-Api-Key", "§")', (r) => r.text(32)),
  "curl login": placed("curl -u deploy:§ https://ci.internal", (r) => `${r.text(12)}7`),
  "SQL user": placed("CREATE USER app WITH PASSWORD '§';", (r) => `${r.text(12)}7`),
  "AWS secret key": placed("aws_secret_access_key = §", (r) => r.base64(30)),
  ".npmrc": placed("//registry.internal/:_authToken=§", uuid),
  ".env": placed("SESSION_SECRET=§", (r) => r.hex(64)),
  "shell export": placed("export DB_PASSWORD='§'", (r) => r.password(16)),
  "chosen password": placed('password = "§"', (r) => `Winter${r.digits(4)}!`),
  YAML: placed("db:\n  password: §\n", (r) => r.password(16)),
  "Kubernetes variable": placed("- name: API_TOKEN\n  value: §\n", (r) => r.text(32)),
  JSON: placed('{"client_secret":"§"}', (r) => r.urlSafe(32)),
  "JSON inside a string": placed('"{\\"access_token\\": \\"§\\"}"', (r) => r.urlSafe(32)),
  XML: placed("<password>§</password>", (r) => r.text(16)),
  "XML attribute": placed('<add key="ApiKey" value="§" />', (r) => r.hex(32)),
  properties: placed("spring.datasource.password=§", (r) => r.text(16)),
  TypeScript: placed('const apiKey: string = "§";', (r) => r.text(32)),
  "default of a variable": placed('process.env.JWT_SECRET ?? "§"', (r) => r.base64(32)),
  Go: placed('signingKey := []byte("§")', (r) => r.text(32)),
  Python: placed("app.config['SECRET_KEY'] = b'§'", (r) => r.hex(48)),
  Java: placed('config.setPassword("§");', (r) => r.password(16)),
  Rust: placed('const AUTH_TOKEN: &str = "§";', (r) => r.hex(32)),
  PHP: placed("'secret' => '§',", (r) => r.text(40)),
  C: placed('#define API_SECRET "§"', (r) => r.text(24)),
  "UUID as an API key": placed("HEROKU_API_KEY=§", uuid),
  "Dockerfile ENV": placed("ENV API_TOKEN=§", (r) => r.text(32)),
  "Dockerfile ENV with a space": placed("ENV API_TOKEN §", (r) => r.text(32)),
  "Compose list": placed("environment:\n  - POSTGRES_PASSWORD=§\n", (r) => r.text(18)),
  TOML: placed('[smtp]\npassword = "§"', (r) => r.password(14)),
  INI: placed("[db]\npasswd = §\n", (r) => r.text(16)),
  Terraform: placed('  master_password = "§"', (r) => r.password(20)),
  "Kubernetes secret": placed("kind: Secret\ndata:\n  password: §\n", (r) => btoa(r.text(16))),
  kubeconfig: placed("    client-key-data: §\n", (r) => r.base64(300)),
  "Docker auth": placed('{"auths":{"registry.internal":{"auth":"§"}}}', (r) => btoa("ci:" + r.text(20))),
  ".netrc": placed("machine git.internal login ci password §", (r) => r.text(20)),
  "MongoDB URL": placed("mongodb+srv://app:§@cluster0.internal/shop", (r) => r.text(16)),
  "escaped URL password": placed("mysql://app:§@db/shop", (r) => encodeURIComponent(r.password(14))),
  "mysql -p": placed("mysql -u root -p§ shop", (r) => r.text(14)),
  "flag with a space": placed("deploy --token § --yes", (r) => r.text(32)),
  "flag with =": placed("deploy --api-key=§", (r) => r.hex(32)),
  PGPASSWORD: placed("PGPASSWORD=§ psql -h db", (r) => r.text(16)),
  sshpass: placed("sshpass -p '§' ssh deploy@host", (r) => r.password(14)),
  PowerShell: placed('$env:CLIENT_SECRET = "§"', (r) => r.urlSafe(34)),
  "C#": placed('private const string ClientSecret = "§";', (r) => r.base64(24)),
  Kotlin: placed('val apiKey: String = "§"', (r) => r.text(30)),
  Ruby: placed('config.secret_key_base = "§"', (r) => r.hex(128)),
  "Ruby hash": placed(':access_token => "§"', (r) => r.text(40)),
  Django: placed('SECRET_KEY = "§"', (r) => "django-insecure-" + r.password(25) + "(-=+_)" + r.text(19)),
  "getenv default": placed('os.getenv("STRIPE_SECRET", "§")', (r) => r.text(28)),
  "keyword argument": placed('connect(host="db", password="§")', (r) => r.password(12)),
  "Go field": placed('cfg := Config{ClientSecret: "§"}', (r) => r.urlSafe(40)),
  Gradle: placed("storePassword '§'", (r) => r.text(14)),
  WordPress: placed("define( 'DB_PASSWORD', '§' );", (r) => r.password(16)),
  "JSX attribute": placed('<Map accessToken="§" />', (r) => r.text(40)),
  plist: placed("<key>API_KEY</key>\n<string>§</string>", (r) => r.text(32)),
  "Android string": placed('<string name="maps_api_key">§</string>', (r) => r.text(32)),
  "API key in curl": placed("curl -H 'x-api-key: §' https://api.internal", (r) => r.text(40)),
  "GitLab header": placed('curl --header "PRIVATE-TOKEN: §"', (r) => r.text(20)),
  "session cookie": placed("Cookie: sessionid=§; theme=dark", (r) => r.text(32)),
  "form body": placed("grant_type=refresh_token&refresh_token=§&scope=a", (r) => r.urlSafe(43)),
  "AWS session token": placed("AWS_SESSION_TOKEN=§", (r) => r.base64(260)),
  "Sentry DSN with a secret": placed("https://abc123:§@sentry.internal/4", (r) => r.hex(32)),
  WireGuard: placed("[Interface]\nPrivateKey = §\n", (r) => r.base64(32)),
  "Ethereum key": placed('PRIVATE_KEY="§"', (r) => "0x" + r.hex(64)),
  "Spring default": placed("password: ${DB_PASSWORD:§}", (r) => r.text(16)),
  "value on the next line": placed('const webhookSecret =\n  "§";', (r) => r.text(48)),
  "log line": placed("2026-01-02 INFO login ok token=§ user=7", (r) => r.text(32)),
  Markdown: placed("The API key is `§`.", (r) => r.text(32)),
  "Redis conf": placed("requirepass §", (r) => r.text(24)),
  "requests auth": placed('requests.get(url, auth=("deploy", "§"))', (r) => r.text(20)),
};
