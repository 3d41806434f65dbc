import pMap from "p-map";
import { schoolYearOf } from "../../contract/calendar.ts";
import type { ScreeningPlan } from "../../contract/settings.ts";
import { latestEnrolment, placementOn, type StudentRecord } from "../../domain/district/student.ts";
import { decidingReadings } from "../../domain/reports/screening.ts";
import type { ReportedReading, StudentYear } from "../../domain/reports/student-year.ts";
import type { Ports } from "../../ports/ports.ts";
import { formerStudents, scopesOf, timeOrder, urgencyOrder } from "./list-places.ts";
import { listings, rows } from "./listing.ts";
import { recordings } from "./record.ts";

async function relist({ queue }: Ports, recordingIds: Iterable<string>): Promise<void> {
  await pMap(recordingIds, (recordingId) => queue.send("relist", { recordingId }), { concurrency: 8 });
}

/** This year's recordings follow a student to a new class or school. Those of earlier years stay where they are listed. */
export async function relistMoved(ports: Ports, student: StudentRecord): Promise<void> {
  const { table } = ports;
  const yearBegan = `${schoolYearOf(latestEnrolment(student).from)}-07-01`;
  const ofYear = await table.all(
    rows,
    { list: "recent", scope: `student/${student.id}` },
    { to: [timeOrder(yearBegan)] },
  );
  const [found, listed] = await Promise.all([table.getMany(recordings, ofYear), table.getMany(listings, ofYear)]);
  const moved = ofYear.filter((_, index) => {
    const recording = found[index];
    const scopes = new Set(listed[index]?.rows.map(({ scope }) => scope));
    return recording && scopes.symmetricDifference(new Set(scopesOf({ recording, student }))).size > 0;
  });
  await relist(
    ports,
    moved.map(({ recordingId }) => recordingId),
  );
}

/** Which readings could change a risk level depends on the plan, and on each student's grade and other readings. */
export async function relistUrgent(
  ports: Ports,
  schoolId: string,
  students: StudentYear[],
  plan: ScreeningPlan,
): Promise<void> {
  const madeHere = (readingsOf: (student: StudentYear) => ReportedReading[]) =>
    new Set(
      students.flatMap((student) =>
        readingsOf(student)
          .filter(({ day }) => placementOn(student, day).schoolId === schoolId)
          .map(({ recordingId }) => recordingId),
      ),
    );
  const leading = await ports.table.all(
    rows,
    { list: "review", scope: `school/${schoolId}` },
    { startsWith: [urgencyOrder("risk-level")] },
  );
  const listed = new Set(leading.map(({ recordingId }) => recordingId)).intersection(
    madeHere(({ readings }) => readings),
  );
  await relist(ports, listed.symmetricDifference(madeHere((student) => decidingReadings(student, plan))));
}

/** Lists each recording that has had another student under them too, a page of the district's recordings at a time. */
export async function relistReassigned(ports: Ports, cursor?: string): Promise<void> {
  const page = await ports.table.page(rows, { list: "recent", scope: "district" }, { limit: 1000, cursor });
  const found = await ports.table.getMany(recordings, page.items);
  const reassigned = found.flatMap((recording) =>
    recording && formerStudents(recording).length > 0 ? [recording.recordingId] : [],
  );
  await relist(ports, reassigned);
  if (page.cursor) await ports.queue.send("erase", { kind: "reassigned", cursor: page.cursor });
}
