import assert from "node:assert/strict";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import { schoolYearLabel, schoolYearOf } from "../../functions/contract/calendar.ts";
import { today } from "../../site/src/wording/dates.ts";
import { launchChromium } from "./support/chromium.ts";
import { serveEarmark } from "./support/earmark.ts";
import { FIRST_LINE, FIRST_LINE_SECONDS, sampleWav, silentWav } from "./support/sample.ts";
import {
  assertAccessible,
  assertFits,
  button,
  card,
  choose,
  copiedLink,
  downloaded,
  downloadedRows,
  drop,
  field,
  figure,
  fillDialog,
  link,
  settled,
  shows,
  visit,
} from "./support/visitor.ts";

const earmark = await serveEarmark();
after(earmark.stop);
const browser = await launchChromium();
after(() => browser.close());
const { page, takeFaults } = await visit(browser, earmark.link);
afterEach(() => assert.deepEqual(takeFaults(), []));

const menu = (name: string) => link(page.getByRole("navigation", { name: "Main" }), name).click();
const row = (text: string) => page.getByRole("row").filter({ hasText: text }).first();
const readOn = today(Intl.DateTimeFormat().resolvedOptions().timeZone);
const TITLE = "Red Kite";

const ROSTER = `Student ID,First Name,Last Name,Grade,School,Class,Teacher,Teacher Email,Password
0041,Ada,Test,2,Oak School,Room 1,Tess Test,tess@example.org,secret
0042,Ben,Test,2,Oak School,Room 1,Tess Test,tess@example.org,secret
0043,=Cal,Test,2,Elm School,Room 7,Uma Test,uma@example.org,secret
0044,Dee,Test,2,Elm School,Room 7,Uma Test,uma@example.org,secret
0045,Eve,Test,second year,Elm School,Room 7,Uma Test,uma@example.org,secret
`;

async function previewRoster() {
  await menu("Roster");
  await field(page, "Files").setInputFiles({ name: "roster.csv", mimeType: "text/csv", buffer: Buffer.from(ROSTER) });
  await button(page, "Preview the changes").click();
  await button(page, "Apply the changes").waitFor();
}

test("Monday: the roster is previewed with its bad row, applied, and changes nothing a second time", async () => {
  await previewRoster();
  await shows(figure(page, "New students"), 4);
  assert.match(await card(page, "Rows with a problem").innerText(), /roster\.csv\s+6\s+The grade/);
  await page.getByText(/Not imported:.*password/i).waitFor();
  await assertAccessible(page);
  await assertFits(page);
  await button(page, "Apply the changes").click();
  await page.getByRole("heading", { name: "Applied" }).waitFor();

  await previewRoster();
  await shows(figure(page, "New students"), 0);
  await shows(figure(page, "Unchanged"), 4);
});

test("Monday: last year's scores are imported, and the overview lists the real schools alone", async () => {
  await menu("Roster");
  await choose(field(page, "What to import"), "Scores");
  const buffer = Buffer.from(`Student ID,School year,Spring\n41,${schoolYearLabel(schoolYearOf(readOn) - 1)},20\n`);
  await field(page, "Files").setInputFiles({ name: "scores.csv", mimeType: "text/csv", buffer });
  await button(page, "Preview the changes").click();
  await shows(figure(page, "Students with new scores"), 1);
  await button(page, "Apply the changes").click();
  await link(page, "reports").waitFor();
  await page.goto(`/?year=${schoolYearOf(readOn) - 1}&season=spring`);
  await page.getByRole("heading", { name: "1 of 1 student (100%) is at high risk." }).waitFor();
  await menu("Classes");
  await field(page, "School").waitFor();
  assert.deepEqual(await field(page, "School").locator("option").allInnerTexts(), [
    "All schools",
    "Elm School",
    "Oak School",
  ]);
});

test("Monday: the district gets its windows, its name and its passage", async () => {
  await menu("Settings");
  await field(page, "Fall opens").fill(`${schoolYearOf(readOn)}-07-01`);
  await button(page, "Save").click();
  await page.getByText("Saved.").waitFor();
  await link(page, "District").click();
  await field(page, "Name").fill("Test Valley");
  await button(page, "Save").click();
  await page.getByText("Saved.").waitFor();

  await menu("Passages");
  await fillDialog(button(page, "Paste a passage"), { Title: TITLE, Text: FIRST_LINE });
  await page.locator(".printed-lines").getByText(FIRST_LINE).waitFor();
});

const folder = join(earmark.folder, "screening");

