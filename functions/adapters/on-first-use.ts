/** Opens once. A failure is not kept, since a download or a shortage of memory may pass. */
export function onFirstUse<Value>(open: () => Promise<Value>): () => Promise<Value> {
  let opened: Promise<Value> | undefined;
  return () =>
    (opened ??= open().catch((error: unknown) => {
      opened = undefined;
      throw error;
    }));
}
