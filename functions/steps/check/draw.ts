import { randomInt } from "node:crypto";
import pMap from "p-map";
import type { Draw } from "../../contract/check.ts";
import { Refusal } from "../../contract/route.ts";
import type { Task } from "../../contract/tasks.ts";
import { drawingOrder, inTurns } from "../../domain/agreement/sample.ts";
import { placementOn } from "../../domain/district/student.ts";
import type { DistrictVerdict } from "../../domain/nightly/district-verdict.ts";
import { isHeldOut } from "../../domain/nightly/held-out.ts";
import { type Recording, statusOf } from "../../domain/recordings/recording.ts";
import { inBatches } from "../../maths/batches.ts";
import { type Random, seededRandom, shuffled } from "../../maths/random.ts";
import type { Ports } from "../../ports/ports.ts";
import type { Table } from "../../ports/table.ts";
import { students } from "../district/records.ts";
import { allSchools } from "../district/schools.ts";
import { modelBody } from "../models/live-models.ts";
import { type Check, type CheckedReading, checkedReadings, checks } from "../recordings/checked-readings.ts";
import { hasUpload } from "../recordings/files.ts";
import { listings, type Row, rows } from "../recordings/listing.ts";
import { outcomeOf } from "../recordings/outcome.ts";
import { recordings } from "../recordings/record.ts";
import { isOfModelsInUse, latestCheck, modelsInUse, personsMarks, scorersMarks } from "./sample.ts";

/** More than a school's last screening. */
const LATEST_OF_A_SCHOOL = 2500;
/** So that the request ends in time in the largest district. */
const [MOST_LISTED, MOST_CONSIDERED] = [60_000, 2000];
const READS_AT_ONCE = 16;
/** How many readings are tried for each that is wanted, since some have lost their audio or have older models' scores. */
const TRIES = 5;
const MARKED_TWICE_EVERY = 4;

interface Drawable {
  recording: Recording;
  studentId: string;
  task: Task;
  stratum: string;
}

/** A random part of the latest recordings of each school; in a large district, of schools that are chosen at random. */
async function listedRows(table: Table, taken: Set<string>, random: Random): Promise<Row[]> {
  const latestOf = async ({ id }: { id: string }) =>
    (await table.page(rows, { list: "recent", scope: `school/${id}` }, { limit: LATEST_OF_A_SCHOOL })).items;
  const fresh = new Map<string, Row>();
  for (const schools of inBatches(shuffled(random, await allSchools(table)), READS_AT_ONCE)) {
    if (fresh.size >= MOST_LISTED) break;
    for (const row of (await pMap(schools, latestOf)).flat()) {
      if (!taken.has(row.recordingId)) fresh.set(row.recordingId, row);
    }
  }
  return inTurns(shuffled(random, [...fresh.values()]), ({ scope }) => scope).slice(0, MOST_CONSIDERED);
}

async function drawables(table: Table, chosen: Row[]): Promise<Drawable[]> {
  const [found, published, readers] = await Promise.all([
    table.getMany(recordings, chosen),
    table.getMany(listings, chosen),
    table.getMany(
      students,
      chosen.map(({ studentId }) => ({ id: studentId! })),
    ),
  ]);
  return found.flatMap((recording, index) => {
    const [task, student] = [published[index]?.figures.task, readers[index]];
    if (!recording || !task || !student || student.synthetic || recording.edits.studentId !== student.id) return [];
    if (statusOf(recording).status !== "scored" || recording.edits.excluded || recording.scorings.length === 0)
      return [];
    const { schoolId, grade } = placementOn(student, recording.edits.recordedOn!);
    return { recording, studentId: student.id, task, stratum: `${schoolId} ${grade}` };
  });
}

