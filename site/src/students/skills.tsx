import {
  PHONICS_CATEGORIES,
  type PhonicsCategory,
  type Showing,
  type Standing,
  type StudentKnowledge,
} from "../../../functions/contract/knowledge.ts";
import { api } from "../api/client.ts";
import { Card } from "../components/panels.tsx";
import { Loaded } from "../components/states.tsx";
import { Table } from "../components/table.tsx";
import { useLoad } from "../components/use-load.ts";
import { badgeColumn } from "../shell/columns.tsx";
import { recordingLink } from "../shell/links.ts";
import { count, whole } from "../wording/numbers.ts";
import { KNOWLEDGE } from "../wording/recordings.ts";
import { WordListOffer } from "./word-list-offer.tsx";
import { Words } from "./words.tsx";

interface KnowledgeProps {
  knowledge: StudentKnowledge;
  studentId: string;
}

export function Skills({ studentId }: { studentId: string }) {
  return (
    <Loaded from={useLoad(() => api("getStudentKnowledge", { params: { studentId } }))}>
      {(knowledge) => (
        <>
          <Phonics knowledge={knowledge} studentId={studentId} />
          <Words knowledge={knowledge} studentId={studentId} />
        </>
      )}
    </Loaded>
  );
}

/** Each word opens its recording at that word. */
function Showings({ showings }: { showings: Showing[] }) {
  const distinct = [...Map.groupBy(showings, ({ word }) => word).values()].flatMap((same) => same.slice(0, 1));
  return (
    <ul class="chips">
      {distinct.slice(0, 4).map(({ readingId, token, word, correct }) => (
        <li key={word} class={correct ? "good" : "bad"}>
          <a
            class="chip"
            href={recordingLink(readingId, token)}
            aria-label={`${word}, ${correct ? "read correctly" : "missed"}`}
          >
            {correct ? "✓" : "✕"} {word}
          </a>
        </li>
      ))}
    </ul>
  );
}

function Phonics({
  knowledge: { categories, mappings, wordsRead, wordLists, minimumEvidence },
  studentId,
}: KnowledgeProps) {
  const rows = (Object.keys(PHONICS_CATEGORIES) as PhonicsCategory[]).map((id) => {
    const showings = mappings.filter(({ category }) => category === id).flatMap((mapping) => mapping.shownBy);
    // The evidence that bears out the standing comes first.
    const wanted = categories[id].status === "known";
    return {
      ...PHONICS_CATEGORIES[id],
      ...categories[id],
      wordList: wordLists[id],
      shownBy: showings.toSorted((a, b) => Number(b.correct === wanted) - Number(a.correct === wanted)),
    };
  });
  const standing = (least: number) =>
    badgeColumn("Standing", ({ status, encounters, errors }: Standing) =>
      status === "not-enough-evidence" && encounters >= least && errors > 0
        ? { label: "Mixed so far", tone: "neutral" }
        : KNOWLEDGE[status],
    );
  const shownBy = {
    header: "Words that show it",
    value: (row: { shownBy: Showing[] }) => [...new Set(row.shownBy.map(({ word }) => word))].join(", "),
    cell: (row: { shownBy: Showing[] }) => <Showings showings={row.shownBy} />,
  };
  const missed = {
    header: "Missed",
    isNumber: true,
    value: ({ errors, encounters }: { errors: number; encounters: number }) =>
      `${whole(errors)} of ${whole(encounters)}`,
  };
  return (
    <Card
      title="Phonics skills"
      about={`From ${count(wordsRead, "word")} read aloud, and any letter sounds and nonsense words. A skill is known once it has been right in many different words. “Mixed” has too many misses for that, and too few to call it a gap. Choose a word to hear it.`}
    >
      <Table
        name="Phonics skills"
        subject={{ studentId }}
        rows={rows}
        columns={[
          {
            header: "Skill",
            value: ({ name }) => name,
            cell: ({ name, examples }) => (
              <>
                {name} <span class="hint">{examples}</span>
              </>
            ),
          },
          standing(minimumEvidence.category),
          missed,
          shownBy,
          {
            header: "To settle it",
            cell: ({ name, wordList }) => wordList && <WordListOffer skill={name} words={wordList} />,
          },
        ]}
      />
      <details>
        <summary>Each letter-sound</summary>
        <Table
          name="Letter-sounds"
          subject={{ studentId }}
          rows={mappings}
          columns={[
            { header: "Letter-sound", value: ({ label }) => label },
            { header: "Skill", value: ({ category }) => PHONICS_CATEGORIES[category].name },
            standing(minimumEvidence.mapping),
            missed,
            shownBy,
          ]}
        />
      </details>
    </Card>
  );
}
