import { useEffect } from "preact/hooks";
import type { RecordingStatus } from "../../../functions/contract/recordings.ts";
import { Card, Figure, Progress } from "../components/panels.tsx";
import { Problem } from "../components/states.tsx";
import { useLeaveWarning } from "../components/use-leave-warning.ts";
import { count, whole } from "../wording/numbers.ts";
import type { Batch, FileResult } from "./batch.ts";
import { FileTable } from "./file-table.tsx";
import { isUnderway, useBatch } from "./use-batch.ts";

/** Holds two counts and no file's name, which may be a child's. */
const INTERRUPTED = "earmark.interrupted-upload";
export const interruptedUpload = () => localStorage.getItem(INTERRUPTED);

export function BatchProgress({ batch, onBack }: { batch: Batch; onBack: () => void }) {
  const { rows, send, isSending, error } = useBatch(batch);
  const total = batch.bundles.flatMap(({ recordings }) => recordings).length;
  const withResult = (wanted: FileResult["result"]) => rows.filter(({ result }) => result === wanted).length;
  const withStatus = (wanted: RecordingStatus) => rows.filter(({ recording }) => recording?.status === wanted).length;
  const [inTray, unscored, refused] = [
    withStatus("waiting"),
    withStatus("unscorable") + withStatus("failed"),
    withResult("refused"),
  ];
  const followed = rows.filter(({ recordingId }) => recordingId).length;
  const underway = rows.filter(isUnderway).length;
  const unconfirmed = rows.filter(({ recording }) => recording?.unconfirmed).length;
  const withoutFile = withResult("no-file");
  const ended = rows.length - withoutFile;
  const missing = total - ended + withResult("not-sent");
  const uploaded = total - missing - refused;

  useLeaveWarning(isSending);
  useEffect(() => {
    if (ended === total) localStorage.removeItem(INTERRUPTED);
    else if (ended > 0) localStorage.setItem(INTERRUPTED, `${whole(ended)} of ${count(total, "file")}`);
  }, [ended]);

  function title(): string {
    if (isSending) return "Uploading: keep this page open";
    if (missing > 0) return `${count(missing, "file")} did not upload`;
    return underway > 0 ? "The upload is over. Scoring goes on if you leave." : "All done";
  }

  return (
    <>
      <Card title={title()}>
        <Progress label={`Uploaded ${whole(uploaded)} of ${whole(total)}`} done={uploaded} total={total} />
        {followed > 0 && (
          <Progress
            label={`Finished ${whole(followed - underway)} of ${whole(followed)}`}
            done={followed - underway}
            total={followed}
          />
        )}
        <Problem error={error} />
        <dl class="figures">
          <Figure label="Scored" value={whole(withStatus("scored"))}>
            {unconfirmed > 0 && <a href="/review/">{whole(unconfirmed)} to confirm</a>}
          </Figure>
          <Figure label="In the tray" value={whole(inTray)}>
            {inTray > 0 && <a href="/recordings/?list=tray">Say who read them</a>}
          </Figure>
          <Figure label="No score" value={whole(unscored)}>
            {unscored > 0 && (
              <a href={withStatus("failed") > 0 ? "/recordings/?list=unfinished" : "/review/"}>Review them</a>
            )}
          </Figure>
          <Figure label="Already here" value={whole(withResult("duplicate"))}>
            Counted once
          </Figure>
          {refused > 0 && (
            <Figure label="Refused" value={whole(refused)}>
              The reasons are below
            </Figure>
          )}
          {withoutFile > 0 && (
            <Figure label="Rows with no file" value={whole(withoutFile)}>
              They are listed below
            </Figure>
          )}
        </dl>
        {!isSending && (
          <div class="row">
            {missing > 0 ? (
              <button class="button primary" onClick={send}>
                Send the rest
              </button>
            ) : (
              <a class="button primary" href="/">
                See the results
              </a>
            )}
            {missing + inTray + withoutFile > 0 && (
              <button class="button" onClick={onBack}>
                Change the manifest or date
              </button>
            )}
            {missing === 0 && (
              <a class="button" href={location.href}>
                Upload more
              </a>
            )}
          </div>
        )}
      </Card>
      {rows.length > 0 && <FileTable rows={rows} />}
    </>
  );
}
