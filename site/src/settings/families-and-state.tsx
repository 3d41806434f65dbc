import { LEVELS } from "../../../functions/contract/screening.ts";
import { NoticeWording, sameLanguage } from "../../../functions/contract/settings.ts";
import { api } from "../api/client.ts";
import type { Answers } from "../components/answers.ts";
import { DialogForm } from "../components/dialog.tsx";
import { Check, Input, TextArea } from "../components/fields.tsx";
import { ActionButton, Form } from "../components/form.tsx";
import { Card } from "../components/panels.tsx";
import { isShipped, noticeLanguages, noticeText } from "../family/notice-words.ts";
import { englishHeadings, ownHeadings } from "../family/own-headings.ts";
import { RISKS } from "../wording/screening.ts";
import { keyOf, type PartProps } from "./part.ts";

export function FamiliesAndState(props: PartProps) {
  const { notices, keepsDemographics, writesOutbox } = props.settings;
  const save = ({ isChecked }: Answers) =>
    props.save({ keepsDemographics: isChecked("keepsDemographics"), writesOutbox: isChecked("writesOutbox") });
  return (
    <div class="columns">
      <Card
        title="The notice to families"
        about="Your wording for each risk level and language. Earmark adds the measures, the planned support and lines to sign. Check it against your state's law."
        actions={<Wording {...props} label="Add a language" look="small" />}
      >
        <ul class="plain stack tight">
          {noticeLanguages(notices).map((language) => (
            <li key={language} class="row apart">
              <span>
                {language}{" "}
                {!notices.some((each) => sameLanguage(each.language, language)) && (
                  <span class="hint">Earmark's wording, written by a language model</span>
                )}
              </span>
              <Wording {...props} language={language} look="small quiet" label="Change" />
            </li>
          ))}
        </ul>
      </Card>
      <Card
        title="The file for the state"
        about="One row for each student, window and measure. Each report's foot has it too."
      >
        <Form submit="Save" onSubmit={save}>
          <div key={keyOf(keepsDemographics, writesOutbox)} class="stack">
            <Check
              label="Keep demographics and home language"
              hint="From the next roster on. They go in this file, and choose the language of a notice. Turning this off removes those that were kept."
              name="keepsDemographics"
              defaultChecked={keepsDemographics}
            />
            <Check
              label="Write the file to the outbox each night"
              hint="For your student information system to fetch. Erasing a student takes them out of it."
              name="writesOutbox"
              defaultChecked={writesOutbox}
            />
          </div>
        </Form>
        {writesOutbox && (
          <p>
            <ActionButton action={async () => location.assign((await api("getOutbox")).url)}>
              Download the outbox's file
            </ActionButton>
          </p>
        )}
      </Card>
    </div>
  );
}

interface WordingProps extends PartProps {
  label: string;
  look: string;
  language?: string;
}

function Wording({ settings: { notices }, save, language, ...button }: WordingProps) {
  function saveWording({ text, optional }: Answers) {
    const name = language ?? text("language");
    if (!language && noticeLanguages(notices).some((each) => sameLanguage(each, name))) {
      throw new Error(`${name} is on the list already. Change it there.`);
    }
    const written: NoticeWording[] = LEVELS.flatMap((risk) =>
      optional(risk) ? { language: name, risk, text: text(risk) } : [],
    );
    const headings = englishHeadings().flatMap((english) => (optional(english) ? [[english, text(english)]] : []));
    if (written[0] && headings.length > 0) written[0].headings = Object.fromEntries(headings);
    if (!language && written.length === 0) throw new Error("Write the wording for at least one level.");
    return save({ notices: [...notices.filter((each) => !sameLanguage(each.language, name)), ...written] });
  }
  return (
    <DialogForm
      label={button.label}
      subject={language}
      look={button.look}
      title={`The notice in ${language ?? "another language"}`}
      submit="Save"
      onSubmit={saveWording}
    >
      {!language && (
        <Input label="Language" hint="Its English name, such as Vietnamese." name="language" required maxLength={40} />
      )}
      <p class="hint">{"{name}"} stands for the child's first name. Empty a box to take your wording away.</p>
      {LEVELS.map((risk) => (
        <TextArea
          key={risk}
          label={RISKS[risk].label}
          name={risk}
          rows={5}
          maxLength={3000}
          dir="auto"
          defaultValue={language && noticeText(notices, language, risk)}
        />
      ))}
      {!isShipped(language ?? "") && (
        <details>
          <summary>Headings and the table of scores</summary>
          <div class="stack">
            <p class="hint">Any that you leave empty stays in English. Keep the words in braces as they are.</p>
            {englishHeadings().map((english) => (
              <Input
                key={english}
                label={english}
                name={english}
                maxLength={240}
                dir="auto"
                defaultValue={language && ownHeadings(notices, language)?.[english]}
              />
            ))}
          </div>
        </details>
      )}
    </DialogForm>
  );
}
