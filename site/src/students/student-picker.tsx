import { useState } from "preact/hooks";
import type { Named } from "../../../functions/contract/schools.ts";
import type { StudentSummary } from "../../../functions/contract/students.ts";
import { api } from "../api/client.ts";
import { Select } from "../components/fields.tsx";
import type { Option } from "../wording/labels.ts";
import { Search } from "../components/search.tsx";
import { Problem } from "../components/states.tsx";
import { useLoad } from "../components/use-load.ts";
import { count } from "../wording/numbers.ts";
import { gradeName } from "../wording/people.ts";
import { dotted } from "../wording/phrases.ts";

/** Two children can share a name, so each choice says where the child is. */
const describe = ({ id, name, grade, school, number }: StudentSummary): Option => [
  id,
  dotted([name, gradeName(grade), school.name, number]),
];

/** The form field `studentId`. A search box appears once there are more students than one list holds. */
export function StudentPicker({ chosen }: { chosen?: Named }) {
  const [search, setSearch] = useState<string>();
  const { data, error } = useLoad(() => api("listStudents", { query: { search: search || undefined } }), [search]);
  const found = data?.students.map(describe) ?? [];
  const options =
    chosen && !search && !found.some(([id]) => id === chosen.id)
      ? [[chosen.id, chosen.name] as const, ...found]
      : found;
  return (
    <>
      {(data?.cursor || search !== undefined) && (
        <Search label="Find a student by name or number" onSearch={setSearch} />
      )}
      <Select
        label="Student"
        name="studentId"
        required
        blank={search && data ? `${count(found.length, "student")} found` : "Choose a student"}
        options={options}
        chosen={search ? (found.length === 1 ? found[0]?.[0] : undefined) : chosen?.id}
      />
      <Problem error={error} />
    </>
  );
}
