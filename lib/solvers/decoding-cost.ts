import { minus, plus, power, square, times } from "../problem/arithmetic";
import type { Sheet } from "../problem/sheet";
import { datum, type Term } from "../problem/term";
import { tex } from "../problem/text";

export interface DecodingTask {
  readonly length: number;
  readonly tagCount: number;
  readonly width: number;
}

export function decodingCost(
  task: DecodingTask,
  sheet: Sheet<"sequences" | "viterbi" | "greedy" | "beam", "power-swapped" | "first-word">,
): void {
  const n = datum(task.length, () => "n");
  const k = datum(task.tagCount, () => "K");
  const width = datum(task.width, () => tex`\beta`);
  const overSentence = (...perWord: Term[]): Term =>
    sheet.makes("first-word") ? times(n, ...perWord) : plus(k, times(minus(n, 1), ...perWord));

  sheet.count("sequences", sheet.makes("power-swapped") ? power(n, k) : power(k, n));
  sheet.count("viterbi", overSentence(square(k)));
  sheet.count("greedy", times(n, k));
  sheet.count("beam", overSentence(k, width));
}
