export type { BoardModel, Stroke } from './board-model.ts';
export type { BoardScreen } from './board-screen.ts';
export type { TapPointIntent } from './stone-input.ts';
