import { Readable } from "node:stream";
import { z } from "zod";
import { actions, fileRoute, jsonRoute } from "@/app/_server/route";
import { membershipOf } from "@/lib/classroom/courses/access";
import { answerSchema, answerSecondLook } from "@/lib/classroom/grades/second-looks";
import { gradeFile } from "@/lib/exchange/gradebook";
import { EXPORT_FORMATS } from "@/lib/exchange/gradebook/names";

export const GET = actions({
  export: fileRoute(
    z.object({ format: z.enum(EXPORT_FORMATS) }),
    async ({ site, actor, id, body }) => {
      const { course } = await membershipOf(site, actor, id, "own");
      const { name, type, parts } = await gradeFile(site, course, body.format);
      return { name, type, content: Readable.toWeb(Readable.from(parts)) as ReadableStream };
    },
  ),
});

export const POST = actions({
  answer: jsonRoute(answerSchema, ({ site, actor, id, body }) =>
    answerSecondLook(site, actor, id, body),
  ),
});
