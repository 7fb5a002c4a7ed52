import type { ReactNode } from "react";
import type { Point } from "@/lib/problem/figure";

const HEAD_LENGTH = 8;

export function Arrow({
  from,
  to,
  className = "",
}: {
  from: Point;
  to: Point;
  className?: string;
}): ReactNode {
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  const degrees = (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;
  return (
    <g
      className={`arrow ${className}`}
      transform={`translate(${to.join(" ")}) rotate(${degrees.toFixed(2)})`}
    >
      <line x1={-length.toFixed(1)} x2={1 - HEAD_LENGTH} />
      <path d={`M0 0l${-HEAD_LENGTH} -4v8z`} />
    </g>
  );
}
