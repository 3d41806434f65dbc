import { z } from "zod";
import { ADMINS, ALL_STAFF, DISTRICT_ADMINS, Done, type Route } from "./route.ts";
import { SEEN } from "./seen.ts";

export const Id = z.string().regex(/^[\w-]{1,80}$/, "is not an id");
export const Name = z.string().trim().min(1).max(120);

/** An id with the name that a page shows for it. */
export const Named = z.object({ id: z.string(), name: z.string() });
export type Named = z.infer<typeof Named>;

export const idsOf = (items: Named[]) => items.map(({ id }) => id).sort();

export const School = Named.extend({ number: z.string().optional() });
export type School = z.infer<typeof School>;

export const SchoolClass = Named.extend({ school: Named, students: z.int(), teachers: z.array(z.string()) });
export type SchoolClass = z.infer<typeof SchoolClass>;

const SchoolDraft = z.object({ name: Name, number: Name.optional() });
const Renaming = z.object({ name: Name, ...SEEN });
/** Without a school, the class is put in the one that Earmark keeps for students who have none. */
const ClassDraft = z.object({ name: Name, schoolId: Id.optional() });

export const schoolRoutes = {
  listSchools: {
    method: "GET",
    path: "/api/schools",
    summary: "The schools at which the caller works",
    roles: ALL_STAFF,
    audit: "none",
    response: z.object({ schools: z.array(School) }),
  },
  addSchool: {
    method: "POST",
    path: "/api/schools",
    summary: "Add a school",
    roles: DISTRICT_ADMINS,
    body: SchoolDraft,
    response: School,
  },
  renameSchool: {
    method: "PATCH",
    path: "/api/schools/{schoolId}",
    summary: "Change a school's name or number. A roster that has both its id and its name renames it back.",
    roles: DISTRICT_ADMINS,
    params: z.object({ schoolId: Id }),
    body: Renaming.extend({ number: Name.nullable().optional() }),
    response: School,
  },
  listClasses: {
    method: "GET",
    path: "/api/classes",
    summary: "The classes that the caller may see",
    roles: ALL_STAFF,
    audit: "none",
    query: z.object({ schoolId: Id.optional() }),
    response: z.object({ classes: z.array(SchoolClass) }),
  },
  addClass: {
    method: "POST",
    path: "/api/classes",
    summary: "Add a class",
    roles: ADMINS,
    body: ClassDraft,
    response: SchoolClass,
  },
  renameClass: {
    method: "PATCH",
    path: "/api/classes/{classId}",
    summary: "Rename a class. A roster that has it renames it back.",
    roles: ADMINS,
    params: z.object({ classId: Id }),
    body: Renaming,
    response: Named,
  },
  removeClass: {
    method: "DELETE",
    path: "/api/classes/{classId}",
    summary: "Remove a class that has no students. It keeps its name in their histories.",
    roles: ADMINS,
    params: z.object({ classId: Id }),
    response: Done,
  },
} as const satisfies Record<string, Route>;
