// The published types pull in Node's, which would hide code that cannot run in WeChat.
declare module 'papaparse' {
  const Papa: {
    parse(
      text: string,
      options: { delimiter: string; newline: string },
    ): { data: string[][]; errors: unknown[] };
    unparse(
      rows: readonly (readonly string[])[],
      options: { quotes: boolean; escapeFormulae: RegExp },
    ): string;
  };
  export default Papa;
}
