import { type ModelKind, SHIPPED } from "../../contract/models.ts";
import { Task } from "../../contract/tasks.ts";
import type { PassageDifficulty } from "../../domain/nightly/passage-difficulty.ts";
import {
  afterErasure,
  historyOf,
  type ModelHistory,
  type Publication,
  retiredWith,
} from "../../domain/nightly/publication.ts";
import { MANIFEST_ID } from "../../adapters/shipped-manifest.ts";
import { documentOf } from "../../ports/documents.ts";
import type { Ports } from "../../ports/ports.ts";
import { recordOf, type Table } from "../../ports/table.ts";

export const publications = recordOf<Publication>()({ name: "publication", version: 1, partition: [], sort: [] });

/** By `kind/version`. A version's name holds the hash of its body, so a body never changes. */
export const modelBodies = documentOf<unknown>({
  name: "model",
  version: 2,
  area: "models",
  /** A district's verdict was one line for every task. */
  upgrade(stored) {
    const { slope, intercept } = stored as { slope?: number; intercept?: number };
    return slope === undefined ? stored : Object.fromEntries(Task.options.map((task) => [task, [intercept, slope]]));
  },
});

export class MissingModel extends Error {
  override name = "MissingModel";
}

const lastLoaded = new Map<string, { version: string; body: unknown }>();

/** Undefined for the shipped model. */
export async function modelBody<Body>(ports: Ports, kind: ModelKind, version: string): Promise<Body | undefined> {
  if (version === SHIPPED) return undefined;
  const key = `${ports.district}/${kind}`;
  const loaded = lastLoaded.get(key);
  if (loaded?.version === version) return loaded.body as Body;
  const body = await modelBodies.get(ports.objects, `${kind}/${version}`);
  if (body === undefined) throw new MissingModel(`The ${kind} model ${version} is not in the store.`);
  lastLoaded.set(key, { version, body });
  return body as Body;
}

export async function loadHistory(table: Table, kind: ModelKind): Promise<ModelHistory> {
  return historyOf(await table.get(publications, {}), kind, MANIFEST_ID);
}

/** The district's model for what the models of this manifest have scored: the live one, or else the one of their time. */
export async function modelFor<Body>(ports: Ports, kind: ModelKind, manifest: string | undefined) {
  const history = await loadHistory(ports.table, kind);
  const version = manifest === MANIFEST_ID ? history.live : retiredWith(history, manifest);
  return { version, body: await modelBody<Body>(ports, kind, version) };
}

export function liveModel<Body>(ports: Ports, kind: ModelKind): Promise<{ version: string; body?: Body }> {
  return modelFor<Body>(ports, kind, MANIFEST_ID);
}

export async function livePassageDifficulty(ports: Ports): Promise<PassageDifficulty | undefined> {
  return (await liveModel<PassageDifficulty>(ports, "passage-difficulty")).body;
}

/** A model that awaits approval, or is being fitted, may have learned from a child who has now been erased. */
export async function withdrawOffers(table: Table): Promise<void> {
  await table.update(publications, {}, afterErasure);
}
