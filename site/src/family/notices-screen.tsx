import type { Season } from "../../../functions/contract/calendar.ts";
import type { Notice, Notices } from "../../../functions/contract/notices.ts";
import type { Settings } from "../../../functions/contract/settings.ts";
import { api } from "../api/client.ts";
import { DialogForm } from "../components/dialog.tsx";
import { Input, Select } from "../components/fields.tsx";
import { ActionButton, PrintButton } from "../components/form.tsx";
import { Notice as Note, PageHeader } from "../components/panels.tsx";
import { Empty, Loaded } from "../components/states.tsx";
import type { Column } from "../components/table-rows.ts";
import { Table } from "../components/table.tsx";
import { toast } from "../components/toast.ts";
import { useLoad } from "../components/use-load.ts";
import { badgeColumn } from "../shell/columns.tsx";
import { linkHere, listScope, numberParam, param, useSetParams } from "../shell/links.ts";
import type { ScreenProps } from "../shell/mount.tsx";
import { QueryTabs } from "../shell/query-tabs.tsx";
import { day } from "../wording/dates.ts";
import { count, listOf } from "../wording/numbers.ts";
import { namesOf } from "../wording/people.ts";
import { RISKS, windowName } from "../wording/screening.ts";
import { noticeLanguages, noticeText } from "./notice-words.ts";
import { levelOf, NoticePage } from "./notice.tsx";
import { headingsIn } from "./own-headings.ts";

const LISTS = [
  { key: "owed", label: "Still owed", has: ({ owed }: Notice) => owed },
  { key: "sent", label: "Sent", has: ({ sentOn }: Notice) => sentOn !== undefined },
  { key: "all", label: "Everyone with a level", has: () => true },
] as const;

export function NoticesScreen({ me }: ScreenProps) {
  const query = { ...listScope(), year: numberParam("year"), season: param<Season>("season") };
  const load = useLoad(() => Promise.all([api("listNotices", { query }), api("getSettings")]));
  return (
    <Loaded from={load}>
      {([list, settings]) => <NoticeList list={list} settings={settings} today={me.today} onChange={load.reload} />}
    </Loaded>
  );
}

interface ListProps {
  list: Notices;
  settings: Settings;
  today: string;
  onChange: () => void;
}

function NoticeList({ list: { title, year, season, notices }, settings, today, onChange }: ListProps) {
  const setParams = useSetParams();
  const current = LISTS.find(({ key }) => key === param("list")) ?? LISTS[param("student") ? 2 : 0];
  const wanted = (notice: Notice) => param("language") ?? notice.homeLanguage ?? "English";
  const languageOf = (notice: Notice) =>
    noticeText(settings.notices, wanted(notice), levelOf(notice)) ? wanted(notice) : "English";
  const shown = notices
    .filter(current.has)
    .toSorted(
      (a, b) => languageOf(a).localeCompare(languageOf(b)) || namesOf(a.classes).localeCompare(namesOf(b.classes)),
    );
  const headings = new Map(
    [...new Set(shown.map(languageOf))].map((each) => [each, headingsIn(settings.notices, each)]),
  );
  const unsent = shown.filter(({ sentOn }) => !sentOn);
  const unworded = [...new Set(shown.filter((notice) => languageOf(notice) !== wanted(notice)).map(wanted))];
  const unplanned = unsent.filter(({ owed, support }) => owed && support.length === 0);
  const provisional = unsent.filter(({ score }) => score.provisional);

  async function mark(told: Notice[], sentOn: string | null) {
    const students = told.map((notice) => ({ id: notice.id, risk: levelOf(notice) }));
    await api("markNoticesSent", { query: listScope(), body: { year, season, sentOn, students } });
    toast(`${count(told.length, "notice")} marked as ${sentOn ? "sent" : "not sent"}.`);
    onChange();
  }
  const markSent = (told: Notice[], label: string, look: string) => (
    <DialogForm
      label={label}
      look={look}
      title={`Mark ${count(told.length, "notice")} as sent`}
      submit="Mark as sent"
      onSubmit={({ text }) => mark(told, text("sentOn"))}
    >
      <Input label="Sent on" name="sentOn" type="date" required max={today} defaultValue={today} />
    </DialogForm>
  );
  const columns: Column<Notice>[] = [
    {
      header: "Student",
      value: ({ name }) => name,
      cell: ({ id, name }) => (
        <a href={linkHere({ student: id, class: undefined, school: undefined, list: undefined })}>{name}</a>
      ),
    },
    badgeColumn("Risk level", ({ score }) => RISKS[score.risk]),
    ...(param("school") ? [{ header: "Class", value: ({ classes }: Notice) => namesOf(classes) }] : []),
    { header: "Language", value: languageOf },
    { header: "Support", value: ({ support }) => support.map(({ programme }) => programme).join(", ") || undefined },
    {
      header: "Sent",
      value: ({ sentOn }) => sentOn,
      cell: ({ sentOn, owed }) => (sentOn ? day(sentOn) : owed ? "Owed" : "–"),
    },
    {
      header: "Action",
      cell: (notice) =>
        notice.sentOn ? (
          <ActionButton look="small quiet" action={() => mark([notice], null)}>
            Not sent after all
          </ActionButton>
        ) : (
          markSent([notice], "Mark as sent", "small quiet")
        ),
    },
  ];

  return (
    <>
      <div class="stack screen-only">
        <PageHeader
          title="Notices to families"
          about={`${title} · ${windowName({ year, season })}`}
          actions={
            shown.length > 0 && (
              <>
                <Select
                  label="Language"
                  blank={settings.keepsDemographics ? "Each family's own" : "English"}
                  options={noticeLanguages(settings.notices)
                    .slice(settings.keepsDemographics ? 0 : 1)
                    .map((name) => [name, name])}
                  chosen={param("language")}
                  onChoose={(language) => setParams({ language })}
                />
                {unsent.length > 1 && markSent(unsent, "Mark all as sent", "")}
                <PrintButton look="primary">Print {count(shown.length, "notice")}</PrintButton>
              </>
            )
          }
        />
        <QueryTabs
          label="Notices"
          name="list"
          options={LISTS.map(({ key, label, has }) => [key, `${label} (${notices.filter(has).length})`])}
          current={current.key}
        />
        {unworded.length + unplanned.length + provisional.length > 0 && (
          <Note tone="warn">
            {unworded.length > 0 &&
              `The settings have no wording in ${listOf(unworded)}, so those notices are in English. `}
            {unplanned.length > 0 &&
              `${count(unplanned.length, "student is", "students are")} in no group, so the support is left for you to write in. `}
            {provisional.length > 0 && `${count(provisional.length, "level is", "levels are")} provisional.`}
          </Note>
        )}
        {shown.length === 0 ? (
          <Empty title={current.key === "owed" ? "No notice is owed" : "No students are on this list"} />
        ) : (
          <div class="card">
            <Table name="Notices" rows={shown} columns={columns} keyOf={({ id }) => id} />
          </div>
        )}
      </div>
      {shown.map((notice) => (
        <NoticePage
          key={notice.id}
          notice={notice}
          language={languageOf(notice)}
          headings={headings.get(languageOf(notice))!}
          settings={settings}
          today={today}
        />
      ))}
    </>
  );
}
