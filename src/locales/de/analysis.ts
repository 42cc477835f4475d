import type { Texts } from '../texts.ts';

const short = (count: number): string =>
  count < 1e3
    ? `${count}`
    : count < 1e6
      ? `${Math.round(count / 1e3)}k`
      : `${(count / 1e6).toFixed(1).replace('.', ',')}M`;

export default {
  bestMoves: 'Beste Züge',
  marks: { win: 'G', loss: 'V' },
  winsIn: (moves) => `gewinnt in ${moves}`,
  losesIn: (moves) => `verliert in ${moves}`,
  outcomes: { win: 'gewinnt', loss: 'verliert' },
  lines: 'Varianten',
  lineCount: (count) => (count === 1 ? '1 Variante' : `${count} Varianten`),
  thinking: 'Rechnet …',
  finished: 'Fertig.',
  stopped: 'Angehalten.',
  effort: (depth, nodes, speed) => `Tiefe ${depth} · ${short(nodes)} Knoten · ${short(speed)}/s`,
  stop: 'Stopp',
  goDeeper: 'Tiefer rechnen',
  exclude: (move) => `${move} ausschließen`,
  include: (move) => `${move} wieder zulassen`,
  questions: {
    fours: 'Gewinn durch Vierer?',
    threats: 'Gewinn durch Drohungen?',
    threat: 'Was droht?',
    defence: 'Welche Züge verteidigen?',
  },
  answers: {
    none: {
      fours: 'Keiner.',
      threats: 'Keiner ohne stillen Zug.',
      threat: 'Nichts: Wer passt, verliert weder durch Vierer noch durch Drohungen.',
      defence: 'Keiner ist nötig: Es droht nichts.',
    },
    unknown: 'Noch nichts gefunden.',
    win: (win, move) => `Bewiesen: ${win}. Der erste Zug ist ${move}.`,
    threat: (win, move) => `Bewiesen, falls gepasst wird: ${win}. Der erste Zug ist ${move}.`,
    noDefence: 'Keiner hält.',
    losing: (moves) => `Nach ${moves} ist das abgewehrt, aber es folgt ein anderer Gewinn.`,
    defences: (moves, way) => `Das verhindert den Gewinn ${way} (bewiesen): ${moves}.`,
    undecided: (moves) => `Für ${moves} ist noch nichts gefunden.`,
    delays: (moves) => `Ein Vierer auf ${moves} schiebt es nur auf.`,
    othersLose: 'Jeder andere Zug verliert.',
  },
} satisfies Texts['analysis'];
