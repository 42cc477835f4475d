import type { TextFile } from './texts.ts';

/** Each language has a folder here, named by its key. `name` is what the language calls itself. */
export const LANGUAGES = {
  en: { name: 'English', tag: 'en' },
  zh: { name: '中文', tag: 'zh-CN' },
  ja: { name: '日本語', tag: 'ja' },
  de: { name: 'Deutsch', tag: 'de' },
} as const;

export type Language = keyof typeof LANGUAGES;

export const LANGUAGE_CODES = Object.keys(LANGUAGES) as Language[];

/** The first of a device's language tags that has a folder here, else English. */
export function preferredLanguage(tags: readonly string[]): Language {
  const codes = tags.map((tag) => tag.toLowerCase().split(/[-_]/)[0]);
  return codes.find((code): code is Language => LANGUAGE_CODES.includes(code as Language)) ?? 'en';
}

/** The name of a file of words without its ending: `memory-options` for `memoryOptions`. */
export function fileNameOf(file: TextFile): string {
  return file.replace(/[A-Z]/g, '-$&').toLowerCase();
}
