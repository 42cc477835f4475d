declare module 'virtual:pictures/*' {
  const svgs: Readonly<Record<string, string>>;
  export default svgs;
}

declare module 'virtual:texts' {
  const importTexts: import('../../client/shell/index.ts').Host['importTexts'];
  export default importTexts;
}

/** The way to the parts of `pairfive.html`, which have the names that the site's files have. */
interface OneFile {
  /** Resolves once the browser has read the file to its end. */
  readonly whenRead: Promise<unknown>;
  /** Gives a `blob:` address for a part that has been read. */
  urlOf(path: string): string | undefined;
}

/** The other builds write `undefined` for this, and so leave out the code that depends on it. */
declare const ONE_FILE: OneFile | undefined;
