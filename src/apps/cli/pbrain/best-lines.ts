import type { Analysis } from '../../../engine/index.ts';
import { formatPoint } from '../../../games/gomoku/notation.ts';
import { pointOf } from './player.ts';

/** The first depths go by too fast to read. */
const MIN_SHOWN_NODES = 5_000;

/** Shows the lines of one `yxnbest` search in Yixin-Board's log. */
export class BestLines {
  private shown = '';

  constructor(
    private readonly say: (line: string) => void,
    private readonly size: number,
  ) {}

  readonly onDepth = (analysis: Analysis): void => {
    if (analysis.nodes >= MIN_SHOWN_NODES) this.show(analysis);
  };

  show({ lines = [], depth }: Analysis): void {
    const messages = lines.map(({ score, line }, index) => {
      const moves = line.map((move) => this.label(move)).join(' ');
      return `MESSAGE (${index + 1}) depth ${depth}, score ${score}: ${moves}`;
    });
    if (messages.join() !== this.shown) for (const message of messages) this.say(message);
    this.shown = messages.join();
  }

  /** Yixin-Board sends a point as its row from the top, and then its column. */
  private label(move: string): string {
    const { column, row } = pointOf(move);
    return formatPoint({ column: row, row: this.size - 1 - column }).toUpperCase();
  }
}
