import { tex } from "../../problem/text";

// The shapes of LaTeX source. Everything that is passed in is LaTeX already.

export function command(name: string, ...values: readonly string[]): string {
  return `\\${name}${values.map((value) => `{${value}}`).join("")}`;
}

export function indented(source: string): string {
  return source.replace(/^(?=.)/gm, "  ");
}

/** `settings` is whatever follows \begin{name}, with its own brackets or braces. */
export function environment(name: string, settings: string, lines: readonly string[]): string {
  const body = indented(lines.join("\n"));
  return [command("begin", name) + settings, body, command("end", name)].join("\n");
}

export function row(cells: readonly string[]): string {
  return tex`${cells.join(" & ")} \\`;
}

/** Lines set one under another, as a single box. */
export function stack(columns: string, rows: readonly (readonly string[])[]): string {
  const body = rows.map((cells) => cells.join(" & ")).join(tex` \\ `);
  return tex`\begin{tabular}{@{}${columns}@{}} ${body} \end{tabular}`;
}

/** Something that cannot wrap, under its caption. It is shrunk if the page is too small for it. */
export function panel(caption: string, content: string): string {
  return `${command("panel", caption)}{%\n${indented(content)}}`;
}

/** Parts with an empty line between them. Those that are missing leave no gap. */
export function paragraphs(parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join("\n\n");
}

/** A length or a coordinate, without the noise of floating point. */
export function measure(value: number): string {
  return String(Number(value.toFixed(2)));
}

/** TikZ's options, without those that are missing. */
export function styles(...names: readonly (string | undefined)[]): string {
  return `[${names.filter(Boolean).join(", ")}]`;
}
