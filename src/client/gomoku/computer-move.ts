import type { OpeningView } from '../../games/gomoku/opening.ts';
import type { EngineClient } from '../engine/engine-client.ts';
import type { App } from '../shell/app.ts';
import type { Cancel } from '../shell/host.ts';
import { notice } from '../shell/notices.ts';

/** An answer that comes at once looks like part of the player's own move. */
const LEAST_WAIT_MS = 400;

interface Search {
  move: string | null;
  isFinal: boolean;
  hasWaited: boolean;
  isHurried: boolean;
  readonly cancels: Cancel[];
  onMove(move: string): void;
}

/** Asks the engine for one move at a time: a computer player's, or a hint. */
export class ComputerMove {
  private search: Search | null = null;

  constructor(
    private readonly engine: EngineClient,
    private readonly context: { readonly app: App; redraw(): void },
  ) {}

  get isThinking(): boolean {
    return this.search !== null;
  }

  find(
    { rule, board, moves, toMove, ending, task }: OpeningView,
    { level, seed }: { readonly level: number; readonly seed: number },
    onMove: (move: string) => void,
  ): void {
    this.cancel();
    const { app } = this.context;
    const search: Search = {
      move: null,
      isFinal: false,
      hasWaited: false,
      isHurried: false,
      cancels: [],
      onMove,
    };
    this.search = search;
    search.cancels.push(
      app.host.clock.after(LEAST_WAIT_MS, () => this.update({ hasWaited: true })),
    );
    const job = { position: { rule, board, moves, toMove, ending }, task, level, seed };
    search.cancels.push(
      this.engine.run(job, {
        onReply: ({ analysis, isFinal }) => this.update({ move: analysis.move, isFinal }),
        onFailure: () => {
          if (search.move !== null) return this.hurry();
          this.cancel();
          app.notify(notice('gomoku', 'noEngine'));
        },
      }),
    );
    this.context.redraw();
  }

  /** Takes the best move so far, or else the first one to come. */
  hurry(): void {
    this.update({ isHurried: true });
  }

  cancel(): void {
    for (const cancel of this.search?.cancels ?? []) cancel();
    this.search = null;
  }

  private update(news: Partial<Search>): void {
    if (!this.search) return;
    const { move, isFinal, hasWaited, isHurried, onMove } = Object.assign(this.search, news);
    if (move === null || !(isHurried || (isFinal && hasWaited))) return;
    this.cancel();
    this.context.app.dismiss('noEngine');
    onMove(move);
    this.context.redraw();
  }
}