test("Tuesday: a folder's upload is cut off, and dropping it again sends only the rest", async () => {
  await mkdir(folder);
  const files = {
    [`0041_${TITLE}_${readOn}.wav`]: await sampleWav(FIRST_LINE_SECONDS),
    "copy of Ada.wav": await sampleWav(FIRST_LINE_SECONDS),
    "REC001.wav": await sampleWav(FIRST_LINE_SECONDS + 0.01),
    "REC002.wav": await silentWav(5),
    "unknown.wav": await sampleWav(FIRST_LINE_SECONDS + 0.02),
    "manifest.csv": `audio;student;passage;date\nREC001.wav;0043;${TITLE};${readOn}\nREC002.wav;0042;${TITLE};${readOn}\ncopy of Ada.wav;0041;${TITLE};${readOn}\n`,
    ".DS_Store": "clutter",
  };
  for (const [name, content] of Object.entries(files)) await writeFile(join(folder, name), content);

  // The first file gets through, and the others are still on their way when the page is left.
  let sent = 0;
  await page.route("**/*", (route) => {
    const isFile = route.request().headers()["content-type"]?.startsWith("multipart/");
    if (!isFile || sent++ === 0) void route.continue();
  });
  await page.goto("/upload/?files=many");
  await field(page, "Choose a folder").setInputFiles(folder);
  await button(page, "Upload 5 recordings").click();
  await page.getByText("Finished 1 of 1").waitFor();
  page.once("dialog", (leave) => void leave.accept());
  await page.goto("/upload/?files=many");
  await page.unrouteAll();
  await page.getByText("Your last upload stopped after 2 of 5 files").waitFor();

  await drop(page.getByText("Drop recordings or a whole folder here"), folder);
  await button(page, "Upload 5 recordings").click();
  await page.getByRole("heading", { name: "All done" }).waitFor();
  await page.getByText("Finished 4 of 4").waitFor();
  await shows(figure(page, "Already here"), 2);
  await assertAccessible(page);
  await assertFits(page);
});

test("Wednesday: the file that matched nobody waits in the tray until a person says who read it", async () => {
  await link(page, "Say who read them").click();
  await fillDialog(button(row("unknown.wav"), "Say who read it"), { "Date of the reading": readOn }, async (dialog) => {
    await choose(field(dialog, "Student"), "Dee");
    await choose(field(dialog, "What was read"), TITLE);
  });
  await page.getByText("The tray is empty").waitFor();
  await link(page, "Newest").click();
  await row("Dee").getByText("Scored", { exact: true }).waitFor();
});

test("Thursday: the silent recording is in the review queue, and is scored by ear", async () => {
  await menu("Review");
  await link(page, "Ben Test").click();
  await fillDialog(button(page, "Score it by ear"), { "Words read correctly": "6", Errors: "3" });
  await shows(figure(page, "Words correct per minute"), 6);
});

test("Friday: the superintendent sees which school needs help, and the export is safe to open", async () => {
  await menu("Overview");
  await page.getByRole("heading", { name: "Test Valley" }).waitFor();
  await page.getByRole("heading", { name: "1 of 4 students (25%) is at high risk." }).waitFor();
  const schools = card(page, "Which schools need help");
  assert.equal(await schools.getByRole("rowheader").first().innerText(), "Oak School");

  await link(schools, "Oak School").click();
  await page.getByRole("heading", { name: "Oak School" }).waitFor();
  await figure(page, "High risk").getByRole("link").click();
  await row("Ben Test").getByText("Below 10th").waitFor();

  await menu("Students");
  const cells = (await downloadedRows(button(page, /^Export CSV/))).flat();
  assert.ok(cells.some((cell) => cell.startsWith("'=Cal")) && !cells.some((cell) => cell.startsWith("=")));
});

test("Friday: a teacher is invited, sees their own class alone, and corrects a mark", async () => {
  await menu("Staff");
  await button(page, "Invite Tess Test").click();
  const teacher = await visit(browser, await copiedLink(page));
  await teacher.page.getByRole("heading", { name: "Room 1" }).waitFor();
  await settled(teacher.page);
  assert.deepEqual((await card(teacher.page, "Every student").getByRole("rowheader").allInnerTexts()).sort(), [
    "Ada Test",
    "Ben Test",
  ]);
  assert.equal(await link(teacher.page, "Settings").count(), 0);

  await card(teacher.page, "Every student").getByRole("row", { name: "Ada Test" }).getByRole("link").last().click();
  await teacher.page.locator(".passage").getByText("kite").click();
  await button(teacher.page, "Misread").click();
  await teacher.page.getByText(/^A person (changed|confirmed) this/).waitFor();
  const accuracy = await figure(teacher.page, "Accuracy").innerText();
  assert.ok(Number.parseInt(accuracy) <= 88, `one of nine words is now an error, so not ${accuracy}`);
  await teacher.page.locator(".chips.bad").getByText("kite").waitFor();
  await link(teacher.page, "Ada Test").click();
  await shows(figure(teacher.page, "Latest accuracy"), accuracy);
  assert.deepEqual(teacher.takeFaults(), []);
  await teacher.page.context().close();
});

test("a family asks for a child's records and then for erasure, and the log shows both", async () => {
  await menu("Students");
  await link(page, "Dee Test").click();
  assert.equal((await downloaded(button(page, "Export all records"))).subarray(0, 2).toString(), "PK");
  await fillDialog(button(page, "Erase this student"), {}, (dialog) => dialog.getByRole("checkbox").check());
  await link(page, "Ada Test").waitFor();
  assert.equal(await link(page, "Dee Test").count(), 0);

  await menu("Audit log");
  await row("Deleted").getByText("No longer on record").waitFor();
  await row("Exported").getByText("No longer on record").waitFor();
});
