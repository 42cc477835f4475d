// A side's text often holds more than its word: an article, a remark in brackets, a second meaning.
import { unique } from '../core/list.ts';
import { baseLanguage } from './language.ts';

/** One way to say what a side says, without case or punctuation. */
export interface Form {
  /** It is empty if there is none. English "to" counts as one. */
  readonly article: string;
  readonly word: string;
}

const ARTICLES: Readonly<Record<string, string>> = {
  en: 'a an the to',
  de: 'der die das ein eine',
  fr: "le la les l' un une des du",
  es: 'el la los las un una',
  it: "il lo la l' i gli le un uno una un'",
  pt: 'o a os as um uma',
  nl: 'de het een',
};
/** These are looked for where a deck names no language. */
const USUAL_LANGUAGES = ['en', 'de', 'fr', 'es'];

const WORD_CLASS = /(^|\s)(n|v|vt|vi|adj|adv|prep|pron|conj|num|art|int)\./g;
/** A textbook's star before a word, and a pronunciation between slashes. */
const MARKS = /^\s*[*＊△▲★]+(?=\s*\D)|\s\/[^\s/][^/]*\/(?=\s|$)/g;
const OTHER_SPELLING = /\(\s*(?:[美英=或]|(?:us|uk|ame|bre|or|also)\b)[\s:.]*([^()]+)\)/;
const BRACKETS = /\([^()]*\)|\[[^[\]]*\]/g;

/** The whole text comes first, and then each shorter form that would be a right answer too. */
export function formsOf(text: string, language?: string): Form[] {
  const whole = folded(text);
  const plain = whole.replace(MARKS, ' ').replace(WORD_CLASS, ';');
  const spellings = [
    plain.replace(BRACKETS, ' '),
    // These are the "Lehrerin" of "Lehrer(in)", and the "color" of "colour (US color)".
    plain.replace(/(\S)\(([^()]*)\)/g, '$1$2').replace(BRACKETS, ' '),
    OTHER_SPELLING.exec(plain)?.[1] ?? '',
  ];
  const words = spellings.flatMap((each) => meaningsOf(each, language));
  const forms = unique([whole, ...spellings, ...words].map(tidied)).filter(Boolean);
  return (forms.length > 0 ? forms : [whole]).map((form) => withArticleApart(form, language));
}

/** A text without what a dictionary adds to it, for a voice to say. */
export function spokenText(text: string): string {
  const spoken = text.replace(MARKS, ' ').replace(WORD_CLASS, ' ').replace(BRACKETS, ' ');
  return spoken.replace(/ \/ /g, ', ').replace(/\s+/g, ' ').trim() || text;
}

function meaningsOf(text: string, language?: string): string[] {
  // The commas of a sentence part no meanings, and nor do the signs of a sum or a fraction.
  const parts = text.split(/[.!?。]\s*$/.test(text) ? /;/ : /[;、]|[,/](?!\d)|=(?!\s*\d)/);
  return parts.flatMap((part, place) => {
    // The "der" of "der/die Angestellte" goes with the word after it, and the "-e" of "Hund, -e" is no word.
    if (!articlesOf(language).includes(part.trim())) return /^\s*[-¨]/.test(part) ? [] : part;
    const next = parts[place + 1];
    return next ? `${part} ${formOf(next, language).word}` : [];
  });
}

/** What was typed is taken as a whole, so that a list of guesses is no answer. */
export function formOf(typed: string, language?: string): Form {
  const whole = folded(typed);
  return withArticleApart(tidied(whole) || whole, language);
}

export function isEnglishArticle(article: string): boolean {
  return articlesOf('en').includes(article);
}

function folded(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[’‘`´]/g, "'")
    .trim();
}

/** A mark before a digit stays, because -5 is not 5 and 3.5 is not 35. */
function tidied(text: string): string {
  return text
    .replace(/[-–.,:/](?!\d)|[!?¡¿;"“”„«»()[\]。、「」]/g, ' ')
    .replace(/\s+/g, ' ')
    .trim();
}

function articlesOf(language?: string): string[] {
  const languages = language ? [baseLanguage(language)] : USUAL_LANGUAGES;
  return languages.flatMap((each) => ARTICLES[each]?.split(' ') ?? []);
}

function withArticleApart(text: string, language?: string): Form {
  const [, article = '', word = ''] = /^([a-z]+'|[a-z]+(?= )) ?(.+)$/.exec(text) ?? [];
  return articlesOf(language).includes(article) ? { article, word } : { article: '', word: text };
}
