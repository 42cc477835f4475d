// What the build may use although MDN says that one of the oldest browsers lacks it.

/** `src/apps/web/fallbacks` supplies these to every page. Workers get the last two as well. */
const SUPPLIED = [
  ...['--cqw: cqw', '--cqh: cqh', '--dvh: dvh', 'container-type'],
  ...['.showModal()', 'HTMLDialogElement', ':backdrop'],
  ...['overflow-wrap: anywhere', 'overflow: clip'],
  ...['.at()', 'Object.hasOwn'],
];

/** `fallbacks/site.ts` supplies these, so neither a worker nor an exported page has them. */
export const SUPPLIED_TO_SITE = ['AbortSignal.timeout', 'BroadcastChannel'];

/** The code that uses these first asks whether they are there, or catches the failure. */
const GUARDED = [
  'navigator.storage',
  'navigator.hardwareConcurrency',
  'Error.captureStackTrace',
  'Symbol.asyncDispose',
  '.moveBefore()',
  ...['document.fullscreenEnabled', 'document.exitFullscreen'],
  ...['.exitFullscreen()', '.requestFullscreen()'],
];

/** Without these a page is a little plainer or slower, and no harder to use. */
const DECORATION = [
  ...['@property', 'contain', '@page', 'page', 'size', ':focus-visible', 'forced-color-adjust'],
  ...['accent-color', 'resize', 'scrollbar-width', 'text-wrap', 'align-content: safe'],
  ...['cursor: pointer', 'cursor: default', 'translate', 'scale', 'rotate'],
];

/** These are new only in a flex box, and the styles use them in grids. */
const IN_GRIDS = ['align-content: start', 'align-content: end', 'align-self: end'];

/** Methods of ours that share a name with a browser's. */
const OURS = ['.show()', '.resize()'];

export const ACCEPTED = [...SUPPLIED, ...GUARDED, ...DECORATION, ...IN_GRIDS, ...OURS];
