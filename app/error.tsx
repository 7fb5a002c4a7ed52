"use client";

import type { ReactNode } from "react";

export default function ErrorPage(): ReactNode {
  return (
    <>
      <h1>This page could not be shown</h1>
      <p className="lede">
        Something failed on the server. What you typed is kept in this browser.
      </p>
      <button className="button primary" onClick={() => location.reload()}>
        Try again
      </button>
    </>
  );
}
