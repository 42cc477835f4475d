import { at, range } from '../../core/list.ts';
import { wholeNumber } from '../../core/typed-text.ts';
import type { Dealer } from '../../decks/dealer.ts';
import type { DeckPart } from '../../decks/deck-part.ts';
import { clip } from '../../formats/decks/limits.ts';
import { compactLayout } from '../../games/memory/layout.ts';
import { MAX_SEATS } from '../../games/memory/rules.ts';
import { layoutNotice } from '../memory/choices.ts';
import { deckTitle } from '../memory/faces.ts';
import type { App } from '../shell/app.ts';
import { type Control, check, choice, type Form, number, text } from '../shell/form.ts';
import { type Notice, notice } from '../shell/notices.ts';
import { type Lesson, nextSeat, pointsOf, recordOf } from './lesson.ts';

const MAX_NAME_LENGTH = 20;

/** Scores that are older than this are probably another class's, so the form offers to drop them. */
const SAME_LESSON_MS = 2 * 3_600_000;

/** Asks for the deck and the teams. It starts from the lesson so far. */
export class LessonForm implements Form {
  readonly submitLabel: string;
  private readonly decks: readonly DeckPart[];
  private deck: DeckPart;
  private pairs: string;
  private count: number;
  private readonly names: string[];
  private runsThrough: boolean;
  private keepsPoints: boolean;

  constructor(
    private readonly app: App,
    private readonly dealer: Dealer,
    private readonly last: Lesson | undefined,
    asked: string | undefined,
    private readonly start: (lesson: Lesson) => void,
  ) {
    const id = asked ?? last?.deck.id ?? '';
    this.decks = dealer.beginnings(id);
    this.deck = this.decks.find((deck) => deck.id === id) ?? at(this.decks, 0);
    this.pairs = `${this.deck.id === last?.deck.id ? last.deck.pairs.length : dealer.usualPairs(this.deck)}`;
    this.count = last?.teams.length ?? 2;
    this.names = range(MAX_SEATS).map((seat) => last?.teams[seat]?.name ?? '');
    this.runsThrough = last?.runsThrough ?? true;
    this.keepsPoints = app.host.date() - (last?.changedAt ?? 0) < SAME_LESSON_MS;
    this.submitLabel = app.texts.whiteboard.start;
  }

  rows(): Control[][] {
    const { whiteboard: texts, memory } = this.app.texts;
    const points = this.last ? pointsOf(this.last) : [];
    const deck = choice('list', {
      label: texts.deck,
      values: this.decks,
      value: this.deck,
      nameOf: (each) => deckTitle(each, memory),
      choose: (each) => {
        this.deck = each;
        this.pairs = `${this.dealer.usualPairs(each)}`;
      },
    });
    const pairs = number(texts.pairs, this.pairs, (typed) => {
      this.pairs = typed;
    });
    const count = choice('chips', {
      label: texts.teams,
      values: range(MAX_SEATS + 1).slice(2),
      value: this.count,
      nameOf: String,
      choose: (each) => {
        this.count = each;
      },
    });
    const names = range(this.count).map((seat) =>
      text(texts.team(seat + 1), at(this.names, seat), (name) => {
        this.names[seat] = clip(name, MAX_NAME_LENGTH);
      }),
    );
    const runsThrough = check(texts.runsThrough, this.runsThrough, (on) => {
      this.runsThrough = on;
    });
    const keepsPoints = check(texts.keepPoints(points), this.keepsPoints, (on) => {
      this.keepsPoints = on;
    });
    return [
      [deck, pairs],
      [count],
      names,
      [runsThrough],
      ...(points.some(Boolean) ? [[keepsPoints]] : []),
    ];
  }

  submit(): Notice | null {
    const { app, dealer, last, count, runsThrough, keepsPoints } = this;
    const layout = compactLayout(wholeNumber(this.pairs));
    if (!layout.ok) return layoutNotice(layout.error);
    const deck = dealer.next(this.deck, layout.value.pairs);
    // Another tab may have deleted the deck since the form was opened.
    if (deck.pairs.length === 0) return notice('shell', 'noSuchItem');
    const points = last && keepsPoints ? pointsOf(last) : [];
    this.start({
      teams: range(count).map((seat) => ({
        name: at(this.names, seat).trim(),
        points: points[seat] ?? 0,
      })),
      deck,
      record: recordOf(deck, count, last && keepsPoints ? nextSeat(last) : 0, app.host.random),
      runsThrough,
      step: runsThrough ? 0 : null,
      changedAt: app.host.date(),
    });
    return null;
  }
}
