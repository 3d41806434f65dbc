// Importing this starts the clock at one moment whenever the test is run, for what cannot be handed a `now`: the demo's
// district differs with the date, and a journey could straddle midnight. Other processes find the shift in the environment.
import files from "node:fs/promises";
import { syncBuiltinESMExports } from "node:module";
import { shiftDate } from "./shift-date.ts";

const START = Date.parse("2027-01-02T15:00:00Z");
const byMs = Number((process.env.EARMARK_TEST_SHIFT_MS ??= String(START - Date.now())));
shiftDate(byMs);

// Earmark tells a file's age, and whether a night has passed, by these.
const { stat } = files;
files.stat = async (path, options) => {
  const found = await stat(path, options);
  if (!found || options?.bigint) return found;
  const [mtimeMs, ctimeMs] = [found.mtimeMs + byMs, found.ctimeMs + byMs];
  return Object.assign(found, { mtimeMs, ctimeMs, mtime: new Date(mtimeMs), ctime: new Date(ctimeMs) });
};
syncBuiltinESMExports();
