/** A built mini program, as the preview's server hands it over. Keys are paths inside it. */
export interface Package {
  /** Scripts and JSON, unchanged. */
  readonly files: Readonly<Record<string, string>>;
  readonly styles: Readonly<Record<string, string>>;
  /** An expression for glass-easel: the compiled templates by path. */
  readonly templates: string;
}
