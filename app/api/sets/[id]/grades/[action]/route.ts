import { SAVED } from "@/app/_server/replies";
import { actions, jsonRoute } from "@/app/_server/route";
import * as overrides from "@/lib/classroom/grades/overrides";
import { regrade, regradeSchema } from "@/lib/classroom/grades/regrade";

export const POST = actions({
  points: jsonRoute(overrides.pointsOverrideSchema, async ({ site, actor, id, body }) => {
    await overrides.overridePoints(site, actor, id, body);
    return SAVED;
  }),
  step: jsonRoute(overrides.stepOverrideSchema, async ({ site, actor, id, body }) => {
    await overrides.overrideStep(site, actor, id, body);
    return SAVED;
  }),
  regrade: jsonRoute(regradeSchema, ({ site, actor, id, body }) => regrade(site, actor, id, body)),
});
