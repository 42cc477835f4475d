import { at } from '../../core/list.ts';
import type { OwnFace } from '../../decks/deck-part.ts';
import type { MemoryView } from '../../games/memory/game.ts';
import { PRESETS } from '../../games/memory/presets.ts';
import type { MemoryState } from '../../games/memory/rules.ts';
import { LocalTable } from '../../match/table.ts';
import { fittedLayout } from '../memory/arrangement.ts';
import { MemoryController } from '../memory/controller.ts';
import { facesOf } from '../memory/faces.ts';
import type { CardsContent, MemoryIntent } from '../memory/screen.ts';
import type { App } from '../shell/app.ts';
import { Timers } from '../shell/timers.ts';
import { type Lesson, matchOf, pointsOf, type TeamSetup } from './lesson.ts';

/** After a 1, this is how long a 2 may take to make it 12. Enter does not wait. */
const SECOND_DIGIT_MS = 1000;

/** The cards are laid out for a projector, so that they keep their numbers when the window changes. */
const PROJECTOR = { width: 1920, height: 900 };

interface BoardContext {
  readonly app: App;
  say(face: OwnFace): void;
  redraw(): void;
  onMove(record: Lesson['record'], view: MemoryView, isOver: boolean): void;
}

/** One board of a lesson, whose cards a class calls out by number. */
export class TeamBoard {
  /** The digits of a number that may have another one to come. */
  typed = '';
  private readonly table: LocalTable<TeamSetup, MemoryState, MemoryView>;
  private readonly controller: MemoryController;
  private readonly timers: Timers<'number'>;

  constructor(
    private readonly lesson: Lesson,
    private readonly context: BoardContext,
  ) {
    const { app } = context;
    const { deck, record } = lesson;
    const { study } = PRESETS;
    const table = new LocalTable(matchOf(lesson));
    table.subscribe(({ view, status }) => {
      const { log, played } = table.match.record;
      context.onMove({ ...record, log: [...log], played }, view, status.kind === 'over');
    });
    const settings = {
      ...study,
      // A wrong pair stays for as long as the teacher talks about it.
      revealMs: null,
      sizedBy: 'grid' as const,
      theme: 'study',
      layout: fittedLayout(record.setup.cards.length / 2, study.aspect, PROJECTOR),
      backs: record.setup.cards.map(({ side = 'a' }) => deck.styles[side].back),
    };
    this.table = table;
    this.timers = new Timers(app.host.clock);
    this.controller = new MemoryController(table, settings, {
      ...context,
      faces: () => facesOf(deck, app.texts.memory),
    });
  }

  /** The figures are the lesson's points, and not only this board's. */
  content(): CardsContent {
    const { whiteboard: texts, memory } = this.context.app.texts;
    const names = this.lesson.teams.map(({ name }, seat) => name || texts.team(seat + 1));
    const points = pointsOf(this.lesson, this.table.frame.view);
    const { announcement, game } = this.controller.content(
      names.map((name) => ({ name, isYou: false })),
    );
    const figures = game.figures.map((figure, seat) => ({
      ...figure,
      value: `${at(points, seat)}`,
    }));
    const leaders = names.filter((_, seat) => points[seat] === Math.max(...points));
    const title = leaders.length > 1 ? memory.tie(leaders) : texts.leads(at(leaders, 0));
    const rows = game.rows.map((row) =>
      row.map((card) => ({
        ...card,
        number: card.index + 1,
        label: `${card.index + 1}: ${card.label}`,
      })),
    );
    const result = game.result && { ...game.result, title, figures };
    return { announcement, game: { ...game, rows, figures, result } };
  }

  send(intent: MemoryIntent): void {
    this.type('');
    this.controller.send(intent);
  }

  /** Takes a digit, Enter, or any key that cancels the number. */
  press(key: string): void {
    const cards = this.lesson.record.setup.cards.length;
    const digits = /^\d$/.test(key) ? `${this.typed}${key}`.replace(/^0+/, '') : '';
    if (key === 'Enter') this.turn(Number(this.typed));
    else if (Number(digits) * 10 > cards) this.turn(Number(digits));
    else this.type(digits);
  }

  dispose(): void {
    this.timers.cancelAll();
    this.controller.dispose();
  }

  private type(digits: string): void {
    this.typed = digits;
    this.timers.cancel('number');
    if (!digits) return;
    this.timers.set('number', SECOND_DIGIT_MS, () => {
      this.turn(Number(digits));
      this.context.redraw();
    });
  }

  /** The next team may well call one of the two cards that are still showing. */
  private turn(number: number): void {
    const place = this.table.frame.view.places[number - 1];
    this.type('');
    if (!place || place.owner !== null) {
      if (number > 0) this.context.app.cue('refusal');
      return;
    }
    this.controller.send({ type: 'turnBack' });
    this.controller.send({ type: 'tapCard', index: number - 1 });
  }
}
