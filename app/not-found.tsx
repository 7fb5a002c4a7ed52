import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Catalogue } from "./_components/Catalogue";

export const metadata: Metadata = { title: "Not found" };

export default function NotFoundPage(): ReactNode {
  return (
    <>
      <h1>There is nothing at this address</h1>
      <p className="lede">
        The link may have been cut short, or it may be to an attempt made in another browser or by
        an account that is not signed in. These are the exercises.
      </p>
      <Catalogue />
    </>
  );
}
