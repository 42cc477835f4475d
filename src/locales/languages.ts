import { isOneOf } from '../core/list.ts';

export const LANGUAGES = ['en', 'zh'] as const;
export type Language = (typeof LANGUAGES)[number];

export type Localized<Words> = Readonly<Record<Language, Words>>;

/** The same phrase in every language, for a message that must outlive a change of language. */
export function inEachLanguage(phrase: (language: Language) => string): Localized<string> {
  return { en: phrase('en'), zh: phrase('zh') };
}

export function preferredLanguage(tags: readonly string[]): Language {
  const primaries = tags.map((tag) => tag.toLowerCase().split(/[-_]/)[0]);
  return primaries.find((primary) => isOneOf(LANGUAGES, primary)) ?? 'en';
}
