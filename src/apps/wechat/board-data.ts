import type { BoardModel, Stroke } from '../../client/board/index.ts';

/** WXML has no SVG, so a stroke is drawn as a bar that is turned about its first end. */
interface Bar extends Pick<Stroke, 'kind' | 'from'> {
  readonly length: number;
  readonly angle: number;
}

/** A stone board, as `parts/board.wxml` reads it. */
export type BoardData<Game> = Game & { readonly bars: readonly Bar[] };

export function boardData<Game extends { readonly board: BoardModel }>(
  game: Game,
): BoardData<Game> {
  const bars = game.board.strokes.map(({ kind, from, to }) => {
    const [across, down] = [to.x - from.x, to.y - from.y];
    return { kind, from, length: Math.hypot(across, down), angle: Math.atan2(down, across) };
  });
  return { ...game, bars };
}
