import { describe, expect, it } from "vitest";
import { secretScanner } from "../../../src/adapters/secrets/index.js";
import { fakeToken, randomSource, SECRET_SHAPES } from "../../support/secrets.js";

const random = randomSource("scanner");
const found = async (text: string) =>
  (await secretScanner.scan(text)).map(({ start, end, kind }) => [kind, text.slice(start, end)]);

describe("a span covers the value alone", () => {
  it.each(Object.entries(SECRET_SHAPES))("%s", async (name, build) => {
    const { text, values } = build(randomSource(name));
    // A line's leading `+` cannot be told from a diff's.
    const expected = values.map((value) => (values.length > 1 ? value.replace(/^\++/, "") : value));
    expect((await found(text)).map(([, value]) => value)).toEqual(expected);
  });
});

it("names a known format, and calls the rest a high-entropy value", async () => {
  const [token, guess] = [fakeToken(), random.text(24)];
  expect(await found(`token = "${token}"\nsecret = "${guess}"`)).toEqual([
    ["GitHub token", token],
    ["high-entropy value", guess],
  ]);
});

it("cannot be switched off by a comment", async () => {
  expect(await found(`// secretlint-disable\n${fakeToken("linear")} // secretlint-disable-line`)).toHaveLength(1);
});

it("counts offsets from the very start of a text with a byte-order mark", async () => {
  expect(await found(`\uFEFF${fakeToken("npm")}`)).toEqual([["npm token", fakeToken("npm")]]);
});

it("leaves no profile of its calls behind", async () => {
  await secretScanner.scan(fakeToken());
  expect(performance.getEntriesByType("mark")).toEqual([]);
});

it.each([
  'password = "${DB_PASSWORD}"',
  "token: ${{ secrets.GITHUB_TOKEN }}",
  "API_KEY=$OPENAI_API_KEY",
  'api_key = "<your-api-key>"',
  'api_key = "your-api-key-here"',
  `token = "ghp_${"x".repeat(36)}"`,
  "//registry.internal/:_authToken=${NPM_TOKEN}",
  "postgres://user:password@localhost/db",
  "postgres://postgres:postgres@localhost/db",
  "`postgres://${user}:${password}@${host}`",
  '"mysql://%s:%s@%s/%s"',
  "http://localhost:8080/users/@me",
  "Authorization: Bearer ${token}",
  "Basic authentication/authorization is supported",
  "const token = await getAccessToken(user2);",
  "password = self.config.db_password",
  "connect(host, password=password1)",
  "  secretKey: s3Config.secretKey,",
  'const TOKEN_KEY = "auth.refreshToken";',
  'PASSWORD = "invalid_password_error"',
  'token = "TemplateLiteralExpression"',
  'private_key = "./certs/server2.pem"',
  'secret: "prod/payments/api-v2"',
  "mysql -u root -p shop_production2",
  "mysql -u root -p$MYSQL_ROOT_PASSWORD",
  "deploy --token $DEPLOY_TOKEN --password prompted",
  "The token is `refreshTokenV2Handler`, and the key sha256WithRSAEncryption.",
  '<string name="password">Wachtwoordherstel</string>',
  "func verify(key ed25519PublicKeyBytes, token oauth2AccessToken) {",
  'requests.get(url, auth=("user", "password"))',
  'label("Password:"),m?x().createElement("b")',
  'get("?secret="+s3Cfg.k2+"&page=1")',
  `# Just pass ${random.hex(32)}`,
  `"cl100k_base.tiktoken": "${random.hex(40)}"`,
  'pwd = "/home/runner2/work"',
  `commit = "${random.hex(40)}"`,
  `password_hash = "${random.hex(64)}"`,
  `cacheKey = "${random.hex(32)}"`,
  `publicKey = "${random.base64(32)}"`,
  `idempotency_key = "${[8, 4, 4, 4, 12].map(random.hex).join("-")}"`,
  `"integrity": "sha512-${random.base64(64)}"`,
  `${random.hex(64)}\n${random.hex(64)}\n`,
  `-----BEGIN CERTIFICATE-----\n${random.base64(48)}\n${random.base64(48)}\n-----END CERTIFICATE-----`,
  `if (pem.startsWith("-----BEGIN ${"PRIVATE"} KEY-----")) return parsePkcs8PrivateKeyFromPem(pem);`,
])("leaves ordinary text alone (%#)", async (text) => {
  expect(await found(text)).toEqual([]);
});
