import { Unreadable } from "../read/unreadable";
import { entryRows } from "./entries";

// Cuts a pasted table into cells, whatever it was copied from. What they hold is read elsewhere.

export interface Row {
  readonly cells: readonly string[];
  /** Why the line could be cut in two ways, if it could. */
  readonly doubt?: string;
  /** Whether a Markdown rule lies under it. */
  readonly isRuledOff?: boolean;
}

const TEX_TABLE = /\\begin\{|\\\\|\s&\s|\d&/;
const TEX_FURNITURE = [
  // After a digit, a bare % is more likely a percentage than a comment.
  /(?<![\\\d]|\d )%.*/g,
  /\\(?:caption|label)\{.*\}/g,
  /\\begin\{(?:tabular|array)\}(?:\[\w\])?\{(?:[^{}]|\{[^{}]*\})*\}/g,
  /(?:[^\n&\\]*=\s*)?\\begin\{[^{}]*\}(?:\[[a-zH!]+\])?/g,
  /\\(?:end|cline|cmidrule(?:\(\w+\))?)\{[^{}]*\}|\\multicolumn\{\d+\}\{[^{}]*\}/g,
  /\\(?:hline|toprule|midrule|bottomrule|centering|small)\b/g,
  /\\(?:left|right)[()[\].]|(?<!\\)\\[()[\]]|\$/g,
];
const TEX_STYLE = /\\(?:text[a-z]{0,2}|math[a-z]{2}|emph)\s*\{([^{}]*)\}/g;
/** Between Markdown cells, and not the one in P(w|t). */
const BAR = /(?<!\\)\|(?![^(|]*\))/;
const RULE = /^[\s|:+=-]*[-=]{2}[\s|:+=-]*$|^\s*\|[\s|:-]*-[\s|:-]*$/;

/** Two numbers with only space between them. */
export const SPACED_NUMBERS = /[\d%] +[-+−–]?\.?\d/;
const CAPTION = /^\s*(?:Table|Figure) [A-Z]?[\d.]+[:.]? +\p{L}.*\n/u;
const STARTS_A_NUMBER = /^[-+−–]?[.,]?\p{N}/u;

export function rowsIn(pasted: string): Row[] {
  const text = pasted
    .replace(/\r\n?/g, "\n")
    .replace(/[\u200b\u2060\ufeff]/g, "")
    .replace(CAPTION, "")
    // A narrow space between digits groups them, as in this site's own tables.
    .replace(/(?<!\d)[\u2009\u202f]|[\u2009\u202f](?!\d{3})|[\u00a0\u2002-\u2008]/g, " ");
  const rows: Row[] = TEX_TABLE.test(text)
    ? texRows(text)
    : (entryRows(text)?.map((cells) => ({ cells })) ?? bracketedRows(text) ?? plainRows(text));
  return trimmed(rows.map((row) => ({ ...row, cells: row.cells.map(bare) })));
}

/** A cell without its quotes, Markdown emphasis or closing colon. */
function bare(cell: string): string {
  return cell
    .trim()
    .replace(/(?<=\S)\s*[:=]$/, "")
    .replace(/^(\*\*?|["'`])(.*)\1$/, "$2")
    .trim();
}

/** Without the empty rows, and the empty cells round the edge of a selection. */
function trimmed(rows: readonly Row[]): Row[] {
  const filled = rows.filter(({ cells }) => cells.some(Boolean));
  const margin = Math.min(...filled.map(({ cells }) => cells.findIndex(Boolean)));
  return filled.map((row) => ({
    ...row,
    cells: row.cells.slice(margin, row.cells.findLastIndex(Boolean) + 1),
  }));
}

function texRows(text: string): Row[] {
  const body = TEX_FURNITURE.reduce((rest, furniture) => rest.replace(furniture, ""), text);
  return body
    .replace(TEX_STYLE, "$1")
    .split(body.includes("\\\\") ? /\\\\(?:\[[^\]]*\])?/ : "\n")
    .map((line) => ({ cells: line.split("&") }));
}

/** Python, JSON, NumPy and MATLAB, and lines such as "apricot = (2, 0, 0)". */
function bracketedRows(text: string): Row[] | undefined {
  if (/\||\d\t/.test(text) && !/^\s*\[/.test(text)) return undefined;
  const code = text
    .replace(/(?<=[\],[]\s*)#.*/g, "")
    .replace(/,\s*dtype=[\w.]+/, "")
    .replace(/[\w.]*(?:array|tensor|matrix)\(/gi, "(")
    .replace(/\(([^()[\]\p{L}]*\d(?:\s*,\s*| +)[-−.]*\d[^()[\]]*)\)/gu, "[$1]");
  const lists = [...code.matchAll(/\[([^[\]]*\p{N}[^[\]]*)\]/gu)];
  if (lists.length === 0) return undefined;
  // The text before each list, then the text after the last.
  const gaps = code.split(/\[[^[\]]*\p{N}[^[\]]*\]/u);
  const stray = gaps.map((gap) => /(?<![\p{L}\d_"'.])[-−]?\d[\d.]*/u.exec(gap)?.[0]).find(Boolean);
  if (stray) throw new Unreadable(`“${stray}” is outside the brackets of any row.`);
  if (lists.length === 1 && !/\[\s*$/.test(gaps[0])) {
    return plainRows(spacedOut(lists[0][1].replace(/,\s*\n/g, ", ")));
  }
  return lists.map(([, inside], i) => {
    const [, label] = /([^\s,[\](){}][^,[\](){}\n]*)$/.exec(gaps[i]) ?? [];
    const row = rowOf(spacedOut(inside.replace(/\s+/g, " ")));
    return label ? { ...row, cells: [label, ...row.cells] } : row;
  });
}

/** In code, a comma is never a decimal point. Where some have a space and some none, it may be. */
function spacedOut(code: string): string {
  return /, /.test(code) ? code : code.replaceAll(",", ", ");
}

function plainRows(text: string): Row[] {
  const lines = text.split("\n").filter((line) => line.trim());
  if (lines.length === 1 && /^\s*[1-9]\d*,\d+(\s*;\s*\d+,\d+)+\s*$/.test(lines[0])) {
    const doubt = "its commas could be decimal points, or could separate numbers";
    return [{ cells: lines[0].split(";"), doubt }];
  }
  const rows = lines.flatMap((line, i): Row[] => {
    if (RULE.test(line)) return [];
    if (endsRowsWithSemicolons(line)) return line.split(";").map(rowOf);
    return [{ ...rowOf(line), isRuledOff: RULE.test(lines[i + 1] ?? "") }];
  });
  // 0,5,0,5 is four numbers only if some other row shows that the commas separate.
  const numbered = lines.filter((line) => /\d/.test(line));
  const mayBeDecimals = numbered.every((line) => /^[^\d\t;|]*0,\d+(,[-−]?0,\d+)*\s*$/.test(line));
  const first = rows.findIndex(({ cells }) => cells.some((cell) => /\d/.test(cell)));
  if (!mayBeDecimals || first < 0) return rows;
  const [written] = /0,\d+/.exec(numbered[0]) ?? [""];
  return rows.with(first, { ...rows[first], doubt: oneOrTwo(written) });
}

/** As in "1 2; 3 4", where they do not separate cells. */
function endsRowsWithSemicolons(line: string): boolean {
  return line.includes(";") && (SPACED_NUMBERS.test(line) || /\d, |\.\d+,[-−.\d]/.test(line));
}

const oneOrTwo = (written: string): string => `“${written}” could be one number or two`;

/** Each line is cut by itself, since a row typed under pasted ones cannot have their tabs. */
function rowOf(line: string): Row {
  if (/\S\s*\t\s*\S/.test(line)) return { cells: line.split("\t") };
  if (BAR.test(line)) return { cells: line.replace(/^\s*\|/, "").split(BAR) };
  if (line.includes(";")) return { cells: line.split(";") };
  if (/",|,\s*"/.test(line)) return { cells: line.split(/,(?=(?:[^"]*"[^"]*")*[^"]*$)/) };
  return looseRow(
    line
      .trim()
      .replace(/(?<=\p{L})\([^()]*\)/gu, (inside) => inside.replaceAll(" ", ""))
      .replace(/ *([/×*^]) */g, "$1")
      .replace(/ +%/g, "%"),
  );
}

/** A line cut by spaces or commas, where a comma may also be a decimal point or group thousands. */
function looseRow(line: string): Row {
  const words = line.split(/[ \t]+/).filter((word) => word !== "=" && word !== ":");
  const commasSeparate = /, | ,/.test(line);
  if (!commasSeparate && words.filter((word) => STARTS_A_NUMBER.test(word)).length > 1) {
    return { cells: words };
  }
  const cells = words
    .join(" ")
    .split(",")
    .flatMap((piece) => piece.trim().split(" "));
  const [tight] = (commasSeparate ? /(?<![\d.])\d+,\d+/ : /(?<![\d.])\d+,0\d+/).exec(line) ?? [];
  return { cells, doubt: tight && oneOrTwo(tight) };
}
