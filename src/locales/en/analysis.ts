const short = (count: number): string =>
  count < 1e3
    ? `${count}`
    : count < 1e6
      ? `${Math.round(count / 1e3)}k`
      : `${(count / 1e6).toFixed(1)}M`;

const texts = {
  bestMoves: 'Best moves',
  marks: { win: 'W', loss: 'L' },
  winsIn: (moves: number) => `wins in ${moves}`,
  losesIn: (moves: number) => `loses in ${moves}`,
  outcomes: { win: 'wins', loss: 'loses' },
  lines: 'Lines',
  lineCount: (count: number) => (count === 1 ? '1 line' : `${count} lines`),
  thinking: 'Thinking…',
  finished: 'Finished.',
  stopped: 'Stopped.',
  effort: (depth: number, nodes: number, speed: number) =>
    `Depth ${depth} · ${short(nodes)} nodes · ${short(speed)}/s`,
  stop: 'Stop',
  goDeeper: 'Go deeper',
  exclude: (move: string) => `Exclude ${move}`,
  include: (move: string) => `Allow ${move} again`,
  questions: {
    fours: 'Win by fours?',
    threats: 'Win by threats?',
    threat: 'What is the threat?',
    defence: 'Which moves defend?',
  },
  answers: {
    none: {
      fours: 'None.',
      threats: 'None without a quiet move.',
      threat: 'None: a pass loses to neither fours nor threats.',
      defence: 'None is needed: there is no threat.',
    },
    unknown: 'Not found yet.',
    win: (win: string, move: string) => `Proven: ${win}, with ${move}.`,
    threat: (win: string, move: string) => `Proven: after a pass, ${win}, with ${move}.`,
    noDefence: 'None holds.',
    losing: (moves: string) => `After ${moves}, it is stopped but another win follows.`,
    defences: (moves: string, way: string) => `Proven to stop the win ${way}: ${moves}.`,
    undecided: (moves: string) => `Not found yet for ${moves}.`,
    delays: (moves: string) => `A four at ${moves} only puts it off.`,
    othersLose: 'Every other move loses.',
  },
};

declare module '../texts.ts' {
  interface Texts {
    analysis: typeof texts;
  }
}

export default texts;
