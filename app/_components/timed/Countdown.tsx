"use client";

import { useEffect, useEffectEvent, useState, type ReactNode } from "react";
import type { Clock } from "@/lib/classroom/sets/sitting";
import { post } from "../post";

const ASK_EVERY_MS = 30_000;
const ASK_AT_ZERO_MS = 2000;

interface Props {
  readonly milliseconds: number;
  /** The route that knows of added time. With one, only the server says that the time is up. */
  readonly clock?: string;
  readonly onZero: () => void;
  readonly onOver: () => void;
}

function clockText(seconds: number): string {
  const two = (count: number): string => String(count).padStart(2, "0");
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60)];
  return `${hours > 1 ? `${hours}:${two(minutes % 60)}` : minutes}:${two(seconds % 60)}`;
}

/** Counts down from the server's figure, so that a device whose clock is wrong keeps good time. */
export function Countdown({ milliseconds, clock, onZero, onOver }: Props): ReactNode {
  const [left, setLeft] = useState(milliseconds);
  const reachZero = useEffectEvent(onZero);
  const end = useEffectEvent(onOver);

  useEffect(() => {
    let zeroAt = Date.now() + milliseconds;
    let askedAt = Date.now();
    async function ask(route: string): Promise<void> {
      askedAt = Date.now();
      const told = await post<Clock>(route, {});
      if (told.millisecondsLeft === undefined) end();
      else zeroAt = Date.now() + told.millisecondsLeft;
    }
    const timer = setInterval(() => {
      const now = Date.now();
      setLeft(Math.max(0, zeroAt - now));
      const isDue = Math.abs(now - askedAt) >= (now < zeroAt ? ASK_EVERY_MS : ASK_AT_ZERO_MS);
      // With the network down it counts on, and asks again.
      if (clock && isDue) ask(clock).catch(() => {});
    }, 500);
    return () => clearInterval(timer);
  }, [milliseconds, clock]);

  const isZero = left === 0;
  useEffect(() => {
    if (isZero) reachZero();
  }, [isZero]);

  const seconds = Math.ceil(left / 1000);
  return (
    <span role="timer" aria-label="Time left" data-low={seconds <= 120 || undefined}>
      {clockText(seconds)}
    </span>
  );
}
