import { useState } from "preact/hooks";
import type { Invitation, StaffMember } from "../../../functions/contract/staff.ts";
import { api } from "../api/client.ts";
import { ActionButton } from "../components/form.tsx";
import { Notice, PageHeader } from "../components/panels.tsx";
import { badgeColumn } from "../shell/columns.tsx";
import type { Labelled } from "../wording/labels.ts";
import { Search } from "../components/search.tsx";
import { Empty, Loaded } from "../components/states.tsx";
import type { Column } from "../components/table-rows.ts";
import { Table } from "../components/table.tsx";
import { toast } from "../components/toast.ts";
import { useLoad } from "../components/use-load.ts";
import type { ScreenProps } from "../shell/mount.tsx";
import { namesOf, ROLES } from "../wording/people.ts";
import { InviteAll } from "./invite-all.tsx";
import { AddStaff, EditStaff } from "./staff-dialogs.tsx";

const ACCESS: Record<StaffMember["status"], Labelled> = {
  listed: { label: "Not invited", tone: "neutral" },
  invited: { label: "Invited", tone: "good" },
  disabled: { label: "Turned off", tone: "bad" },
};

const sees = ({ role, schools, classes }: StaffMember) =>
  role === "district-admin" ? "Every student" : namesOf(role === "teacher" ? classes : schools) || "Nobody yet";

export function StaffScreen({ me }: ScreenProps) {
  const list = useLoad(() => api("listStaff"));
  const [search, setSearch] = useState("");
  const [invitation, setInvitation] = useState<Invitation>();

  function invited(next: Invitation) {
    setInvitation(next);
    list.reload();
    scrollTo({ top: 0 });
  }

  const columns: Column<StaffMember>[] = [
    { header: "Name", value: ({ name }) => name },
    { header: "Email", value: ({ email }) => email },
    { header: "Role", value: ({ role }) => ROLES[role] },
    { header: "Sees", value: sees },
    badgeColumn("Access", ({ status }) => ACCESS[status]),
    {
      header: "Actions",
      cell: (member) => (
        <div class="row">
          <EditStaff member={member} myRole={me.staff.role} onSave={list.reload} />
          {member.status !== "disabled" && member.id !== me.staff.id && (
            <ActionButton
              look="small quiet"
              action={() => api("inviteStaff", { params: { staffId: member.id } }).then(invited)}
            >
              {member.status === "listed" ? "Invite" : "Invite again"}
              <span class="unseen"> {member.name}</span>
            </ActionButton>
          )}
          {member.status === "invited" && member.id !== me.staff.id && (
            <ActionButton
              look="small quiet"
              action={() =>
                api("endStaffSignIns", { params: { staffId: member.id } }).then(() =>
                  toast(`${member.name} is signed out everywhere.`),
                )
              }
            >
              End sign-ins<span class="unseen"> of {member.name}</span>
            </ActionButton>
          )}
        </div>
      ),
    },
  ];

  return (
    <>
      <PageHeader
        title="Staff"
        about="Each person sees only their own students."
        actions={<AddStaff myRole={me.staff.role} onInvite={invited} />}
      />
      <div class="stack" role="status">
        {invitation && <Invited {...invitation} />}
      </div>
      <Loaded from={list}>
        {({ staff }) => {
          const rows = staff.filter((member) =>
            `${member.name} ${member.email} ${sees(member)}`.toLowerCase().includes(search.toLowerCase()),
          );
          return (
            <div class="card stack">
              <div class="row fields apart">
                <Search label="Name, email, school or class" onSearch={setSearch} />
                <InviteAll staff={rows} onDone={list.reload} />
              </div>
              {rows.length > 0 ? (
                <Table name="Staff" rows={rows} columns={columns} keyOf={({ id }) => id} />
              ) : (
                <Empty title="Nobody matches" />
              )}
            </div>
          );
        }}
      </Loaded>
    </>
  );
}

function Invited({ staff, signInLink }: Invitation) {
  if (!signInLink) return <Notice tone="good">An invitation is on its way to {staff.email}.</Notice>;
  const copy = () => navigator.clipboard.writeText(signInLink).then(() => toast("The link is copied."));
  return (
    <Notice
      tone="good"
      action={
        <ActionButton look="small" action={copy}>
          Copy the link
        </ActionButton>
      }
    >
      <strong>Give {staff.name} their sign-in link.</strong>{" "}
      {signInLink.includes("#once=") && "It works once, within seven days. "}Whoever has it can sign in as them.
    </Notice>
  );
}
