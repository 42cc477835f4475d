import { plainText } from '../../core/typed-text.ts';

const words = (list: string) => list.trim().split(/\s+/);

/** A tag, then the language's names. */
const LANGUAGES = [
  'en english englisch anglais inglés ingles inglese 英语 英文 英語',
  'zh chinese mandarin chinesisch chinois chino 中文 汉语 漢語 汉字 hanzi',
  'de german deutsch allemand alemán tedesco 德语 德文',
  'fr french französisch français francais francés francese 法语 法文',
  'es spanish spanisch espagnol español espanol spagnolo 西班牙语',
  'it italian italienisch italien italiano 意大利语',
  'pt portuguese portugiesisch portugais português portugués 葡萄牙语',
  'ja japanese japanisch japonais japonés 日语 日文 日本語',
  'ko korean koreanisch coréen 韩语 韩文 한국어',
  'ru russian russisch russe ruso русский 俄语',
  'ar arabic arabisch arabe árabe العربية 阿拉伯语',
  'nl dutch niederländisch nederlands',
  'pl polish polnisch polski',
  'tr turkish türkisch türkçe',
  'sv swedish svenska',
  'uk ukrainian українська',
  'el greek ελληνικά',
  'he hebrew עברית',
  'hi hindi',
  'vi vietnamese',
  'la latin latein',
].map(words);

const SIDES = words(`term terms definition definitions word words meaning meanings translation
  translations front back question questions answer answers side card column vocabulary vocab phrase
  expression prompt response source target name names text country capital synonym antonym opposite
  singular plural begriff wort vokabel bedeutung übersetzung frage antwort vorderseite rückseite mot
  terme définition traduction réponse recto verso palabra término definición traducción significado
  pregunta respuesta 单词 词语 词汇 生词 短语 释义 意思 含义 词义 解释 翻译 定义 术语 问题 题目 答案 正面 背面
  反面 姓名 名字 中文释义 中文意思 英文单词 単語 意味`);
const NOTES = words(
  'note notes comment comments example notiz beispiel remarque nota 备注 注释 例句',
);
const ASIDES = words(`# id no nr number index tags unit lesson level pos ipa phonetic pronunciation
  序号 编号 音标 词性 单元`);

export type Role = 'side' | 'note' | 'aside';

/** What a column holds, if `cell` is a usual name for one. */
export function roleOf(cell: string): Role | undefined {
  const parts = partsOf(cell);
  const isSide = (part: string) => SIDES.includes(part) || languageNamed(part);
  if (parts.length === 0) return undefined;
  if (parts.every(isSide)) return 'side';
  if (parts.every((part) => NOTES.includes(part))) return 'note';
  return parts.every((part) => ASIDES.includes(part)) ? 'aside' : undefined;
}

/** The tag of the language that a header cell names. */
export function languageOf(cell: string): string | undefined {
  return partsOf(cell).map(languageNamed).find(Boolean);
}

function languageNamed(name: string): string | undefined {
  return LANGUAGES.find((names) => names.indexOf(name) > 0)?.[0];
}

/** "Side A" and "Word 1" are named by their first word. */
function partsOf(cell: string): string[] {
  const parts = plainText(cell.slice(0, 60)).split(/[\s_()/:.*]+/);
  return parts.filter((part, index) => part && !(index > 0 && /^([ab12]|in)$/.test(part)));
}
