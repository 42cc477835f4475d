import { formatSetFile } from '../../formats/problems/own-set.ts';
import {
  MAX_PROBLEMS,
  MAX_TITLE_LENGTH,
  type Problem,
  type ProblemSet,
} from '../../formats/problems/problem.ts';
import { formatStones, parseStones } from '../../formats/problems/stones.ts';
import type { Position } from '../../games/gomoku/position.ts';
import { RULE_NAMES, type Rule } from '../../games/gomoku/rules.ts';
import type { EngineClient } from '../engine/engine-client.ts';
import { keepSet, keptSet, receiveSet, setIn } from '../puzzles/kept-sets.ts';
import type { App } from '../shell/app.ts';
import { BasePage, type PageContent } from '../shell/base-page.ts';
import { button, link } from '../shell/button.ts';
import type { ChosenFile } from '../shell/chosen-file.ts';
import { answer, type Control, choice, fieldsOf, formSheet, text } from '../shell/form.ts';
import type { Cancel } from '../shell/host.ts';
import { notice } from '../shell/notices.ts';
import type { Page } from '../shell/page.ts';
import type { Route } from '../shell/route.ts';
import { Checker } from './checker.ts';
import { placeOf, withAdded, withInserted, without } from './edits.ts';
import { problemForm } from './problem-form.ts';
import { readFiles } from './read-files.ts';
import { listBody, type SetsIntent, type SetsScreen, setBody } from './screen.ts';
import { shareSheet } from './share-sheet.ts';
import { type Worksheet, worksheetOf } from './worksheet.ts';

/** How many problems are drawn at first, and added by each "Show more". */
const ROWS_AT_ONCE = 48;
const NO_SET: ProblemSet = { title: '', problems: [] };

export interface SetsDevice {
  saveText(name: string, text: string): void;
  print(worksheet: Worksheet): void;
}

export async function createSetsPage(
  app: App,
  engine: EngineClient,
  device: SetsDevice,
): Promise<Page<SetsScreen, SetsIntent>> {
  await Promise.all([
    app.loadTexts('sets', 'puzzles', 'solving', 'progress', 'gomoku', 'gomokuOptions', 'records'),
    app.collection.open(),
  ]);
  return new SetsPage(app, engine, device);
}

/** A coach's sets, or one of them. A new set is kept from its first change. */
class SetsPage extends BasePage<SetsScreen, SetsIntent> {
  private open: { readonly id: string; readonly checker: Checker } | null = null;
  /** The position that the study board has sent. */
  private arriving: Position | undefined;
  /** The set from which the coach went to the study board, to come back with a position. */
  private awaiting: string | undefined;
  private rule: Rule = 'renju';
  private rowCount = ROWS_AT_ONCE;
  private report: { readonly lines: readonly string[]; readonly id?: string } = { lines: [] };
  /** The latest comes last. */
  private removed: { readonly problem: Problem; readonly place: number }[] = [];
  private unsubscribe: Cancel | undefined;

  constructor(
    app: App,
    private readonly engine: EngineClient,
    private readonly device: SetsDevice,
  ) {
    super(app);
  }

  private get set(): ProblemSet {
    return this.setWith(this.open?.id ?? '');
  }

  /** A set that another tab has moved to the bin comes back whole with the next change. */
  private setWith(id: string): ProblemSet {
    const item = this.app.collection.get(id);
    return (item && setIn(item)) ?? NO_SET;
  }

  override setVisible(visible: boolean): void {
    if (visible) this.open?.checker.start();
  }

  protected content(): PageContent<SetsScreen> {
    const { app, open, set } = this;
    const { sets: texts, progress } = app.texts;
    return {
      title: open ? set.title || progress.untitledSet : texts.title,
      ...(open && { back: link(texts.title, { page: 'sets' }, { icon: 'back' }) }),
      body: open ? setBody(open.id, set, this.rowCount, app.texts) : listBody(app, this.arriving),
      fields: fieldsOf(this.controls()),
      filesLabel: open ? texts.addFiles : texts.openFiles,
      report: this.report.lines,
      undo:
        this.removed.length > 0 ? button(texts.undo, { type: 'putBack' }, { look: 'link' }) : null,
    };
  }

  protected act(intent: SetsIntent): void {
    const { app, set, device } = this;
    if (intent.type === 'answer') answer(this.controls(), intent);
    else if (intent.type === 'newSet') this.addArriving(app.host.newId());
    else if (intent.type === 'addTo') this.addArriving(intent.id);
    else if (intent.type === 'addFiles')
      this.addFiles(intent.files).catch(() => this.giveUpReading());
    else if (intent.type === 'toStudyBoard') this.goToStudyBoard();
    else if (intent.type === 'showMore') this.rowCount += ROWS_AT_ONCE;
    else if (intent.type === 'putBack') this.putBack();
    else if (intent.type === 'share')
      this.sheet = shareSheet(app, set, (text) => this.linkModel(text));
    else if (intent.type === 'print') device.print(worksheetOf(set, intent.perPage, app.texts));
    else if (intent.type === 'saveFile')
      device.saveText(
        `${set.title || app.texts.progress.untitledSet}.puzzles.json`,
        formatSetFile(set),
      );
    else if ('place' in intent) this.actOnProblem(intent.type, intent.place);
  }

