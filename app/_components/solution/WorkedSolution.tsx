import type { ReactNode } from "react";
import type { Solution, WorkedStep } from "@/lib/problem/solution";
import { capitalised } from "@/lib/problem/text";
import { Blocks } from "../blocks/Blocks";
import { Formula, Prose } from "../Prose";

export function Working({
  step: { name, part, why, lines },
  children,
}: {
  step: WorkedStep;
  children?: ReactNode;
}): ReactNode {
  return (
    <>
      {part && <h3>{part}</h3>}
      <div className="worked-step">
        <div className="step-heading">
          <strong>{capitalised(name)}</strong>
          {children}
        </div>
        {why && (
          <p>
            <Prose text={why} />
          </p>
        )}
        {lines.map(({ links, option }, i) => (
          <div key={i} className="equation" data-option={option}>
            {links.map((link, k) => (
              // The empty group gives a leading sign the spacing that it has in mid-line.
              <Formula key={k} tex={/^(=|\\approx)/.test(link) ? `{}${link}` : link} />
            ))}
            {option === "wins" && (
              <span className="winner">
                ✓ <span>largest</span>
              </span>
            )}
          </div>
        ))}
      </div>
    </>
  );
}

export function Review({ blocks }: { blocks: Solution["review"] }): ReactNode {
  return (
    blocks.length > 0 && (
      <>
        <h3>Looking back</h3>
        <Blocks blocks={blocks} />
      </>
    )
  );
}
