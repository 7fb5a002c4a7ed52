import { sameItems } from "../../problem/lists";
import { Unreadable } from "../read/unreadable";

const QUOTED = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'/g;

/** The lists of strings in Python or JSON, if the text is nothing else. */
function quotedLists(text: string): string[][] | undefined {
  const strings = (text.match(QUOTED) ?? []).map((quoted) =>
    quoted.slice(1, -1).replace(/\\(.)/g, "$1"),
  );
  const skeleton = text.replace(QUOTED, '"').trim();
  if (strings.length === 0 || !/^[[({][\s,"[\]()]*[\])}],?$/.test(skeleton)) return undefined;
  return skeleton
    .split(/[\])]/)
    .map((list) => strings.splice(0, list.split('"').length - 1))
    .filter((list) => list.length > 0);
}

const piecesOf = (text: string, separator: RegExp): string[] =>
  text
    .split(separator)
    .map((piece) => piece.trim())
    .filter(Boolean);

/** `spaced` is for names that may hold spaces, such as classes. */
export function readWords(typed: string, spaced: boolean): string[] {
  const quoted = quotedLists(typed);
  if (quoted) return quoted.flat();
  const text = typed.trim().replace(/^[[{]([^[\]{}]*,[^[\]{}]*)[\]}]$/, "$1");
  if (spaced) return piecesOf(text, /[,;\t\n]/.test(text) ? /[,;\t\n]/ : /\s/);
  // A comma can be a word or a tag, so commas separate only where one follows every word.
  const words = piecesOf(text, /\s/);
  const isListed = words.slice(0, -1).every((word) => /.[,;]$/.test(word));
  if (!isListed) return words;
  if (words.length === 1) return /.[,;]/.test(text) ? piecesOf(text, /[,;]/) : words;
  return words.map((word) => word.replace(/(?<=.)[,;]$/, ""));
}

/** In quotes only where the plain spelling would read back as something else. */
export function writeWords(words: readonly string[], spaced: boolean): string {
  const plain = words.join(spaced ? ", " : " ");
  return sameItems(readWords(plain, spaced), words) ? plain : JSON.stringify(words);
}

/** In running text, a comma belongs to its word. */
const readSentence = (line: string): string[] => quotedLists(line)?.flat() ?? piecesOf(line, /\s/);

export function readCorpus(text: string): string[][] {
  return quotedLists(text) ?? piecesOf(text, /[\r\n]/).map(readSentence);
}

export function writeCorpus(sentences: readonly (readonly string[])[]): string {
  return sentences.map((sentence) => writeWords(sentence, false)).join("\n");
}

export type Labelled = readonly [label: string, words: readonly string[]];

/** What may follow a label, surest first. With none of the others, it is the line's first word. */
const AFTER_LABEL = [/\t/, /[:|]/, /,? /];

export function readLabelled(text: string): Labelled[] {
  return piecesOf(text, /[\r\n]/).map((line, i) => {
    const gap = AFTER_LABEL.map((sign) => sign.exec(line)).find(Boolean);
    const label = line.slice(0, gap?.index).trim();
    const words = gap ? readSentence(line.slice(gap.index + gap[0].length)) : [];
    if (label && words.length > 0) return [label, words];
    throw new Unreadable(`Line ${i + 1} needs a label, a colon and then its words.`);
  });
}

export function writeLabelled(lines: readonly Labelled[]): string {
  return lines
    .map(([label, words]) => label + (/[:|]/.test(label) ? "\t" : ": ") + writeWords(words, false))
    .join("\n");
}
