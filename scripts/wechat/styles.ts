// The CSS that a mini program may use. Every name here works on iOS 13.0 and Chrome 86, by MDN's
// compatibility data, so look a name up there before adding it. These are too new: inset, gap in a
// flex box, aspect-ratio, margin-inline, translate, clamp(), :is(), :not() with a list, dvh, `end`.

const names = (text: string): string[] => text.trim().split(/\s+/);

const PROPERTIES = names(`
  -webkit-backface-visibility -webkit-mask-image -webkit-mask-size align-items align-self animation
  animation-delay backface-visibility background background-color background-size border
  border-bottom border-color border-left border-radius border-right border-top border-top-color
  border-top-style border-width bottom box-shadow box-sizing color content display flex flex-basis
  flex-direction flex-wrap font-family font-size font-style font-weight grid-column grid-gap grid-row
  grid-template-columns grid-template-rows height justify-content left letter-spacing line-height
  margin margin-bottom margin-left margin-right margin-top max-height max-width min-height min-width
  opacity order overflow overflow-wrap overflow-x overflow-y padding padding-bottom padding-left
  padding-right padding-top perspective place-content pointer-events position right text-align
  text-decoration text-overflow top transform transform-origin transition unicode-bidi visibility
  white-space width word-break z-index`);

const KEYWORDS = names(`
  absolute at auto baseline block bold border-box bottom break-word center circle column currentcolor
  dashed dotted ease-in ease-out ellipsis fixed flex flex-end flex-start grid hidden inherit inline
  inline-block inline-flex inset italic keep-all left line-through max-content no-repeat none normal
  nowrap plaintext pre-line relative right row safe-area-inset-bottom safe-area-inset-left safe-area-inset-right
  safe-area-inset-top solid space-between space-evenly stretch to top transparent underline visible wrap`);

const FUNCTIONS = names(`
  calc cubic-bezier env hsl linear-gradient max min radial-gradient repeat rgb rgba rotate rotate3d
  rotatey scale translate translatex translatey var`);

const UNITS = names('deg em fr ms px rad rem rpx s vh vmax vmin vw');
const PSEUDOS = names('::after ::before :first-child :last-child :nth-child');

const AT_RULES = names(`
  @keyframes @media and max-height max-width min-aspect-ratio min-height min-width orientation
  prefers-color-scheme prefers-reduced-motion`);

/** These put old names together in ways that are too new. */
const NEW_USES = [
  /(hsl|rgb)a?\(\s*calc/,
  /^justify-content:\s*(left|right)/,
  /^flex(-basis)?:.*(content|stretch)/,
  /^(overflow|text-decoration):\s*\w\S*\s+\w/,
];

/** Their values have names of our own, such as an animation's, so their keywords are not checked. */
const NAMING_PROPERTY = /^(--|animation$|transition$|font-family$)/;

/** Each thing in a stylesheet, or in a list of declarations, that an old phone may not have. */
export function unknownCss(css: string): string[] {
  const bare = css.replace(/\/\*.*?\*\/|url\(.*?\)|"[^"]*"|'[^']*'/gs, '').toLowerCase();
  return Array.from(bare.matchAll(/([^{};]+)(\{?)/g)).flatMap(([, text = '', opens]) =>
    opens ? inRuleHead(text.trim()) : inDeclaration(text.trim()),
  );
}

function inRuleHead(head: string): string[] {
  if (!head.startsWith('@')) return missing(head, /::?[a-z-]+|&/g, PSEUDOS);
  return missing(head, /@[a-z-]+|(?<=\(\s*)[a-z-]+|[<>=]| or /g, AT_RULES);
}

function inDeclaration(declaration: string): string[] {
  if (declaration === '') return [];
  const [, property = declaration, whole = ''] = /^(.*?)\s*:(.*)$/s.exec(declaration) ?? [];
  if (!property.startsWith('--') && !PROPERTIES.includes(property)) return [property];
  if (NEW_USES.some((use) => use.test(declaration))) return [declaration];
  const value = whole.replace(/--[\w-]+|#\w+|!important/g, '');
  const keywords = NAMING_PROPERTY.test(property) ? '' : value;
  return [
    ...missing(value, /[a-z][a-z\d-]*(?=\()/g, FUNCTIONS).map((name) => `${name}()`),
    ...missing(value, /(?<=\b\d+)[a-z]+/g, UNITS).map((name) => `the unit ${name}`),
    ...missing(keywords, /(?<![\w-])[a-z][a-z\d-]*(?![\w(-])/g, KEYWORDS).map(
      (name) => `${property}: ${name}`,
    ),
  ];
}

function missing(text: string, pattern: RegExp, known: readonly string[]): string[] {
  return (text.match(pattern) ?? []).filter((name) => !known.includes(name));
}
