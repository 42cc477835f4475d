/** Everyday words, none of which is long enough to need a hyphen. */
export const SHORT_TEXTS = `bird dog mouse cow owl hedgehog woman mummy summer window moon bamboo
  Vogel Hund Maus Kuh Eule Igel Frau Mumie Sommer Fenster Mond Bambus WOW mm 1000 naïve щука Жираф`
  .split(/\s+/)
  .concat('good morning', 'mother-in-law', 'to be, or not to be', 'one two three four five six');

/** Six pairs in many scripts, of which some words must break. */
export const HARD_TEXTS = [
  ['Ten Commandments', 'Donaudampfschifffahrtskapitäne'],
  ['MMMM WWWW', '中华人民共和国万岁万岁'],
  ['مرحبا بالعالم', 'שלום עולם!'],
  ['สวัสดีตอนเช้า', 'Достопримечательность'],
  ['to look forward to something', '🐶🐱🦊'],
  ['I', 'नमस्ते दुनिया'],
].flat();

/** A word list that pairs each text with the next. */
export const listOf = (texts) =>
  texts.map((text, place) => text + (place % 2 ? '\n' : '\t')).join('');
