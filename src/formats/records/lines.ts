/** The lines that hold something, trimmed, and numbered from 1. */
export function* filledLines(text: string): Generator<{ line: number; content: string }> {
  const pattern = /([^\r\n]*)(?:\r\n?|\n|$)/y;
  for (let line = 1; pattern.lastIndex < text.length; line++) {
    const content = pattern.exec(text)?.[1]?.trim();
    if (content) yield { line, content };
  }
}
