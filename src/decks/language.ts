/** A language's tag without its region or script: `pt` for `pt-BR`. */
export function baseLanguage(tag: string): string {
  return tag.replace(/-.*/, '');
}
