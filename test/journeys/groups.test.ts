import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { inflateSync } from "node:zlib";
import { fillDistrict } from "../../infra/demo/fill-district.ts";
import { launchChromium } from "./support/chromium.ts";
import { serveEarmark } from "./support/earmark.ts";
import {
  assertAccessible,
  assertFits,
  button,
  card,
  choose,
  copiedLink,
  field,
  fillDialog,
  link,
  settled,
  visit,
} from "./support/visitor.ts";

const earmark = await serveEarmark((data) =>
  fillDistrict(data, { schools: 2, grades: [3], classesPerGrade: 2, classSize: 6 }),
);
after(earmark.stop);
const browser = await launchChromium();
after(() => browser.close());
const { page, takeFaults } = await visit(browser, earmark.link);
afterEach(() => assert.deepEqual(takeFaults(), []));

async function openClass(name: string) {
  await page.goto("/classes/");
  await link(page, new RegExp(`^${name}`)).click();
  await card(page, "Groups").waitFor();
  await settled(page);
}

test("a suggested group is kept with another class's child, and its leader sees who is due", async () => {
  await page.goto("/staff/");
  await fillDialog(button(page, "Invite someone"), { Name: "Test Specialist", Email: "specialist@example.org" });
  const signInLink = await copiedLink(page);

  await openClass("River 3A");
  let added = "";
  await fillDialog(
    button(page, /^Edit and keep/).first(),
    { Name: "Robins", Programme: "Early Words" },
    async (dialog) => {
      await choose(field(dialog, "Leader"), "Test Specialist");
      await choose(field(dialog, "How often"), "Every week");
      await choose(field(dialog, "Add children from"), "River 3B");
      added = await dialog.locator("label.check:has(:not(:checked))").last().innerText();
      await dialog.getByRole("checkbox", { checked: false }).last().check();
      await choose(field(dialog, "Add children from"), "River 3A");
      await assertAccessible(page);
    },
  );
  await link(page, "Robins").waitFor();

  const { page: leader, takeFaults: theirFaults } = await visit(browser, signInLink);
  await link(card(leader, "Due for a check"), "Robins").first().click();
  await link(leader, added).waitFor();
  await fillDialog(button(leader, "Edit"), { Programme: "Later Words" }, (dialog) =>
    choose(field(dialog, "Tier"), "Tier 3"),
  );
  await card(leader, "Tier 3: Later Words").waitFor();
  await assertAccessible(leader);
  await assertFits(leader);
  await link(leader, "Intervention groups").click();
  await card(leader, "Programmes").getByText("Later Words").waitFor();
  await assertAccessible(leader);
  await assertFits(leader);
  assert.deepEqual(theirFaults(), []);
  await leader.context().close();
});

test("the staff dialog keeps the classes ticked in each school", async () => {
  await page.goto("/staff/");
  await fillDialog(button(page, "Edit Test Specialist"), {}, async (dialog) => {
    for (const school of ["North", "River"]) {
      await choose(field(dialog, "School"), `Simulated ${school}`);
      await dialog.getByLabel(`${school} 3B`).check();
    }
  });
  await page.getByRole("row", { name: /Test Specialist.*(North 3B.*River 3B|River 3B.*North 3B)/ }).waitFor();
});

test("a class is added, renamed and removed", async () => {
  await page.goto("/classes/");
  await fillDialog(button(page, "Add a class"), { Name: "Terns" });
  await fillDialog(button(page, "Rename Terns"), { Name: "Gulls" });
  await fillDialog(button(page, "Remove Gulls"), {});
  await link(page, "Gulls").waitFor({ state: "detached" });
});

/** What each printed sheet draws. A sheet's stream starts by setting its scale. */
async function printedSheets(): Promise<string[]> {
  const pdf = (await page.pdf()).toString("latin1");
  const streams = [...pdf.matchAll(/FlateDecode\n\/Length (\d+)>> stream\n/g)].map(({ 0: head, 1: length, index }) =>
    inflateSync(Buffer.from(pdf.slice(index + head.length).slice(0, Number(length)), "latin1")).toString("latin1"),
  );
  return streams.filter((stream) => /^[-\d. ]+ cm\n/.test(stream));
}

test("nothing of the site's frame is printed on any sheet of a child's copy, family letters or a report", async () => {
  await openClass("River 3A");
  const classId = new URL(page.url()).searchParams.get("id");
  for (const [path, sheets] of [
    ["/passage/?id=starter-busy-beavers", 1],
    [`/family/?class=${classId}`, 3],
    [`/class/?id=${classId}`, 2],
  ]) {
    await page.goto(path);
    await settled(page);
    await page.locator("#toast").evaluate((toast) => (toast.innerHTML = "<p>Saved.</p>"));
    const framed = await printedSheets();
    // Chromium may leave out what lies off the sheet, as this link does until it has the focus.
    await page.locator(".skip").evaluate((skip) => (skip.style.cssText = "display: block !important; top: 0"));
    assert.ok(String(framed) !== String(await printedSheets()), "the comparison can see the link");
    await page.locator("body > :not(main)").evaluateAll((parts) => parts.forEach((part) => part.remove()));
    assert.ok(framed.length >= sheets, `${path} has ${framed.length} sheets`);
    assert.ok(String(framed) === String(await printedSheets()), path);
  }
});
