import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { apiClient } from "../../infra/cli/api-client.ts";
import { openTestStore } from "../support/store.ts";
import { addReader, addText, clip, scriptedAssessor, upload } from "../support/uploads.ts";
import { launchChromium } from "./support/chromium.ts";
import { serveEarmark } from "./support/earmark.ts";
import { silentWav } from "./support/sample.ts";
import {
  assertAccessible,
  assertFits,
  button,
  card,
  choose,
  field,
  figure,
  link,
  shows,
  visit,
} from "./support/visitor.ts";

const ids: Record<string, string> = {};
const earmark = await serveEarmark(async (data) => {
  const store = await openTestStore({ assessor: async () => scriptedAssessor() }, data);
  await store.call("changeSettings", { body: { timeZone: "Pacific/Pago_Pago" } });
  const addForm = async (title: string, task: string, text: string) =>
    (await store.call("addPassage", { body: { title, task, text } })).id;
  const studentId = (await addReader(store, "1", { givenName: "Ann" })).id;
  await addReader(store, "2", { givenName: "Bo", flags: ["do-not-record"] });
  ids.nonsense = await addForm("Made-up words", "nonsense-words", "sig mip tob\nruz hef vab");
  const read = async (passageId: string, script: object) =>
    (await upload(store, { bytes: clip(script), studentId, passageId, recordedOn: "2026-07-03" })).recordingId;
  ids.doubtful = await read((await addText(store)).id, { doubtful: 2 });
  await read(await addForm("Letters", "letter-names", "a B c D\ne F g H"), { misread: 1 });
  ids.spanish = await read(
    (await addText(store, "Mariposa", "El niño corrió por el jardín y encontró una mariposa azul.")).id,
    {},
  );
  ids.excluded = await read(await addForm("Sounds", "letter-sounds", "s m t a"), {});
  await store.call("changeRecording", { params: { recordingId: ids.excluded }, body: { excluded: true } });
  ids.rapid = await read(await addForm("Digits", "rapid-naming", "2 4 6\n7 9 2"), { silent: true });
  await store.close();
});
after(earmark.stop);
const microphone = join(earmark.folder, "microphone.wav");
await writeFile(microphone, await silentWav(1));
const browser = await launchChromium({ microphone });
after(() => browser.close());
// At any hour, this device's date is ahead of the district's.
const { page, takeFaults } = await visit(browser, earmark.link, "Pacific/Kiritimati");
afterEach(() => assert.deepEqual(takeFaults(), []));
// The browser asks before it leaves a page with unsaved taps.
page.on("dialog", (dialog) => dialog.accept());
const { keyboard } = page;
const roll = card(page, "The class");

test("a teacher scores a class live, sound by sound, and a failed save survives a reload", async () => {
  await page.clock.install();
  await page.goto(`/score/?passage=${ids.nonsense}`);
  await page.locator("option:checked", { hasText: "Made-up words" }).waitFor({ state: "attached" });
  await button(page, "Start").click();
  await button(roll, "Ann Reader 1").click();
  await button(page, "Begin").click();
  await page.getByText("● Recording").waitFor();
  await button(page, "Start the clock").click();
  await button(page, /in mip, right$/)
    .first()
    .click();
  await button(page, "tob, Correct").click();
  await button(page, "Undo").click();
  await button(page, /^Wait/).click();
  await page.clock.fastForward(3100);
  await page.getByText("3 seconds are up.").waitFor();
  await button(page, "ruz, Correct").click();
  await assertAccessible(page);
  await assertFits(page);
  await page.clock.fastForward(60_000);
  await page.getByText("Time is up.").waitFor();
  await button(page, "hef, Correct").click();
  await button(page, "Save and go on").click();
  await roll.getByText("11 sounds").waitFor();

  await button(roll, "Bo Reader 2").click();
  await button(page, "Begin").click();
  await page.getByText("This child may not be recorded.").waitFor();
  await button(page, "Start the clock").click();
  await button(page, "Stop").click();
  await button(page, "sig, Correct").click();
  await page.route("**/api/live-scores", (route) => route.abort());
  await button(page, "Save and go on").click();
  await page.getByText("Not saved yet: 1 reading.").waitFor();
  await page.unrouteAll();
  await Promise.all([page.waitForResponse("**/api/live-scores"), page.reload()]);
  await button(page, "Start").click();
  await roll.getByText("3 sounds").waitFor();
  assert.ok(takeFaults().every((fault) => fault.includes("ERR_FAILED")));
});

test("the queue leaves out what changes no decision, and a form counts once it is confirmed by ear", async () => {
  await page.goto("/review/");
  await page.getByText(/^\d recordings, about \d minutes/).waitFor();
  assert.equal(await page.getByText("Red Boats").count(), 0);
  await assertAccessible(page);
  await page.locator("tr", { hasText: "To confirm" }).getByRole("link").click();
  await page.getByText("Suggestions.").waitFor();
  const address = page.url();
  await button(page, "H, Misread").click();
  await assertAccessible(page);
  await assertFits(page);
  await button(page, "Confirm").click();
  await page.waitForURL((url) => url.href !== address);
  await page.goto(address);
  await page.getByText("Earmark gave 53 letters, with 1 error.").waitFor();
  await shows(figure(page, "Errors"), 0);
});

