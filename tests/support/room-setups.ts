export function gomokuRoom({ timeControl = null, ...setup } = {}) {
  const board = { rule: 'freestyle', size: 15, ...setup };
  return { game: 'gomoku', setup: board, timeControl, makersSeat: 0 };
}

export const memoryRoom = (more) => ({
  game: 'memory',
  seats: 2,
  deck: 'fruit',
  pairs: 4,
  revealMs: 50,
  ...more,
});
export const raceRoom = (more) => ({
  game: 'race',
  seed: 1,
  deck: 'fruit',
  pairs: 4,
  revealMs: 50,
  ...more,
});

/** From `[a, b]` pairs of texts or of faces. */
export function ownDeck(pairs) {
  return {
    ...{
      id: 'deck',
      title: 'Words',
      styles: { a: {}, b: {} },
      credits: [],
      seed: 7,
      cursor: 0,
      waiting: [],
    },
    faces: pairs.flat().map((face) => (typeof face === 'string' ? { text: face } : face)),
    pairs: pairs.map((_, group) => ({ a: 2 * group, b: 2 * group + 1, group })),
  };
}
