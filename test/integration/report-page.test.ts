import type { Browser, BrowserContextOptions } from "playwright-core";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { chromiumPath, launchChromium } from "../../scripts/chromium.js";
import { renderReport } from "../../src/core/render/formats.js";
import type { Report } from "../../src/core/domain/report/schema.js";
import { file, filledWith, HOSTILE } from "../core/render/samples.js";
import { architecturalFinding, generalFinding, report } from "../support/report.js";

describe.skipIf(chromiumPath() === undefined && process.env.CI !== "true")("the HTML report in Chromium", () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser.close());

  async function open(given: Report, options: BrowserContextOptions = {}) {
    const page = await browser.newPage(options);
    const incidents: string[] = [];
    await page.route("**", (route) => {
      incidents.push(route.request().url());
      return route.abort();
    });
    page.on("console", (message) => incidents.push(message.text()));
    page.on("pageerror", (error) => incidents.push(error.message));
    await page.setContent(renderReport(given, "html"));
    return { page, incidents };
  }

  const three = report({
    findings: [architecturalFinding({ severity: "blocker" })],
    generalFindings: [generalFinding(), generalFinding({ title: "A handle leaks", state: "fixed" })],
  });

  it("shows hostile text in every field as text, even with the page's policy switched off", async () => {
    const { page, incidents } = await open(filledWith(HOSTILE), { bypassCSP: true });
    expect(await page.title()).toMatch(/^Inquest: Incomplete review/);
    expect(await page.locator("script").count()).toBe(1);
    expect(await page.locator("h1").count()).toBe(1);
    expect(
      await page.locator("img, [onerror], [style], a:not([href^='#'], [href^='https://github.com/'])").count(),
    ).toBe(0);
    for (const part of ["header", "#findings", "#human-review", "#notes", "#dropped", "#files", "#sandbox", "footer"]) {
      expect(await page.locator(part).textContent()).toContain("<img src=x onerror=alert(1)>");
    }
    expect(await page.locator("#sandbox pre").textContent()).toContain("\n::error::forged ##[error]forged \\u001b[2J");
    expect(incidents).toEqual([]);
  });

  it("runs its own script under its policy, and no other", async () => {
    const { page, incidents } = await open(three);
    expect(await page.locator("#findings output").textContent()).toBe("3 of 3");
    expect(incidents).toEqual([]);
    await page.evaluate(() => {
      document.body.append(Object.assign(document.createElement("script"), { text: "document.title = 'ran'" }));
    });
    expect(await page.title()).not.toBe("ran");
  });

  it("highlights the snippet and marks the quoted lines, across a comment that spans them", async () => {
    const snippet = { line: 2, text: "/* one\ntwo */ const a = 1;\nreturn a;" };
    const { page } = await open(report({ generalFindings: [generalFinding({ snippet })] }));
    expect(await page.locator("mark[data-line='3']").allTextContents()).toEqual(["two */ const a = 1;"]);
    expect(await page.locator(".hljs-comment").allTextContents()).toEqual(["/* one", "two */"]);
    expect(await page.locator(".hljs-keyword").allTextContents()).toEqual(["const", "return"]);
  });

  it("is filtered and folded by keyboard alone", async () => {
    const { page } = await open(three);
    const titles = () => page.locator("#findings h3:visible").allTextContents();
    const tabTo = async (selector: string) => {
      for (let presses = 0; presses < 20 && (await page.locator(`${selector}:focus`).count()) === 0; presses++) {
        await page.keyboard.press("Tab");
      }
    };
    await tabTo("input");
    await page.keyboard.type("LEAKS handle");
    expect(await titles()).toEqual(["A handle leaks"]);
    await page.keyboard.press("ControlOrMeta+A");
    await page.keyboard.press("Delete");
    await tabTo("select");
    await page.keyboard.type("b");
    expect(await titles()).toEqual(["A retried request charges twice"]);
    await tabTo("summary");
    await page.keyboard.press("Enter");
    expect(await page.getByText("Root cause").isVisible()).toBe(false);
  });

  it("finds one file among 3,200, and puts those not reviewed first", async () => {
    const files = Array.from({ length: 3199 }, (_, index) => file(`src/f${index}.go`));
    const { page } = await open(report({ files: [...files, file("late.go", "unreviewed", "out of time")] }));
    expect(await page.locator("#files tbody tr").first().textContent()).toContain("out of time");
    await page.getByLabel("Search files").fill("f3100");
    expect(await page.locator("#files tbody tr:visible code").allTextContents()).toEqual(["src/f3100.go"]);
    expect(await page.locator("#files output").textContent()).toBe("1 of 3,200");
  });

  it("draws each stage's bars to scale", async () => {
    const { usage } = report();
    const review = usage.stages[0]!;
    const stages = [review, { ...review, stage: "verify" as const, durationMs: review.durationMs / 2, costUsd: null }];
    const { page } = await open(report({ usage: { ...usage, stages } }));
    const [long, short] = await page
      .locator("rect.time")
      .evaluateAll((bars) => bars.map((bar) => bar.getBoundingClientRect().width));
    expect(short! / long!).toBeCloseTo(0.5);
    expect(await page.locator("#stages").textContent()).toContain("cost unknown");
  });

  it("follows the reader's colour scheme", async () => {
    const { page } = await open(three);
    const redOfBackground = async (colorScheme: "light" | "dark") => {
      await page.emulateMedia({ colorScheme });
      return Number(/\d+/.exec(await page.evaluate(() => getComputedStyle(document.body).backgroundColor)));
    };
    expect(await redOfBackground("light")).toBeGreaterThan(200);
    expect(await redOfBackground("dark")).toBeLessThan(50);
  });

  it("fits a phone, whatever the text", async () => {
    const { page } = await open(filledWith("unbroken".repeat(40)), { viewport: { width: 360, height: 700 } });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});
