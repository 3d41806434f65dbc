import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { applied } from "../steps/rosters/importing.ts";
import { openTestStore } from "../support/store.ts";
import { launchChromium } from "./support/chromium.ts";
import { serveEarmark } from "./support/earmark.ts";
import {
  assertAccessible,
  assertFits,
  button,
  card,
  choose,
  field,
  fillDialog,
  link,
  visit,
} from "./support/visitor.ts";

const ROSTER = `id,first name,last name,grade,school,class,teacher,teacher email,home language
1,Teal,Otter,K,North,Owls,Test Teacher,teacher@example.org,Spanish
2,Lime,Gecko,1,North,Wrens,Other Teacher,other@example.org,`;

const ids: Record<string, string> = {};
const earmark = await serveEarmark(async (data) => {
  const store = await openTestStore({}, data);
  // Journeys take place in January, so the fall is made to last until the year's last two days.
  const [plan] = (await store.call("getSettings")).screening;
  const window = (from: string, to: string) => ({ from, to: `${plan.year + 1}-${to}`, benchmarks: [] });
  const [winter, spring] = ["06-29", "06-30"].map((day) => window(`${plan.year + 1}-${day}`, day));
  const windows = { fall: window(`${plan.year}-07-01`, "06-28"), winter, spring };
  await store.call("changeSettings", { body: { keepsDemographics: true, screening: [{ ...plan, windows }] } });
  await applied(store, { "list.csv": ROSTER });
  for (const { id, name } of (await store.call("listClasses")).classes) ids[name.slice(0, 4)] = id;
  await store.close();
});
after(earmark.stop);
const browser = await launchChromium();
after(() => browser.close());
const { page, takeFaults } = await visit(browser, earmark.link);
afterEach(() => assert.deepEqual(takeFaults(), []));
await page.clock.install();

/** Scores the class's one child on a form that is due, for a minute in which they reach the item `last`. */
async function scoreLive(classId: string, form: string, last: number) {
  await page.goto(`/class/?id=${classId}`);
  await card(page, "To do").getByRole("link", { name: form }).first().click();
  await page.locator("select[name=passageId] option:checked", { hasText: form }).waitFor({ state: "attached" });
  await page.getByLabel("Keep the audio").uncheck();
  await button(page, "Start").click();
  await button(page, "Begin").click();
  await button(page, "Start the clock").click();
  await page.clock.fastForward(61_000);
  await page.getByText("Time is up.").waitFor();
  await button(page, /, Correct$/)
    .nth(last - 1)
    .click();
  await Promise.all([page.waitForResponse("**/api/live-scores"), button(page, "Save and go on").click()]);
}

/** Readings reach the reports in the background. */
async function classRow(classId: string, text: RegExp) {
  const row = card(page, "Every student").locator("tbody tr");
  for (let tries = 0; tries < 100; tries++) {
    await page.goto(`/class/?id=${classId}`);
    if (text.test(await row.innerText())) return row;
  }
  assert.fail(`The class never showed ${text}: ${await row.innerText()}`);
}

test("a kindergartner is screened live and from paper, and the level says what gave it", async () => {
  await scoreLive(ids.Owls, "Letter names K, fall", 8);
  await classRow(ids.Owls, /High risk\s+provisional.*8/s);
  await fillDialog(button(page, "Type scores"), {}, async (dialog) => {
    for (const [measure, score] of Object.entries({
      Segmentation: "0",
      "Nonsense words: sounds": "2",
      "Nonsense words: whole": "0",
      "Word list": "0",
    })) {
      await choose(field(dialog, "Measure"), measure);
      await dialog.getByRole("spinbutton", { name: "Teal Otter" }).fill(score);
    }
    await assertAccessible(page);
  });
  const row = await classRow(ids.Owls, /High risk(?!\s+provisional)/);
  await link(row, "Teal Otter").click();
  await page.getByText("From the median of Letter names, Segmentation, and Nonsense words (sounds).").waitFor();
  await page.getByText(/DIBELS 8th Edition, borrowed/).waitFor();
  await page.locator(".chart svg").waitFor();
  await assertAccessible(page);
  await assertFits(page);
});

test("the family's notice prints on one sheet in their language, and is owed until it is sent", async () => {
  await page.goto(`/class/?id=${ids.Owls}`);
  await link(card(page, "To do"), "Notices").click();
  await page.locator("[lang=es]").getByText("Teal tiene un riesgo alto").waitFor();
  assert.equal((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)?.length, 1);
  await fillDialog(button(page, "Mark as sent"), {});
  await page.getByText("No notice is owed").waitFor();
});

test("a notice in a third language has the district's own headings, and that language's dates", async () => {
  await page.goto("/settings/?part=families");
  await fillDialog(button(page, "Add a language"), {}, async (dialog) => {
    await dialog.getByText("Headings and the table of scores").click();
    const typed = {
      language: "French",
      high: "{name} a besoin d'aide.",
      "Notice of reading screening results": "Résultats du dépistage",
      "To the family of {name}": "À la famille de {name}",
      "What we checked": "Ce que nous avons évalué",
    };
    for (const [name, text] of Object.entries(typed)) await dialog.locator(`[name="${name}"]`).fill(text);
  });
  await page.goto(`/notices/?class=${ids.Owls}&list=sent&language=French`);
  const notice = page.locator("[lang=fr]");
  for (const text of ["Résultats du dépistage", "À la famille de Teal", "Ce que nous avons évalué", "Planned support"])
    await notice.getByText(text).waitFor();
  assert.match(await notice.locator("header").innerText(), / \d+ [a-zéû]+ 20\d\d/);
  await assertAccessible(page);
});

test("a first-grader who reads next to nothing is at high risk, until the district's own cuts say otherwise", async () => {
  await scoreLive(ids.Wren, "A Frog in the Pond", 2);
  await classRow(ids.Wren, /High risk/);

  await page.goto("/settings/?part=measures");
  await fillDialog(button(page, "Change Passage: WCPM, Grade 1"), {
    "Fall goal": "4",
    "Fall cut": "1",
    "Where your cuts come from": "Our study",
  });
  await page.getByText("The district's table: Our study").waitFor();
  await assertAccessible(page);
  await assertFits(page);
  await classRow(ids.Wren, /Some risk/);

  await page.goto("/settings/?part=measures");
  await fillDialog(button(page, "Import a table"), {}, async (dialog) => {
    const buffer = Buffer.from("Measure,Grade,Window,Goal,Cut\nPassage: WCPM,1,Fall,2,1\n");
    await field(dialog, "CSV or Excel file").setInputFiles({ name: "cuts.csv", mimeType: "text/csv", buffer });
    await dialog.getByText("1 cell will change").waitFor();
  });
  await classRow(ids.Wren, /Low risk/);
});
