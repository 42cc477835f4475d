// A minimal boardgame.io server, with its default store, which is memory. It runs where that is installed.
import { createRequire } from 'node:module';

const { Server } = createRequire(import.meta.url)('boardgame.io/server');

interface Turn<State> {
  readonly G: State;
  readonly playerID: string;
}

interface Board {
  cells: (string | null)[];
  winner: string | null;
}

const SIZE = 15;
const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
] as const;

function place({ G, playerID }: Turn<Board>, x: number, y: number): 'INVALID_MOVE' | undefined {
  if (G.cells[y * SIZE + x] !== null) return 'INVALID_MOVE';
  G.cells[y * SIZE + x] = playerID;
  const run = (dx: number, dy: number, steps = 1): number => {
    const column = x + dx * steps;
    const isOwn =
      column >= 0 && column < SIZE && G.cells[(y + dy * steps) * SIZE + column] === playerID;
    return isOwn ? run(dx, dy, steps + 1) : steps - 1;
  };
  if (DIRECTIONS.some(([dx, dy]) => run(dx, dy) + run(-dx, -dy) >= 4)) G.winner = playerID;
  return undefined;
}

const gomoku = {
  name: 'gomoku',
  setup: (): Board => ({ cells: Array(SIZE * SIZE).fill(null), winner: null }),
  moves: { place },
  turn: { minMoves: 1, maxMoves: 1 },
  endIf: ({ G }: Turn<Board>) => G.winner && { winner: G.winner },
};

/** It only counts each pupil's flips, and has the option without which most would be dropped. */
const race = {
  name: 'race',
  setup: () => ({ flips: {} }),
  moves: {
    flip: {
      ignoreStaleStateID: true,
      move({ G, playerID }: Turn<{ flips: Record<string, number> }>): void {
        G.flips[playerID] = (G.flips[playerID] ?? 0) + 1;
      },
    },
  },
  turn: { activePlayers: { all: null } },
};

const port = Number(process.argv[2]);
await Server({ games: [gomoku, race], origins: false }).run(port);
console.log(`http://127.0.0.1:${port}/`);
