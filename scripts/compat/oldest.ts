import en from '../../src/locales/en/browser.ts';

/** The oldest browsers that the site and an exported page work in. `theme.css` turns older ones away. */
export const OLDEST = { safari: 15, safari_ios: 15, chrome: 93, firefox: 103 } as const;

/** The same, as bundlers name them. */
export const TARGETS = Object.entries(OLDEST).map(
  ([browser, version]) => browser.replace('safari_', '') + version,
);

/**
 * What an older browser shows in place of the site. It may run no script, so it gets every language.
 * All but English are in a picture, which a browser that hides this does not fetch.
 */
export const TOO_OLD = `<p id="too-old" hidden>${en.tooOld}<br><img loading="lazy" src="too-old.svg" alt=""></p>`;
