import { PageHeader } from "../components/panels.tsx";
import { param } from "../shell/links.ts";
import type { ScreenProps } from "../shell/mount.tsx";
import { QueryTabs } from "../shell/query-tabs.tsx";
import { optionsOf } from "../wording/marks.ts";
import { ManyFiles } from "./many-files.tsx";
import { OneReading } from "./one-reading.tsx";

export function UploadScreen({ me: { timeZone } }: ScreenProps) {
  const isMany = param("files") === "many";
  return (
    <>
      <PageHeader
        title="Upload recordings"
        about="From a phone, a tablet or a voice recorder, in any ordinary format."
      />
      <QueryTabs
        label="How many"
        name="files"
        options={optionsOf({ "": "One reading", many: "Many files or a folder" })}
      />
      {isMany ? <ManyFiles timeZone={timeZone} /> : <OneReading timeZone={timeZone} />}
    </>
  );
}
