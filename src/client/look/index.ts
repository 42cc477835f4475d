// The colours and geometry of every front end. A stylesheet names one as `env(--board-marker)`, and
// the build puts its value there. WeChat's canvas is not promised to read `#rrggbbaa`, hence `rgba`.

export const LIGHT = {
  paper: '#f6f1e7',
  surface: '#fffdf8',
  sunken: '#ece4d4',
  ink: '#26201a',
  muted: '#6a5e50',
  rule: '#dcd1bd',
  accent: '#b93620',
  onAccent: '#fff',
  focus: '#1559c7',
  warning: '#fdebc2',
  wood: '#e9c68a',
  woodEdge: '#dbae68',
  woodLine: '#6d4c20',
};

export type Theme = typeof LIGHT;

export const DARK: Theme = {
  paper: '#191613',
  surface: '#28231e',
  sunken: '#352e27',
  ink: '#f3ebdd',
  muted: '#b5a896',
  rule: '#463d34',
  accent: '#ff9377',
  onAccent: '#2a0f08',
  focus: '#8ab8ff',
  warning: '#4a3714',
  wood: '#b98f54',
  woodEdge: '#a47a41',
  woodLine: '#3a2609',
};

/** Lengths are in cells, and an inset is from the edge of a point's cell. */
export const BOARD = {
  /** The wood around the points, without and with coordinates. */
  margin: 0.12,
  letteredMargin: 0.6,
  corner: 0.35,
  lineWidth: 0.03,
  starWidth: 0.2,
  strokeWidth: 0.1,
  areaWidth: 0.07,
  caption: 0.42,
  ringInset: 0.32,
  crossInset: 0.16,
  marker: '#e5391b',
  area: '#1559c7',
  cross: '#a31400',
};

/** A stone is shaded from the `glint` at `glintX` and `glintY`, through its `body` to its `rim`. */
export const STONE = {
  inset: 0.04,
  glintX: 0.34,
  glintY: 0.28,
  bodyAt: 0.52,
  black: { glint: '#6a6560', body: '#23201d', rim: '#0c0b0a' },
  white: { glint: '#fff', body: '#f3efe6', rim: '#cdc6b8' },
  shadow: 'rgba(58, 34, 0, 0.4)',
  settleMs: 200,
  settleFrom: 1.3,
};

/** Lengths are in card heights. */
export const CARD = {
  corner: 0.11,
  /** Of the room that each card has. */
  gap: 0.09,
  frameInset: 0.06,
  diamond: 0.13,
  picture: 0.74,
  largestWord: 0.55,
  back: '#c23b22',
  memorizeBack: '#2b5f78',
  gentleBack: '#4d7c5b',
  frameColour: 'rgba(255, 255, 255, 0.267)',
  diamondColour: 'rgba(255, 255, 255, 0.333)',
  shadow: 'rgba(42, 24, 0, 0.22)',
  matched: '#4b9a5f',
  badge: '#38804b',
  /** Gentle's one button, and its chosen deck. */
  go: '#2f8a4c',
  flipMs: 500,
  slideMs: 220,
};

export const SEATS = [
  { colour: '#1d6fd1', mark: '●' },
  { colour: '#b8560a', mark: '▲' },
  { colour: '#14803c', mark: '■' },
  { colour: '#8a3fc7', mark: '◆' },
];
