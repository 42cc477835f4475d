/** The build has `game.js` require this from publisher.js. */
declare const PUBLISHER: { readonly name: string; readonly smallPrint: readonly string[] };

/** The build makes this from `ICONS`, because WeChat's canvas cannot read SVG's path text. */
declare const ICON_PATHS: Readonly<
  Record<import('../../client/shell/index.ts').IconName, import('./canvas/shapes.ts').Path>
>;