async function snapshotOf(
  ports: Ports,
  check: Check,
  { recording, studentId, task }: Drawable,
): Promise<CheckedReading | undefined> {
  const { recordingId, edits } = recording;
  const [{ own, passage, byHand }, hasAudio] = await Promise.all([
    outcomeOf(ports, recording),
    hasUpload(ports.objects, recordingId),
  ]);
  if (own?.score.status !== "scored" || !passage) return undefined;
  if (!check.simulated && !(hasAudio && own.score.model === check.manifest)) return undefined;
  const earmark = scorersMarks(own.score);
  const live =
    edits.byHand?.isLive && byHand ? personsMarks(edits.byHand.staffId, byHand, own.score, earmark) : undefined;
  const labels = { passageId: passage.id, passageVersion: passage.version, recordedOn: edits.recordedOn! };
  return {
    checkId: check.checkId,
    recordingId,
    studentId,
    task,
    ...labels,
    earmark,
    wanted: live ? 0 : 1,
    blind: [],
    live,
  };
}

/** Adds up to so many readings of each task to a check, and as many that teachers scored live. */
export async function drawInto(
  ports: Ports,
  check: Check,
  draw: Omit<Draw, "startsNewCheck">,
  random: Random,
): Promise<CheckedReading[]> {
  const { table } = ports;
  const everDrawn = (
    await pMap(await table.all(checks, {}), ({ checkId }) => table.all(checkedReadings, { checkId }))
  ).flat();
  const earlier = everDrawn.filter(({ checkId }) => checkId === check.checkId);
  // A report has shown some of Earmark's marks for these, so nobody can be known to be blind to them.
  const marked = everDrawn.filter(({ blind }) => blind.length > 0);
  const taken = new Set([...earlier, ...marked].map(({ recordingId }) => recordingId));
  const pool = await drawables(table, await listedRows(table, taken, random));
  const learned = await modelBody<DistrictVerdict>(ports, "calibration", check.verdict);
  // A model holds no list of its children, and what it learned from may be gone, so all but the held-out are taken to be one.
  const wasFittedOn = ({ studentId, task }: Drawable) => learned?.[task] !== undefined && !isHeldOut(studentId);
  const kinds = Map.groupBy(
    pool.filter((each) => each.task === (draw.task ?? each.task) && !wasFittedOn(each)),
    ({ task, recording }) => `${task} ${recording.edits.byHand?.isLive === true}`,
  );
  const added: CheckedReading[] = [];
  for (const own of kinds.values()) {
    const before = earlier.filter(({ task, live }) => task === own[0]!.task && !live).map(({ studentId }) => studentId);
    const order = drawingOrder(own, before, random).slice(0, TRIES * Math.max(40, draw.readings));
    const drawn: CheckedReading[] = [];
    while (drawn.length < draw.readings && order.length > 0) {
      const usable = (each: Drawable) => snapshotOf(ports, check, each);
      const tried = await pMap(order.splice(0, draw.readings - drawn.length), usable, { concurrency: READS_AT_ONCE });
      drawn.push(...tried.filter((each) => each !== undefined));
    }
    added.push(
      ...drawn.map((each, i) =>
        (before.length + i) % MARKED_TWICE_EVERY === 0 ? { ...each, wanted: 2 * each.wanted } : each,
      ),
    );
  }
  if (added.length > 0) await table.put(checks, check);
  // Another draw at the same time may have taken the same reading, and someone may have marked it since.
  await pMap(added, (reading) => table.update(checkedReadings, reading, (taken) => (taken ? undefined : reading)), {
    concurrency: READS_AT_ONCE,
  });
  return added;
}

export async function drawSample(ports: Ports, draw: Draw): Promise<{ drawn: number; live: number }> {
  const latest = await latestCheck(ports.table);
  const goesOn = latest && !draw.startsNewCheck && !latest.simulated && (await isOfModelsInUse(ports.table, latest));
  const check = goesOn ? latest : { checkId: ports.now().toISOString(), ...(await modelsInUse(ports.table)) };
  const added = await drawInto(ports, check, draw, seededRandom(randomInt(2 ** 31)));
  if (added.length === 0) {
    throw new Refusal(
      "conflict",
      "There is no reading to draw. A check needs recordings that have their audio, were scored by this version of Earmark, and are of children whom your own model has not learned from.",
    );
  }
  const live = added.filter((reading) => reading.live).length;
  return { drawn: added.length - live, live };
}
