import { useEffect, useRef, useState } from "preact/hooks";

/** One reading shows as soon as it is scored, while an hour's batch does not fill the audit log with views. */
const pollDelayMs = (waitedMs: number) => Math.min(10_000, 200 + waitedMs / 10);

export interface Load<T> {
  data?: T;
  error?: Error;
  reload: () => void;
  /** Shows what a change returned, without asking again. */
  set: (data: T) => void;
}

/**
 * Each question takes a turn, which says on its answer whether no later one has been answered. So a slow answer never
 * undoes a newer one, and a link that is slower than the polls still gets through.
 */
export function inOrder(): () => () => boolean {
  let [asked, answered] = [0, 0];
  return () => {
    const turn = ++asked;
    return () => turn === (answered = Math.max(answered, turn));
  };
}

/** Loads when `keys` change, and again while `isWorking` says that the server has not finished. */
export function useLoad<T>(load: () => Promise<T>, keys: unknown[] = [], isWorking?: (data: T) => boolean): Load<T> {
  const key = JSON.stringify(keys);
  const [state, setState] = useState<{ key?: string; data?: T; error?: Error }>({});
  const [attempt, setAttempt] = useState(0);
  const reload = () => setAttempt((count) => count + 1);

  const [takeTurn] = useState(inOrder);

  useEffect(() => {
    const isNewest = takeTurn();
    load().then(
      (data) => isNewest() && setState({ key, data }),
      (error: Error) => isNewest() && setState((old) => ({ key, error, data: old.key === key ? old.data : undefined })),
    );
  }, [key, attempt]);

  const waitingSince = useRef<number | undefined>(undefined);
  useEffect(() => {
    const isWaiting = state.data !== undefined && isWorking?.(state.data);
    waitingSince.current = isWaiting ? (waitingSince.current ?? Date.now()) : undefined;
    if (waitingSince.current === undefined) return;
    const timer = setTimeout(reload, pollDelayMs(Date.now() - waitingSince.current));
    return () => clearTimeout(timer);
  }, [state]);

  // What was loaded for other keys is never shown under the new ones.
  const { data, error } = state.key === key ? state : {};
  function set(next: T) {
    const isNewest = takeTurn();
    if (isNewest()) setState({ key, data: next });
  }
  return { data, error, reload, set };
}

/** Loads again when `version` changes, with the last answer still shown meanwhile. `false` means that it is not time yet. */
export function useRefresh(reload: () => void, version: string | false): void {
  const loaded = useRef(version);
  useEffect(() => {
    if (version !== false && version !== loaded.current) reload();
    loaded.current = version;
  }, [version]);
}
