import { resetLinkFor } from "../classroom/people/resets";
import { print } from "./output";
import { withSite } from "./site";

/** For an administrator who has lost their own password, on a site that sends no mail. */
export function resetUser(root: string, email: string): Promise<void> {
  return withSite(root, async (site) =>
    print(await resetLinkFor(site, email.trim().toLowerCase())),
  );
}
