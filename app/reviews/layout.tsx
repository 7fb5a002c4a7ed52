import type { ReactNode } from "react";
import "@/app/_styles/review.css";

export default function ReviewLayout({ children }: { children: ReactNode }): ReactNode {
  return children;
}
