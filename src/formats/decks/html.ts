/** The names of U+00A0 to U+00FF, in order. */
const LATIN_1 = `nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr
  deg plusmn sup2 sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest
  Agrave Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc
  Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash Ugrave Uacute Ucirc Uuml Yacute THORN
  szlig agrave aacute acirc atilde auml aring aelig ccedil egrave eacute ecirc euml igrave iacute
  icirc iuml eth ntilde ograve oacute ocirc otilde ouml divide oslash ugrave uacute ucirc uuml
  yacute thorn yuml`.split(/\s+/);

const OTHERS = `amp& lt< gt> quot" apos' OEligŒ oeligœ euro€ ndash– mdash— hellip… lsquo‘ rsquo’
  ldquo“ rdquo” bdquo„ bull• minus− larr← rarr→ trade™`.split(/\s+/);

const ENTITIES = new Map([
  ...LATIN_1.map((name, index) => [name, String.fromCharCode(0xa0 + index)] as const),
  ...OTHERS.map((entry) => [entry.slice(0, -1), entry.slice(-1)] as const),
]);

/** Once only: `&amp;lt;` is the text `&lt;`. */
export function decodeEntities(html: string): string {
  return html.replace(/&(#\d{1,7}|#x[\da-f]{1,6}|\w{2,8});/gi, (entity, name: string) => {
    if (!name.startsWith('#')) return ENTITIES.get(name) ?? entity;
    const point = Number(`0${name.slice(1)}`);
    const isCharacter = point > 0 && point <= 0x10ffff && (point < 0xd800 || point > 0xdfff);
    return isCharacter ? String.fromCodePoint(point) : entity;
  });
}

/** What a browser would show. The result is plain text, and must never be used as HTML. */
export function textOfHtml(html: string): string {
  const lines = html
    .replace(/<(style|script)\b[^<]*<\/\1>|<!--[^<>]*-->/gi, '')
    .replace(/<\/?(br|div|p|li|tr|hr|h[1-6])\b[^<>]*>/gi, '\n')
    .replace(/<\/?[a-z][^<>]*>/gi, '')
    .split('\n');
  return lines
    .map((line) => decodeEntities(line).trim())
    .filter(Boolean)
    .join('\n');
}
