import type { Site } from "../../platform/site";
import type { Attempt } from "../attempts";
import type { Submission } from "../submissions";

/** What people, and not the grader, have said of one step of a try. */
export interface Remark {
  readonly step: string;
  readonly override?: { readonly share: number; readonly comment: string };
  readonly request?: {
    readonly message: string;
    readonly isAnswered: boolean;
    readonly reply: string;
  };
}

/** Only on the steps whose marks are shown, since an override would give a verdict away. */
export async function remarksOn(
  { db }: Site,
  { id: attemptId, place }: Attempt,
  shown?: Submission,
): Promise<Remark[]> {
  if (!place || !shown?.marks) return [];
  const { number } = shown;
  const overrides = await db.override.findMany({
    where: { sittingId: place.seat.sitting.id, slot: place.slot, number },
  });
  const requests = await db.secondLook.findMany({ where: { submission: { attemptId, number } } });
  return Object.keys(shown.marks.steps).flatMap((step) => {
    const [override, asked] = [
      overrides.find((one) => one.step === step),
      requests.find((one) => one.step === step),
    ];
    const request = asked && {
      message: asked.message,
      isAnswered: !!asked.answeredAt,
      reply: asked.reply,
    };
    return override || request ? { step, override, request } : [];
  });
}
