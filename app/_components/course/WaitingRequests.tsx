import type { ReactNode } from "react";
import { counted } from "@/lib/problem/text";

export function WaitingRequests({
  courseId,
  count,
}: {
  courseId: string;
  count: number;
}): ReactNode {
  return (
    count > 0 && (
      <p className="notice warning">
        <a href={`/courses/${courseId}/second-looks`}>
          {counted(count, "request")} for a second look {count === 1 ? "is" : "are"} waiting
        </a>
      </p>
    )
  );
}
