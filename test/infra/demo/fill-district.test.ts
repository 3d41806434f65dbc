import assert from "node:assert/strict";
import { mkdtemp, readdir, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { idOf } from "../../../functions/domain/district/ids.ts";
import { loadSettings } from "../../../functions/steps/district/settings.ts";
import { eachRow, listings } from "../../../functions/steps/recordings/listing.ts";
import { reportApi } from "../../../functions/steps/reports/report-api.ts";
import { demo } from "../../../infra/cli/demo.ts";
import { fillDistrict } from "../../../infra/demo/fill-district.ts";
import { LOCAL_ADMINISTRATOR, LOCAL_DISTRICT } from "../../../infra/laptop/data-folder.ts";
import { openOffline } from "../../../infra/laptop/offline.ts";
import "../../support/same-day.ts";

async function newFolder(context) {
  const folder = await mkdtemp(join(tmpdir(), "earmark-demo-"));
  context.after(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

test("the demo's district is labelled simulated, and has scores, skills and doubtful words to show", async (context) => {
  const folder = await newFolder(context);
  await fillDistrict(folder, { schools: 1, grades: [3], classesPerGrade: 1, classSize: 6 });
  const offline = await openOffline(folder);
  try {
    const ports = offline.platform.portsFor(LOCAL_DISTRICT);
    const caller = {
      district: LOCAL_DISTRICT,
      role: "district-admin",
      staffId: idOf("staff", LOCAL_ADMINISTRATOR.email),
    };
    const { total, schools, updating } = await reportApi.getScreeningReport(ports, { caller, query: {} });
    const { high, some, low } = total.risk.fall;
    assert.deepEqual(
      [(await loadSettings(ports.table)).simulated, schools[0].school.name, updating],
      [true, "Simulated North School", false],
    );
    assert.ok(high + some + low >= 4 && total.skills.length > 0);
    const queued = await ports.table.getMany(listings, await Array.fromAsync(eachRow(ports.table, "review")));
    const reasons = new Set(queued.map(({ figures }) => figures.review));
    assert.deepEqual(
      ["unscorable", "doubtful-words", "cut-off"].map((reason) => reasons.has(reason)),
      [true, true, false],
    );
  } finally {
    await offline.close();
  }
});

test("the demo refuses a folder that holds other data", async (context) => {
  const folder = await newFolder(context);
  await writeFile(join(folder, "key.json"), "{}");
  await assert.rejects(demo({ port: 0, data: folder }), /holds other data/);
  assert.deepEqual(await readdir(folder), ["key.json"]);
});
