import { api } from "../api/client.ts";
import type { Answers } from "../components/answers.ts";
import { DialogForm } from "../components/dialog.tsx";
import { Input, Select, TextArea } from "../components/fields.tsx";
import { Form } from "../components/form.tsx";
import { Card } from "../components/panels.tsx";
import { Loaded } from "../components/states.tsx";
import { useSchools } from "../schools/class-choice.tsx";
import { keyOf, type PartProps } from "./part.ts";

export function DistrictSettings({ settings: { districtName, timeZone, groups }, save }: PartProps) {
  const schools = useSchools();
  const zones = [...new Set([timeZone, ...Intl.supportedValuesOf("timeZone")])];
  const changeOf = ({ text }: Answers) => ({
    districtName: text("districtName"),
    timeZone: text("timeZone"),
    groups: text("groups")
      .split("\n")
      .map((line) => line.trim())
      .filter(Boolean),
  });
  return (
    <div class="columns">
      <Card title="The district">
        <Form submit="Save" onSubmit={(answers) => save(changeOf(answers))}>
          <div key={keyOf(districtName, timeZone, groups)} class="stack">
            <Input label="Name" name="districtName" required maxLength={120} defaultValue={districtName} />
            <Select
              label="Time zone"
              name="timeZone"
              options={zones.map((zone) => [zone, zone.replaceAll("_", " ")])}
              chosen={timeZone}
            />
            <TextArea
              label="Your own flags for students"
              hint="One to a line, such as Tutoring. They filter reports, as English learner and IEP do."
              name="groups"
              rows={4}
              defaultValue={groups.join("\n")}
            />
          </div>
        </Form>
      </Card>
      <Card
        title="Schools"
        about="A roster adds them for you."
        actions={
          <DialogForm
            label="Add a school"
            look="small"
            title="Add a school"
            submit="Add school"
            onSubmit={({ text }) => api("addSchool", { body: { name: text("name") } }).then(schools.reload)}
          >
            <Input label="Name" name="name" required maxLength={120} />
          </DialogForm>
        }
      >
        <Loaded from={schools}>
          {(all) =>
            all.length === 0 ? (
              <p class="soft">None yet.</p>
            ) : (
              <ul class="plain stack tight">
                {all.map(({ id, name, number }) => (
                  <li key={id} class="row apart">
                    {name}
                    <DialogForm
                      label="Edit"
                      subject={name}
                      look="small quiet"
                      title={`Edit ${name}`}
                      submit="Save"
                      onSubmit={({ text, optional }) => {
                        const body = { name: text("name"), number: optional("number") ?? null, seen: { name, number } };
                        return api("renameSchool", { params: { schoolId: id }, body }).then(schools.reload);
                      }}
                    >
                      <Input label="Name" name="name" required maxLength={120} defaultValue={name} />
                      <Input
                        label="School ID"
                        hint="As the state knows it."
                        name="number"
                        maxLength={60}
                        defaultValue={number}
                      />
                    </DialogForm>
                  </li>
                ))}
              </ul>
            )
          }
        </Loaded>
      </Card>
    </div>
  );
}
