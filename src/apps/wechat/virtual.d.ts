// `scripts/wechat/words.ts` makes these modules.

/** The words that the importing script needs, in the languages that are built in. */
declare module 'virtual:words' {
  const files: import('./host.ts').WordFiles;
  export default files;
}

/** For each of the other languages, a function that fetches the subpackage with all its words. */
declare module 'virtual:fetchers' {
  const fetchers: Partial<
    Record<string, () => Promise<{ readonly default: import('./host.ts').WordFiles }>>
  >;
  export default fetchers;
}
