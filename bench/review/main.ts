// Measures a fresh bundle of the Action. docs/performance.md has the method and the figures.
import { join, resolve } from "node:path";
import { Command, Option } from "commander";
import { bundle } from "../../scripts/bundle.js";
import { readCorpus } from "./corpus.js";
import { reportCost } from "./cost.js";
import { inScratch } from "./hosting.js";
import { reportTime } from "./time.js";

const path = (given: string) => resolve(given);
const { corpus, repos, peer, large, only, match, repeats } = new Command("npm run bench --")
  .requiredOption("--corpus <dir>", "the folder of AACR-Bench's positive_samples.json", path)
  .requiredOption("--repos <dir>", "a folder with a clone at OWNER/NAME for each of its projects", path)
  .option("--peer <file>", "the ocr command of @alibaba-group/open-code-review", path)
  .option("--large <dir>", "a large repository, whose last commit is timed", path)
  .addOption(new Option("--only <rows>", "measure one half").choices(["cost", "time"]))
  .option("--match <pattern>", "only the pull requests whose name, such as gofr#1617, matches", "")
  .option("--repeats <count>", "runs of each large change", Number, 3)
  .parse()
  .opts();

const samples = readCorpus(corpus, repos).filter(({ name }) => new RegExp(match).test(name));
await inScratch(async (dir) => {
  process.env.INQUEST_TEST_DIST = join(dir, "dist");
  await bundle(process.env.INQUEST_TEST_DIST);
  if (only !== "time") await reportCost(samples, peer);
  if (only !== "cost") await reportTime(samples, large, repeats);
});
