// Moving between boxes.

export const inputId = (step: string): string => `box-${step}`;

export function inputOf(step: string): HTMLInputElement | null {
  return document.getElementById(inputId(step)) as HTMLInputElement | null;
}

/** Selects the text too, so that typing replaces it, as in a spreadsheet. */
export function focusBox(step: string): void {
  inputOf(step)?.focus();
  inputOf(step)?.select();
}

/** The box after this one or before it. After the last comes the page's main button. */
export function moveOn(asked: readonly string[], step: string, by: 1 | -1): void {
  const next = asked[asked.indexOf(step) + by];
  if (next) focusBox(next);
  else if (by === 1) document.getElementById("proceed")?.focus();
}

const DIRECTIONS: Readonly<Record<string, readonly [x: number, y: number]>> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};

/** Left and right move the caret, until it has nowhere to go or the whole text is selected. */
function leavesText({ selectionStart, selectionEnd, value }: HTMLInputElement, x: number): boolean {
  return x === 0 || (x < 0 ? selectionStart === 0 : selectionEnd === value.length);
}

/**
 * The box that an arrow key leads to. It goes by where the boxes are on the screen, and so works
 * alike in a table, a trellis and a network.
 */
export function boxTowards(
  key: string,
  from: HTMLInputElement,
  asked: readonly string[],
): string | undefined {
  const direction = DIRECTIONS[key];
  if (!direction || !leavesText(from, direction[0])) return undefined;
  const [x, y] = direction;
  const here = from.getBoundingClientRect();
  let nearest: { step: string; cost: number } | undefined;
  for (const step of asked) {
    const there = inputOf(step)?.getBoundingClientRect();
    if (!there) continue;
    const across = there.x + there.width / 2 - (here.x + here.width / 2);
    const down = there.y - here.y;
    const ahead = x * across + y * down;
    const aside = Math.abs(y * across + x * down);
    // Sideways keeps to its row, give or take one box. Up and down may go on to the next table.
    if (
      ahead < here.height / 2 ||
      (x !== 0 && (aside > 1.5 * here.height || ahead < here.width / 2))
    )
      continue;
    const cost = ahead + aside * (x === 0 ? 0.5 : 2);
    if (!nearest || cost < nearest.cost) nearest = { step, cost };
  }
  return nearest?.step;
}
