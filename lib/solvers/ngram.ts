import { over, product, sum } from "../problem/arithmetic";
import type { Sheet } from "../problem/sheet";
import { tally, type Place, type Term } from "../problem/term";
import { named, tex } from "../problem/text";

export const BOS = "<BOS>";
export const EOS = "<EOS>";

type Tokens = readonly string[];

export interface NgramModel {
  readonly corpus: readonly Tokens[];
  readonly sentence: Tokens;
  readonly n: number;
}

export interface Ngram {
  readonly context: Tokens;
  readonly word: string;
}

export function padded(sentence: Tokens, n: number): Tokens {
  return [...Array<string>(n - 1).fill(BOS), ...sentence, EOS];
}

/** One for each word of a sentence, and one for its end. */
export function ngramsOf(sentence: Tokens, n: number): Ngram[] {
  const tokens = padded(sentence, n);
  return tokens.slice(n - 1).map((word, i) => ({ context: tokens.slice(i, i + n - 1), word }));
}

/** The word at a place in the corpus. */
export function wordAt(corpus: readonly Tokens[], [sentence, position]: Place): string {
  return position < 0 ? BOS : (corpus[sentence][position] ?? EOS);
}

/** Every place where a word, or a sentence's end, comes after the context. */
function placesAfter(corpus: readonly Tokens[], context: Tokens): Place[] {
  const places: Place[] = [];
  corpus.forEach((tokens, sentence) => {
    for (let position = 0; position <= tokens.length; position++) {
      const start = position - context.length;
      const follows = context.every((word, k) => wordAt(corpus, [sentence, start + k]) === word);
      if (follows) places.push([sentence, position]);
    }
  });
  return places;
}

export function countSymbol(tokens: Tokens): string {
  return tokens.length > 0 ? tex`C(${named(...tokens)})` : "N";
}

/** How often an n-gram occurs, and how often its context does. */
export function countsOf(corpus: readonly Tokens[], { context, word }: Ngram): [Term, Term] {
  const places = placesAfter(corpus, context);
  const matches = places.filter((place) => wordAt(corpus, place) === word);
  return [
    tally(matches, () => countSymbol([...context, word])),
    tally(places, () => countSymbol(context)),
  ];
}

export function ngramProbability(
  { corpus, sentence, n }: NgramModel,
  sheet: Sheet<
    "count" | "contextCount" | "prob" | "probability",
    "no-eos" | "shorter-context" | "added"
  >,
): void {
  const order = sheet.makes("shorter-context") ? Math.max(1, n - 1) : n;
  const factors = ngramsOf(sentence, order).map((ngram, i) => {
    const [matches, contexts] = countsOf(corpus, ngram);
    const count = sheet.count(`count[${i}]`, matches);
    const contextCount = sheet.count(`contextCount[${i}]`, contexts);
    return sheet.real(`prob[${i}]`, over(count, contextCount));
  });
  const used = sheet.makes("no-eos") ? factors.slice(0, -1) : factors;
  sheet.real("probability", sheet.makes("added") ? sum(used) : product(used));
}
