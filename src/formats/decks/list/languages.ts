// A plain list does not name its languages, so they are guessed from its letters and its words.
import { type DeckPair, SIDES } from '../deck.ts';
import { SAMPLE_LINES, shareOf } from './sample.ts';
import { isLatin } from './scripts.ts';

/** A language, the letters that show it, and the share of the texts that must have them. */
const BY_SCRIPT: readonly (readonly [string, RegExp, number])[] = [
  ['ja', /[\u3040-\u30ff]/, 0.1],
  ['ko', /[\uac00-\ud7af]/, 0.5],
  ['zh', /[\u3400-\u9fff]/, 0.5],
  ['uk', /[іїєґ][а-я]|[а-я][іїєґ]/, 0.1],
  ['ru', /[а-я]{2}/, 0.5],
  ['el', /[ά-ώ]{2}/, 0.5],
  ['he', /[\u05d0-\u05ea]/, 0.5],
  ['ar', /[\u0621-\u064a]/, 0.5],
  ['hi', /[\u0900-\u097f]/, 0.5],
  ['th', /[\u0e00-\u0e7f]/, 0.5],
];

/** For each language in Latin letters: its own spellings, and its commonest words in a first course. */
const BY_WORDS = Object.entries({
  en: [
    /^(the|to|an) |[a-z]{2}ing$|ght|^wh|ck$|[aeo]w$/,
    `dog cat bird fish horse cow pig mouse red blue green black white one two three four five apple
    bread water milk house school book pen pencil mother father sister brother boy girl head eye sun
    tree car big small good hello you and is my`,
  ],
  de: [
    /^(der|die|das|eine?|sich) |ß|sch|[a-z]{2}ung$|tz|pf/,
    `hund katze vogel pferd kuh maus rot blau grün gelb eins zwei drei vier fünf brot wasser milch
    haus buch stift mutter vater bruder junge mädchen auge sonne baum groß klein gut danke ich und
    ist mein`,
  ],
  fr: [
    /^(le|les|une|des) |^[lj]['’]|[êîûœ]|è[a-z]|eau|oi[rsnx]|eur$|ée$/,
    `chien chat cheval vache cochon souris rouge bleu vert jaune deux quatre cinq pomme pain lait
    maison école livre stylo garçon fille tête soleil arbre voiture grand petit bonjour merci je et
    est mon`,
  ],
  es: [
    /^(el|los|las) |[ñ¿¡]|ción$/,
    `perro pájaro pez caballo cerdo ratón rojo amarillo negro blanco dos tres cuatro manzana agua
    leche escuela lápiz hermana hermano cabeza ojo árbol coche bueno hola gracias yo y es`,
  ],
  it: [
    /^(il|lo|gli) |zione$|cch|gli[aeo]|tt[oa]$/,
    `cane uccello pesce cavallo mucca maiale topo rosso giallo nero bianco due quattro cinque mela
    pane acqua latte scuola penna sorella fratello testa albero piccolo ciao grazie io è`,
  ],
  pt: [/^(o|os|uma?) |[ãõ]|nh[ao]|lh[ao]/, 'cavalo porco preto branco dois leite escola livro olá'],
} as const).map(([tag, [spelling, words]]) => ({ tag, spelling, words: words.split(/\s+/) }));

/** A language needs signs in this share of the texts, and twice as many as any other. */
const ENOUGH = 0.2;

/** The tags of the two sides' languages, where the texts show them. */
export function guessLanguages(pairs: readonly DeckPair[]): (string | undefined)[] {
  const columns = SIDES.map((side) =>
    pairs.slice(0, SAMPLE_LINES).map((pair) => pair[side].text?.toLowerCase() ?? ''),
  );
  const byScript = columns.map(
    (texts) =>
      BY_SCRIPT.find(
        ([, letters, share]) => shareOf(texts, (text) => letters.test(text)) >= share,
      )?.[0],
  );
  const isSpellingList =
    shareOf(
      pairs.slice(0, SAMPLE_LINES),
      ({ a, b }) => a.text === b.text && /^[a-z]{2}/.test(a.text ?? ''),
    ) >= 0.5;
  return columns.map((texts, side) => {
    // Alone or beside another script, words in plain Latin letters are nearly always English.
    const isEnglish =
      (isSpellingList || byScript[1 - side]) &&
      shareOf(texts, (text) => /^(?=.*[a-z])[ -~’…]+$/.test(text)) >= 0.9;
    return byScript[side] ?? byWords(texts.filter(isLatin)) ?? (isEnglish ? 'en' : undefined);
  });
}

function byWords(texts: readonly string[]): string | undefined {
  const [best, next] = BY_WORDS.map(({ tag, spelling, words }) => ({
    tag,
    share: shareOf(
      texts,
      (text) => spelling.test(text) || text.split(/[\s,.!?]+/).some((word) => words.includes(word)),
    ),
  })).sort((one, other) => other.share - one.share);
  return best && next && best.share >= Math.max(ENOUGH, 2 * next.share) ? best.tag : undefined;
}
