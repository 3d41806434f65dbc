import { useEffect, useRef, useState } from "preact/hooks";
import type { Marking, Sheet } from "../../../functions/contract/marking.ts";
import type { PassageDetail } from "../../../functions/contract/passages.ts";
import type { StudentSummary } from "../../../functions/contract/students.ts";
import type { LiveScore } from "../../../functions/contract/uploads.ts";
import { sha256Of } from "../api/files.ts";
import { ActionButton } from "../components/form.tsx";
import { Badge, Card } from "../components/panels.tsx";
import { TapScoring } from "../marking/tap-scoring.tsx";
import { useTicks } from "../recorder/use-ticks.ts";
import { askFirst } from "../recording/ask-first.tsx";
import { today } from "../wording/dates.ts";
import { Directions } from "./directions.tsx";
import { startRecording } from "./start-recording.ts";

interface Begun {
  recording?: Awaited<ReturnType<typeof startRecording>>;
  /** Why there is no audio. */
  silence?: string;
  labels: Pick<LiveScore, "key" | "recordedOn" | "recordedTime">;
}

interface LiveTurnProps {
  student: StudentSummary;
  passage: PassageDetail;
  sheet: Sheet;
  keepsAudio: boolean;
  timeZone: string;
  onBusy: (isBusy: boolean) => void;
  onSkip?: () => void;
  onSave: (score: LiveScore, audio?: File) => Promise<void>;
}

/** One child's turn: the directions, then the sheet. */
export function LiveTurn({ student, passage, sheet, keepsAudio, timeZone, onBusy, onSkip, onSave }: LiveTurnProps) {
  const [begun, setBegun] = useState<Begun>();
  const mayRecord = !student.flags.includes("do-not-record");
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (begun) holder.current?.scrollIntoView({ block: "start" });
    else holder.current?.querySelector<HTMLElement>(".primary")?.focus();
    return () => void begun?.recording?.end();
  }, [begun]);

  async function begin() {
    onBusy(true);
    const labels = {
      key: crypto.randomUUID(),
      recordedOn: today(timeZone),
      recordedTime: new Date().toLocaleTimeString("sv-SE", { timeZone }),
    };
    if (!mayRecord || !keepsAudio)
      return setBegun({ labels, silence: mayRecord ? undefined : "This child may not be recorded." });
    setBegun(
      await startRecording().then(
        (recording) => ({ labels, recording }),
        () => ({ labels, silence: "No microphone could be used, so no audio is kept." }),
      ),
    );
  }
  async function save(marking: Marking, endedAt: number) {
    const file = await begun!.recording?.end(1000 * endedAt);
    const audio = file && { bytes: file.size, sha256: await sha256Of(file) };
    await onSave(
      {
        ...begun!.labels,
        studentId: student.id,
        passageId: passage.id,
        passageVersion: passage.version,
        marking,
        audio,
      },
      file,
    );
  }
  async function abandon() {
    if (
      !(await askFirst({
        title: "Discard this turn?",
        text: "Its marks and audio will not be saved.",
        confirm: "Discard",
      }))
    )
      return;
    setBegun(undefined);
    onBusy(false);
  }

  return (
    <div ref={holder}>
      <Card title={student.name} about={begun && !begun.recording && (begun.silence ?? "No audio is kept.")}>
        {begun ? (
          <>
            <Scoring sheet={sheet} recording={begun.recording} onSave={save} />
            <p>
              <ActionButton look="small quiet" action={abandon}>
                Discard this turn
              </ActionButton>
            </p>
          </>
        ) : (
          <>
            <Directions passage={passage} />
            <div class="row">
              <ActionButton look="primary" action={begin}>
                Begin
              </ActionButton>
              {onSkip && (
                <button class="button" onClick={onSkip}>
                  Skip for now
                </button>
              )}
            </div>
          </>
        )}
      </Card>
    </div>
  );
}

function Scoring({
  sheet,
  recording,
  onSave,
}: Pick<Begun, "recording"> & { sheet: Sheet; onSave: (marking: Marking, endedAt: number) => Promise<void> }) {
  const [nowSeconds, setNow] = useState(performance.now() / 1000);
  useTicks(() => setNow(performance.now() / 1000));
  // A flawless minute has no tap in it, and a phone would go dark.
  useEffect(() => {
    const lock = navigator.wakeLock?.request().catch(() => undefined);
    return () => void lock?.then((held) => held?.release());
  }, []);
  return (
    <>
      {recording && (
        <p>
          <Badge
            {...(recording.isOn()
              ? { tone: "bad", label: "● Recording" }
              : { tone: "neutral", label: "Not recording" })}
          />
        </p>
      )}
      <TapScoring sheet={sheet} nowSeconds={nowSeconds} save="Save and go on" onSave={onSave} />
    </>
  );
}
