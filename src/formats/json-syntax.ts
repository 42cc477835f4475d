import { visit } from 'jsonc-parser';

/** The line, from 1, of the first fault in JSON. `JSON.parse` does not give it on every platform. */
export function lineOfJsonError(text: string): number | undefined {
  let line: number | undefined;
  const onError = (_code: number, _offset: number, _length: number, index: number): void => {
    line ??= index + 1;
  };
  try {
    visit(text, { onError }, { disallowComments: true });
  } catch {
    // The parser recurses, so thousands of open brackets overflow the stack.
  }
  return line;
}
