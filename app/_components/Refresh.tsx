"use client";

import { useRouter } from "next/navigation";
import { useEffect } from "react";

/** Keeps a page up to date, and leaves what is typed or ticked on it alone. */
export function Refresh({ seconds }: { seconds: number }): null {
  const router = useRouter();
  useEffect(() => {
    // A refresh that fails replaces the page with the browser's own error.
    async function refresh(): Promise<void> {
      const isUp = !document.hidden && (await fetch("/api/health").catch(() => undefined))?.ok;
      if (isUp) router.refresh();
    }
    const timer = setInterval(() => void refresh(), seconds * 1000);
    return () => clearInterval(timer);
  }, [router, seconds]);
  return null;
}
