import { readFileSync } from 'node:fs';
import { chars } from '@iconify-json/fluent-emoji-flat';
import { isOneOf, unique } from '../../src/core/list.ts';
import { formOf } from '../../src/decks/forms.ts';
import type { PictureIndex } from '../../src/decks/picture-names.ts';
import { nameOfPicture, PICTURES, type PictureSet } from '../../src/decks/pictures.ts';
import { TOPIC_LANGUAGES, topics } from '../../src/decks/topics.ts';
import { LANGUAGE_CODES } from '../../src/locales/languages.ts';
import { textsOf } from '../texts.ts';
import { ALIASES, LEFT_OUT, NUMBER_WORDS } from './aliases.ts';
import { NUMBERS } from './drawn.ts';

type Annotations = Record<string, { default?: string[]; tts?: string[] } | undefined>;
type Alias = readonly [id: string, word: string];

function annotationsOf(language: string): Annotations {
  // CLDR keeps Bokmål under Norwegian.
  const folder = `node_modules/cldr-annotations-full/annotations/${language === 'nb' ? 'no' : language}`;
  return JSON.parse(readFileSync(`${folder}/annotations.json`, 'utf8')).annotations.annotations;
}

/** Each emoji that CLDR names, by its picture's id. That leaves out the skin tones. */
export function emojiById(): Map<string, string> {
  const english = annotationsOf('en');
  const all = Object.entries(chars).map(([codes, id]) => {
    const points = codes.split('-').map((code) => Number.parseInt(code, 16));
    return [id, String.fromCodePoint(...points).replaceAll('\ufe0f', '')] as const;
  });
  return new Map(all.filter(([id, emoji]) => english[emoji] && !LEFT_OUT.includes(id)));
}

function aliasesOf(language: string): Alias[] {
  const words = (text = ''): string[] => text.split(/\s+/).filter(Boolean);
  const ofTopics = isOneOf(TOPIC_LANGUAGES, language)
    ? topics()
        .flatMap(({ entries }) => entries)
        .flatMap(({ picture, words }) =>
          words[language].split(' / ').map((word): Alias => [picture, word]),
        )
    : [];
  const listed = words(ALIASES[language]).flatMap((entry) => {
    const [id = '', names = ''] = entry.split('=');
    return names.split(',').map((name): Alias => [id, name.replaceAll('_', ' ')]);
  });
  const numbers = words(NUMBER_WORDS[language]).map(
    (word, place): Alias => [`number-${NUMBERS[place]}`, word],
  );
  return [...ofTopics, ...numbers, ...listed];
}

function namesInDecks(language: string): Alias[] {
  if (!isOneOf(LANGUAGE_CODES, language)) return [];
  const { pictures } = textsOf(language, 'memory');
  return (Object.keys(PICTURES) as PictureSet[]).flatMap((set) =>
    PICTURES[set].map((id): Alias => [id, nameOfPicture(set, id, pictures)]),
  );
}

/** A word of ours names only the picture that we give it, so German "elf" is eleven and no elf. */
export function pictureIndex(language: string, aliases = aliasesOf(language)): PictureIndex {
  const annotations = annotationsOf(language);
  const wordOf = (name: string): string => formOf(name, language).word;
  const taken = new Set(aliases.map(([, name]) => wordOf(name)));
  const index: Record<string, [string[], string[]]> = {};
  const add = (id: string, names: readonly string[], keywords: readonly string[] = []): void => {
    const [oldNames = [], oldKeywords = []] = index[id] ?? [];
    index[id] = [unique([...oldNames, ...names]), unique([...oldKeywords, ...keywords])];
  };
  for (const [id, name] of aliases) add(id, [name]);
  for (const [id, emoji] of emojiById()) {
    const { tts = [], default: keywords = [] } = annotations[emoji] ?? {};
    const names = tts.filter((name) => !taken.has(wordOf(name)));
    add(id, names, [...tts.filter((name) => !names.includes(name)), ...keywords]);
  }
  for (const [, [names]] of Object.entries(index))
    for (const name of names) taken.add(wordOf(name));
  // The built-in decks bring the flags, and some plainer names.
  for (const [id, name] of namesInDecks(language)) if (!taken.has(wordOf(name))) add(id, [name]);
  return index;
}
