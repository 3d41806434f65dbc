import { ModelKind } from "../../contract/models.ts";
import type { Platform } from "../../ports/ports.ts";
import { allSchools } from "../district/schools.ts";
import { refreshSchool } from "../tracing/refresh-school.ts";
import { endStoppedNights, nights } from "./nights.ts";
import { saveResults } from "../check/report.ts";
import { publishNight } from "./publish-night.ts";
import { refit } from "./refit.ts";

/**
 * A night is four steps: plan; a fit for each district and model; publish; a refresh for each school.
 * Step Functions runs them on AWS, and `runNight` on a laptop. Each is safe to repeat.
 */
export type NightlyEvent =
  | { step: "plan"; district?: string | null }
  | { step: "fit"; night: string; district: string; kind: ModelKind }
  | { step: "publish"; night: string; districts: string[] }
  | { step: "refresh"; district: string; schoolId: string };

export interface Plan {
  night: string;
  districts: string[];
  fits: NightlyEvent[];
}

export interface Published {
  failed: boolean;
  refreshes: NightlyEvent[];
}

export async function runStep(platform: Platform, event: NightlyEvent): Promise<Plan | Published | void> {
  switch (event.step) {
    case "plan":
      return plan(platform, event.district ? [event.district] : platform.districts);
    case "fit":
      return refit(platform.portsFor(event.district), event.night, event.kind);
    case "publish":
      return publish(platform, event.night, event.districts);
    case "refresh":
      return refreshSchool(platform.portsFor(event.district), event.schoolId);
  }
}

async function plan(platform: Platform, districts: string[]): Promise<Plan> {
  const night = platform.portsFor(districts[0]!).now().toISOString();
  for (const district of districts) {
    const { table } = platform.portsFor(district);
    await endStoppedNights(table);
    await table.put(nights, { night, status: "running", results: [] });
  }
  const fitsOf = (district: string) =>
    ModelKind.options.map((kind) => ({ step: "fit", night, district, kind }) as const);
  return { night, districts, fits: districts.flatMap(fitsOf) };
}

/** One district's failure does not hold back the others. */
async function publish(platform: Platform, night: string, districts: string[]): Promise<Published> {
  const published: Published = { failed: false, refreshes: [] };
  for (const district of districts) {
    const ports = platform.portsFor(district);
    // So that a check's results follow erasures though nobody opens its report.
    await saveResults(ports.table);
    if ((await publishNight(ports, night)) === "failed") published.failed = true;
    for (const { id } of await allSchools(ports.table))
      published.refreshes.push({ step: "refresh", district, schoolId: id });
  }
  return published;
}
