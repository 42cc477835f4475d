const LATIN = /[a-zA-Z\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u024f\u1e00-\u1eff]/;
/** From Cyrillic to Khmer, then kana, hanzi and hangul. Greek is left out: formulas use it. */
const OTHER = /[\u0400-\u17ff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af\ud840-\ud87f]/;
/** What goes with the hanzi after it: a part of speech, the T of `T恤`, a bracket, a number. */
const PREFIX = /(\s((n|v[ti]?|ad[jv]|prep|pron|conj|num)\.\s?|[A-Z]{1,3}|\d+))?[（(【“《…]{0,2}$/;
const TRAILING_MARKS = /[\s:：,，、=＝\-–—－]{1,9}$/;

/** Parts `ice cream冰淇淋` or `苹果 apple`, whatever stands between the two. */
export function splitAtScriptChange(line: string): [string, string] | undefined {
  const [latin, other] = [line.search(LATIN), line.search(OTHER)];
  if (latin < 0 || other < 0) return undefined;
  const cut =
    endOfOtherWords(line) ?? (latin < other ? line.slice(0, other).search(PREFIX) : latin);
  return [line.slice(0, cut).replace(TRAILING_MARKS, ''), line.slice(cut)];
}

/** In `T恤 T-shirt` and `卡拉OK karaoke`, the space marks the change better than the letters do. */
function endOfOtherWords(line: string): number | undefined {
  const words = line.split(/\s/);
  const count = words.findIndex((word) => !OTHER.test(word));
  const rest = words.slice(count).join(' ');
  const isLatinRest = count > 0 && LATIN.test(rest) && !OTHER.test(rest);
  return isLatinRest ? line.length - rest.length : undefined;
}
