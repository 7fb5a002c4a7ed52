import type { ReactNode } from "react";
import { SaveStatus } from "../sheet/SaveStatus";
import type { Paper } from "./PaperBar";
import { SavingLink } from "./SavingLink";

/** Under a problem of a paper that is handed in whole. */
export function PaperActions({ paper: { links, open } }: { paper: Paper }): ReactNode {
  const next = links[open + 1];
  return (
    <div className="sheet-actions">
      <div className="actions">
        <SavingLink id="proceed" className="button primary" href={next ?? links[0]}>
          {next ? "Next problem" : "Back to the first"}
        </SavingLink>
        {!next && (
          <span className="quiet">That was the last. Look over your work, or hand in.</span>
        )}
      </div>
      <SaveStatus />
    </div>
  );
}
