// A side's text often holds more than its word: an article, a remark in brackets, a second meaning.
import { unique } from '../core/list.ts';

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
const BRACKETS = /\([^()]*\)|\[[^[\]]*\]/g;

/** The whole text comes first, and then each shorter form that would be a right answer too. */
export function formsOf(text: string, language?: string): Form[] {
  const whole = folded(text);
  const bare = whole.replace(WORD_CLASS, ';').replace(BRACKETS, ' ');
  // The commas of a sentence part no meanings, and nor does the slash of a fraction.
  const meanings = bare.split(/[.!?。]\s*$/.test(bare) ? /;/ : /[;、]|[,/](?!\d)/);
  // Neither the "der" of "der/die Angestellte" nor the "-e" of "Hund, -e" is a word.
  const words = meanings.filter(
    (each) => !/^\s*[-¨]/.test(each) && !articlesOf(language).includes(each.trim()),
  );
  const forms = unique([whole, bare, ...words].map(tidied)).filter(Boolean);
  return (forms.length > 0 ? forms : [whole]).map((form) => withArticleApart(form, language));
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
  const languages = language ? [language.replace(/-.*/, '')] : USUAL_LANGUAGES;
  return languages.flatMap((each) => ARTICLES[each]?.split(' ') ?? []);
}

function withArticleApart(text: string, language?: string): Form {
  const [, article = '', word = ''] = /^([a-z]+'|[a-z]+(?= )) ?(.+)$/.exec(text) ?? [];
  return articlesOf(language).includes(article) ? { article, word } : { article: '', word: text };
}
