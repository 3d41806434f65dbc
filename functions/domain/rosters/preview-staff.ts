import { isSameJson } from "../district/merge-change.ts";
import type { StaffRecord } from "../district/staff.ts";
import type { NameOf } from "./preview.ts";
import { type TeacherUpdate, updatedTeacher } from "./teacher-update.ts";

const MOST_SHOWN = 200;

function changesOf(before: StaffRecord | undefined, after: StaffRecord, nameOf: NameOf): string[] {
  const had = before?.classIds ?? [];
  const dated = Object.entries(after.rosterDates ?? {}).filter(
    ([key, days]) => !isSameJson(days, before?.rosterDates?.[key]),
  );
  return [
    ...(before ? [] : [`new, as ${after.email}`]),
    ...(before && before.name !== after.name ? [`was ${before.name}`] : []),
    ...after.classIds.filter((id) => !had.includes(id)).map((id) => `gains ${nameOf(id)}`),
    ...had.filter((id) => !after.classIds.includes(id)).map((id) => `loses ${nameOf(id)}`),
    ...dated.map(
      ([key, { from, until }]) =>
        `has ${nameOf(after.rosterClasses![key]!)}${from ? ` from ${from}` : ""}${until ? ` until ${until}` : ""}`,
    ),
  ];
}

/** Tries each update, keeps those that change something, and says what a teacher will notice. */
export function previewStaff(staff: StaffRecord[], updates: TeacherUpdate[], today: string, nameOf: NameOf) {
  const byId = new Map(staff.map((member) => [member.id, member]));
  const counts = { added: 0, updated: 0 };
  const changes: { name: string; detail: string }[] = [];
  const changing = updates.filter((update) => {
    const before = byId.get(update.id);
    const after = updatedTeacher(before, update, today);
    const noticed = changesOf(before, after, nameOf);
    if (noticed.length > 0) {
      counts[before ? "updated" : "added"]++;
      changes.push({ name: after.name, detail: noticed.join("; ").slice(0, 500) });
    }
    return noticed.length > 0 || !isSameJson(before, after);
  });
  return { counts, changing, changes: changes.slice(0, MOST_SHOWN) };
}
