/** A built mini program, as the preview's server hands it over. Keys are paths inside it. */
export interface Package {
  /** Scripts and JSON, unchanged. */
  readonly files: Readonly<Record<string, string>>;
  readonly styles: Readonly<Record<string, string>>;
  /** An expression for glass-easel: the compiled templates by path. */
  readonly templates: string;
}

/** The keys of app.json that list its pages. */
export interface PageLists {
  readonly pages: readonly [string, ...string[]];
  readonly subPackages: readonly { readonly root: string; readonly pages: readonly string[] }[];
}

export function pagesOf({ pages, subPackages }: PageLists): string[] {
  return [
    ...pages,
    ...subPackages.flatMap((sub) => sub.pages.map((page) => `${sub.root}/${page}`)),
  ];
}