test("from the queue each doubtful word takes one key, on arrival and with Caps Lock on, and Z says what it undid", async () => {
  await page.goto(`/recording/?id=${ids.doubtful}&from=review`);
  await page.locator(".passage :focus", { hasText: "and" }).waitFor();
  await keyboard.press("1");
  await page.locator(".passage :focus", { hasText: "sat." }).waitFor();
  await keyboard.press("2");
  await shows(figure(page, "Errors"), 1);
  await keyboard.down("Z");
  await keyboard.down("Z");
  await keyboard.up("Z");
  await page.getByText("Undid your mark on “sat.”.").waitFor();
  await page.getByText("Earmark is unsure of 1 word.").waitFor();
  await button(page, "Close").click();
  await keyboard.press("Y");
  await page.getByText("No doubtful words are left.").waitFor();
});

test("a change of text asks first and names what it discards, and so does undoing it", async () => {
  await button(page, "Change details").click();
  await choose(field(page, "What was read"), "Mariposa");
  await button(page, "Save").click();
  const question = page.getByRole("alertdialog");
  await question.getByText("discards 2 corrections").waitFor();
  await button(question, "Change it").click();
  await card(page, "A person scores this reading").waitFor();
  await button(page, "Undo").first().click();
  await question.getByText("Red Boats").waitFor();
  await button(question, "Undo").click();
  await shows(figure(page, "Errors"), 1);
});

test("a person marks a Spanish reading as it plays", async () => {
  await page.goto(`/recording/?id=${ids.spanish}`);
  await button(page, "Start the clock").click();
  await button(page, "Play").click();
  await page.getByText("Time is up.").waitFor();
  await button(page, "niño, Correct").click();
  await button(page, "Save the marks").click();
  await shows(figure(page, "Words correct"), 2);
  await link(page, "Ann Reader 1").waitFor();
});

test("a count by ear of rapid naming assumes no minute, and shows the time that counts", async () => {
  await page.goto(`/recording/?id=${ids.rapid}`);
  await button(page, "Score it by ear").click();
  assert.equal(await field(page, "Seconds").inputValue(), "");
  await field(page, "Words read correctly").fill("5");
  await field(page, "Errors").fill("1");
  await field(page, "Seconds").fill("85");
  await button(page, "Save score").click();
  await shows(figure(page, "Seconds taken"), 85);
});

test("going on to the next in the queue asks before it drops a form's taps", async () => {
  await page.goto(`/recording/?id=${ids.excluded}&from=review`);
  await button(page, "m, Correct").click();
  await button(page, "Next to review").click();
  await button(page.getByRole("alertdialog"), "Cancel").click();
  await button(page, "m, Misread").waitFor();
});

test("confirming a form that is excluded does not say that it counts", async () => {
  await page.goto(`/recording/?id=${ids.excluded}`);
  await button(page, "Confirm").click();
  assert.equal(await page.getByText(/^Confirmed\./).innerText(), "Confirmed.");
});

test("the audio outlasts a “Reached end” that is undone, and leaves out what is said after the true end", async () => {
  await page.goto(`/score/?passage=${ids.nonsense}`);
  await page.locator("option:checked", { hasText: "Made-up words" }).waitFor({ state: "attached" });
  await button(page, "Start").click();
  await button(roll, /^Ann Reader 1/).click();
  await button(page, "Begin").click();
  await button(page, "Start the clock").click();
  const startedMs = performance.now();
  await button(page, "Reached end").click();
  await button(page, "Undo").click();
  await setTimeout(5000);
  const readSeconds = (performance.now() - startedMs) / 1000;
  await button(page, "Reached end").click();
  await setTimeout(8000);
  const openSeconds = (performance.now() - startedMs) / 1000;
  const [saved] = await Promise.all([
    page.waitForResponse("**/api/live-scores"),
    page.waitForResponse((response) => !!response.request().headers()["content-type"]?.startsWith("multipart/")),
    button(page, "Save and go on").click(),
  ]);
  const api = apiClient(earmark.origin, earmark.link.split("#token=")[1]);
  const { seconds } = await api("getRecordingWaveform", { params: await saved.json() });
  assert.ok(seconds > readSeconds - 1 && seconds < openSeconds, `${seconds} s kept of a reading of ${readSeconds} s`);
});

test("a child cannot be skipped while the microphone is opening, since nothing would then close it", async () => {
  await page.goto("/score/?passage=starter-busy-beavers");
  await page.locator("option:checked", { hasText: "Busy Beavers" }).waitFor({ state: "attached" });
  await page.evaluate(() => void (navigator.mediaDevices.getUserMedia = () => new Promise(() => {})));
  await button(page, "Start").click();
  await button(page, "Skip for now").waitFor();
  await button(page, "Begin").click();
  await roll.waitFor({ state: "detached" });
  assert.equal(await button(page, "Skip for now").count(), 0);
});
