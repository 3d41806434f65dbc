import { useState } from "preact/hooks";
import type { Place } from "../../../functions/contract/classroom.ts";
import { api } from "../api/client.ts";
import { DialogForm } from "../components/dialog.tsx";
import { PrintButton } from "../components/form.tsx";
import { Notice, PageHeader } from "../components/panels.tsx";
import { Empty, Loaded, Loading } from "../components/states.tsx";
import { useLoad, useRefresh } from "../components/use-load.ts";
import { linkTo, param, useSetParams } from "../shell/links.ts";
import { Board } from "./board.tsx";
import { Cards } from "./cards.tsx";
import { ChooseText, StartCard } from "./start-card.tsx";
import { useBoard } from "./use-board.ts";

const isLoopback = ["127.0.0.1", "localhost"].includes(location.hostname);

/** A class's or group's screening: what is due, the cards and the board. */
export function SittingScreen({ place }: { place: Place }) {
  const setParams = useSetParams();
  const query = { ...place, passageId: param("passage") };
  const load = useLoad(() => api("getSitting", { query }), [query]);
  const { turns, isStale, reload } = useBoard(place);
  const [areCardsShown, showCards] = useState(false);
  // Another tab, or midnight, can start or end the cards.
  useRefresh(load.reload, turns ? turns.map(({ studentId, isOpen }) => `${studentId} ${isOpen}`).join() : false);

  const children = load.data?.children ?? [];
  const hasCards = children.some(({ code }) => code);
  const unfinished = (turns ?? []).filter(
    ({ isOpen, state, livePassageId }) =>
      !isOpen && !livePassageId && ["stuck", "again", "not-started"].includes(state),
  ).length;
  const offersStart = !turns?.length || unfinished > 0 || children.some(({ due }) => due.length > 0);
  const choice = { passageId: query.passageId, onChoose: (passage?: string) => setParams({ passage }) };
  function refresh() {
    load.reload();
    reload();
  }

  const actions = (
    <>
      <a class="button" href={linkTo("/score/", { class: place.classId })}>
        Score live
      </a>
      {!offersStart && <ChooseText {...choice} />}
      {(hasCards || turns?.some(({ state }) => state === "live")) && (
        <DialogForm
          label="End"
          title="End the screening?"
          submit="End every card"
          isDangerous
          onSubmit={() => api("endSitting", { query: place }).then(refresh)}
        >
          <p>
            The codes stop working. A child who is reading can finish, and readings still on a device are taken for
            seven days.
          </p>
        </DialogForm>
      )}
      {hasCards && (
        <>
          <button class="button" aria-pressed={areCardsShown} onClick={() => showCards(!areCardsShown)}>
            Show the cards
          </button>
          <PrintButton look="primary">Print the cards</PrintButton>
        </>
      )}
    </>
  );
  return (
    <>
      <div class="screen-only">
        <PageHeader title="Record a class" about={load.data?.name} actions={actions} />
      </div>
      <Loaded from={load}>
        {(sitting) =>
          children.length === 0 ? (
            <Empty title="There is nobody to record yet">Add students on the Students page.</Empty>
          ) : !turns ? (
            <Loading />
          ) : (
            <>
              {offersStart && (
                <StartCard
                  sitting={sitting}
                  unfinished={unfinished}
                  {...choice}
                  onStart={() => api("startSitting", { query }).then(load.set).then(reload)}
                />
              )}
              {hasCards && isLoopback && (
                <div class="screen-only">
                  <Notice>
                    Earmark is running on this computer alone, so the children take turns at it with “Read here”. For
                    their own devices it needs a public address.
                  </Notice>
                </div>
              )}
              <Cards sitting={sitting} isShown={areCardsShown && hasCards} />
              <Board sitting={sitting} place={place} turns={turns} isStale={isStale} onChange={refresh} />
            </>
          )
        }
      </Loaded>
    </>
  );
}
