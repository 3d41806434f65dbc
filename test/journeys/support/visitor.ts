import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { AxeBuilder } from "@axe-core/playwright";
import { parse } from "csv-parse/sync";
import type { Browser, Locator, Page } from "playwright-core";
import { shiftDate } from "../../support/shift-date.ts";

export const CHROMEBOOK = { width: 1366, height: 768 };
export const PHONE = { width: 360, height: 740 };

/** Only a failing test waits this long. Scoring on a busy machine can take much of it. */
const PATIENCE_MS = 180_000;

/** Somebody who has followed a sign-in link, in a browser of their own. */
export async function visit(browser: Browser, link: string, timezoneId?: string) {
  const { origin } = new URL(link);
  const context = await browser.newContext({
    baseURL: origin,
    timezoneId,
    viewport: CHROMEBOOK,
    reducedMotion: "reduce",
    permissions: ["clipboard-read", "clipboard-write"],
  });
  context.setDefaultTimeout(Number(process.env.EARMARK_TEST_PATIENCE_MS ?? PATIENCE_MS));
  await context.addInitScript(shiftDate, Number(process.env.EARMARK_TEST_SHIFT_MS ?? 0));
  const faults: string[] = [];
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("weberror", (fault) => faults.push(fault.error().stack ?? ""));
  context.on(
    "request",
    (request) => new URL(request.url()).origin !== origin && faults.push(`Called ${request.url()}`),
  );
  // A violation that a script catches never reaches the console.
  await context.addInitScript(() =>
    addEventListener("securitypolicyviolation", (event) =>
      console.error(`The policy refused ${event.violatedDirective}`),
    ),
  );
  const page = await context.newPage();
  await page.goto(link);
  await settled(page);
  return {
    page,
    /** Console errors, uncaught errors, refusals by the content security policy and calls to other hosts since last asked. */
    takeFaults: () => faults.splice(0),
  };
}

/** Waits until nothing on the page is still loading. */
export const settled = (page: Page) =>
  page.waitForFunction(
    () =>
      document.querySelector("main h1, main [role=alert]") &&
      !document.querySelector(".loading, .chart:empty, p.player"),
  );

export async function assertAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page })
    .withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"])
    .setLegacyMode()
    .analyze();
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`),
    [],
    page.url(),
  );
}

/** No page scrolls sideways, on a phone or a Chromebook; a wide table scrolls within itself. */
export async function assertFits(page: Page): Promise<void> {
  for (const screen of [PHONE, CHROMEBOOK]) {
    await page.setViewportSize(screen);
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    assert.ok(width <= screen.width, `${page.url()} is ${width} px wide on a screen of ${screen.width}`);
  }
}

export const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole("button", { name, exact: true });
export const link = (within: Page | Locator, name: string | RegExp) => within.getByRole("link", { name, exact: true });
export const field = (within: Page | Locator, label: string) => within.getByLabel(label, { exact: true });
export const card = (page: Page, title: string | RegExp) =>
  page.locator("section").filter({ has: page.getByRole("heading", { name: title, exact: true }) });

/** The value of a headline figure. */
export const figure = (page: Page, label: string | RegExp) =>
  page
    .locator(".figure")
    .filter({ has: page.locator("dt").getByText(label, { exact: true }) })
    .locator(".figure-value")
    .first();

export const shows = (locator: Locator, text: string | number) =>
  locator.and(locator.page().getByText(String(text), { exact: true })).waitFor();

/** Picks the option that starts with `text`, once it has loaded. */
export async function choose(select: Locator, text: string): Promise<void> {
  await select.selectOption(await select.locator("option", { hasText: text }).first().getAttribute("value"));
}

/** Opens a dialog, fills its text fields, lets `more` do the rest, and submits it. */
export async function fillDialog(
  opener: Locator,
  fields: Record<string, string>,
  more?: (dialog: Locator) => Promise<unknown>,
) {
  await opener.click();
  const dialog = opener.page().getByRole("dialog");
  for (const [label, text] of Object.entries(fields)) await field(dialog, label).fill(text);
  await more?.(dialog);
  await dialog.locator("button:not([type])").click();
  await dialog.waitFor({ state: "detached" });
}

export async function downloaded(trigger: Locator): Promise<Buffer> {
  const [download] = await Promise.all([trigger.page().waitForEvent("download"), trigger.click()]);
  return readFile(await download.path());
}

export const downloadedRows = async (trigger: Locator): Promise<string[][]> =>
  parse(await downloaded(trigger), { bom: true, relax_column_count: true });

/** Drags a file or a folder in from the desktop. */
export async function drop(target: Locator, path: string): Promise<void> {
  const { x, y } = (await target.boundingBox())!;
  const devtools = await target.page().context().newCDPSession(target.page());
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const)
    await devtools.send("Input.dispatchDragEvent", { type, x: x + 1, y: y + 1, data });
}

/** The link that the Staff page has just offered to pass on. */
export async function copiedLink(page: Page): Promise<string> {
  await button(page, "Copy the link").click();
  await page.getByText("The link is copied.").waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}
