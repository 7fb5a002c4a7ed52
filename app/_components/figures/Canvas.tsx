import type { ReactNode } from "react";

/** How much larger than its own units a drawing may grow, on a wide screen. */
const MAX_SCALE = 1.25;

interface Props {
  readonly width: number;
  readonly height: number;
  readonly description: string;
  readonly children: ReactNode;
}

export function Canvas({ width, height, description, children }: Props): ReactNode {
  return (
    <svg
      className="drawing"
      viewBox={`0 0 ${width} ${height}`}
      style={{ maxWidth: width * MAX_SCALE }}
      role="img"
      aria-label={description}
    >
      {children}
    </svg>
  );
}