  protected override onEnter(route: Route): void {
    const { app } = this;
    const { set: id, add } = (route.page === 'sets' && route.query) || {};
    const isGone = id !== undefined && app.collection.get(id) !== undefined && !keptSet(app, id);
    if (isGone) app.notify(notice('shell', 'noSuchItem'));
    this.open =
      id === undefined || isGone ? null : { id, checker: new Checker(app, this.engine, id) };
    this.arriving = parseStones(add ?? '');
    this.rowCount = ROWS_AT_ONCE;
    this.removed = [];
    if (!id || this.report.id !== id) this.report = { lines: [] };
    this.unsubscribe = app.collection.subscribe(this.redraw);
    app.dismiss('howToAdd');
    if (this.arriving && this.awaiting) this.addArriving(this.awaiting);
    this.awaiting = undefined;
  }

  protected override onLeave(): void {
    this.unsubscribe?.();
    this.open?.checker.stop();
    for (const code of ['noEngine', 'noSuchItem']) this.app.dismiss(code);
  }

  private controls(): Control[] {
    const { sets: texts, gomoku } = this.app.texts;
    const title = text(texts.setTitle, this.set.title, (typed) =>
      this.change({ title: Array.from(typed).slice(0, MAX_TITLE_LENGTH).join('') }),
    );
    const rule = choice('list', {
      label: texts.ruleOfFiles,
      values: RULE_NAMES,
      value: this.rule,
      nameOf: (each) => gomoku.rules[each],
      choose: (each) => {
        this.rule = each;
      },
    });
    return this.open ? [title, rule] : [rule];
  }

  private actOnProblem(action: 'edit' | 'remove' | 'searchLonger', place: number): void {
    const { app } = this;
    const { problems } = this.set;
    const problem = problems[place];
    if (!problem) return;
    // The set is read again, because the engine or another tab may change it while the form is open.
    const replace = (edited: Problem, to: number): void => {
      const held = this.set.problems;
      this.change({
        problems: withInserted(without(held, placeOf(held, problem, place)), edited, to),
      });
    };
    if (action === 'edit') {
      const form = problemForm(app, problem, { place, count: problems.length }, replace);
      this.sheet = formSheet(app, app.texts.sets.problem(place + 1), form);
    } else if (action === 'searchLonger') {
      replace({ ...problem, flaw: undefined, effort: (problem.effort ?? 0) + 1 }, place);
    } else {
      this.removed.push({ problem, place });
      this.report = { lines: [app.texts.sets.removed(place + 1)] };
      this.change({ problems: without(problems, place) });
    }
  }

  private putBack(): void {
    const last = this.removed.pop();
    const before = this.removed[this.removed.length - 1];
    this.report = { lines: before ? [this.app.texts.sets.removed(before.place + 1)] : [] };
    if (last) this.change({ problems: withInserted(this.set.problems, last.problem, last.place) });
  }

  private goToStudyBoard(): void {
    this.awaiting = this.open?.id;
    this.app.notify(notice('sets', 'howToAdd'));
    this.app.host.navigate({ page: 'study' }, 'push');
  }

  private addArriving(id: string): void {
    const { arriving } = this;
    this.arriving = undefined;
    if (arriving)
      this.add(
        id,
        { title: '', problems: [{ title: '', stones: formatStones(arriving), task: 'any' }] },
        [],
      );
    this.app.host.navigate({ page: 'sets', query: { set: id } }, arriving ? 'replace' : 'push');
  }

  private async addFiles(files: readonly ChosenFile[]): Promise<void> {
    const { app, open } = this;
    this.report = { lines: [app.texts.sets.reading] };
    const { remarks, ...read } = await readFiles(files, this.rule, app.texts);
    const { problems } = read;
    this.report = { lines: remarks };
    if (!open && problems.length > 0 && problems.every(({ puzzle }) => puzzle)) {
      // A set's own file is a pupil's, who must not see the answers.
      app.host.navigate({ page: 'puzzles', query: { set: receiveSet(app, read) } }, 'push');
    } else if (problems.length > 0) {
      const id = open?.id ?? app.host.newId();
      this.add(id, read, remarks);
      if (!open) app.host.navigate({ page: 'sets', query: { set: id } }, 'push');
    }
    this.redraw();
  }

  private giveUpReading(): void {
    this.report = { lines: [] };
    this.reportLoadFailure();
  }

  private add(id: string, arriving: ProblemSet, remarks: readonly string[]): void {
    const texts = this.app.texts.sets;
    const set = this.setWith(id);
    const { problems, added, known, over } = withAdded(set.problems, arriving.problems);
    const counts = [
      texts.added(added),
      known > 0 && texts.known(known),
      over > 0 && texts.over(over, MAX_PROBLEMS),
    ];
    this.report = { id, lines: [counts.filter(Boolean).join(' '), ...remarks] };
    this.removed = [];
    keepSet(this.app, id, { title: set.title || arriving.title, problems });
    this.open?.checker.start();
  }

  private change(fields: Partial<ProblemSet>): void {
    if (!this.open) return;
    keepSet(this.app, this.open.id, { ...this.set, ...fields });
    this.open.checker.start();
  }
}
