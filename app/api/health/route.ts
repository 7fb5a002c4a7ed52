import { isAnswering } from "@/lib/platform/database";
import { currentSite } from "@/lib/platform/site";

export const dynamic = "force-dynamic";

export async function GET(): Promise<Response> {
  const ok = await isAnswering(currentSite().db);
  return Response.json({ ok }, { status: ok ? 200 : 503 });
}
