import { scoreOf, type Tally } from '../../../../formats/explorer/explore.ts';
import type { Texts } from '../../../../locales/texts.ts';
import { describeGame } from '../../../../phrases/explorer.ts';
import { percent } from '../../../../phrases/review.ts';
import { button } from '../../../shell/button.ts';
import { fieldsOf } from '../../../shell/form.ts';
import type { Button } from '../../../shell/page.ts';
import type { Field } from '../../../shell/sheet.ts';
import { type ExplorerIntent, type ExplorerPanel, MAX_LISTED } from './panel.ts';

type ExplorerButton = Button<ExplorerIntent>;
type Action<Intent = ExplorerIntent> = Intent extends unknown ? Omit<Intent, 'type'> : never;

interface MoveRow extends ExplorerButton {
  readonly games: string;
  /** For the player to move. It is empty if no game has a result. */
  readonly score: string;
  /** The counts in words. */
  readonly results: string;
  /** Black's wins, the draws and White's wins. */
  readonly bar: readonly number[];
}

export interface ExplorerModel {
  readonly summary: string;
  /** It is true while the moves and games are still those of the last position. */
  readonly isStale: boolean;
  readonly columns: Texts['explorer']['columns'];
  readonly moves: readonly MoveRow[];
  readonly moreMoves: ExplorerButton | null;
  readonly gamesLabel: string;
  readonly games: readonly (ExplorerButton & { readonly details: string })[];
  readonly moreGames: ExplorerButton | null;
  readonly filters: {
    readonly label: string;
    readonly fields: readonly Field[];
    readonly note: string;
  } | null;
  readonly sources: SourcesModel;
}

interface SourcesModel {
  readonly label: string;
  /** The list starts unfolded while there are no files. */
  readonly isUnfolded: boolean;
  /** A front end sends what is chosen in an `add` action. */
  readonly addFiles: string;
  readonly addFolder: string;
  readonly note: string;
  readonly progress: {
    readonly label: string;
    readonly percent: number | null;
    readonly cancel: ExplorerButton | null;
  } | null;
  readonly report: {
    readonly sentences: readonly string[];
    readonly dismiss: ExplorerButton;
  } | null;
  readonly rows: readonly { readonly text: string; readonly buttons: readonly ExplorerButton[] }[];
}

export function explorerModel(panel: ExplorerPanel, texts: Texts): ExplorerModel {
  const { explorer: words, gomoku } = texts;
  const { found, listed, filters } = panel;
  const toMove = found?.lookup.position.toMove ?? 'black';
  const hasGames = found !== undefined && found.counts.files + found.counts.played > 0;
  const isPaused = panel.sources.progress !== null;
  const { moves = [], listed: games = [], games: count = 0 } = (!isPaused && found) || {};
  const rowOf = (tally: Tally, label: string, place: number): MoveRow => {
    const score = scoreOf(tally, toMove);
    return {
      ...action(label, { action: 'play', place }),
      games: words.count(tally.games),
      score: score === null ? '' : `${percent(score)}%`,
      results: words.results(tally.black, tally.draw, tally.white),
      bar: [tally.black, tally.draw, tally.white],
    };
  };
  const more = (list: 'moves' | 'games', total: number): ExplorerButton | null =>
    total > listed[list] && listed[list] < MAX_LISTED
      ? action(
          words[list === 'moves' ? 'moreMoves' : 'moreGames'],
          { action: 'more', list },
          'link',
        )
      : null;
  const waiting = panel.hasFailed ? words.refused(words.failed) : words.loading;
  const about = found ? words.about : waiting;
  const summary = hasGames ? words.reached(count, gomoku.colours[toMove]) : about;
  return {
    summary: isPaused ? '' : summary,
    isStale: panel.isStale,
    columns: words.columns,
    moves: moves.slice(0, listed.moves).map((each, place) => rowOf(each, each.move, place)),
    moreMoves: more('moves', moves.length),
    gamesLabel: words.listed,
    games: games.map((game, place) => {
      const { players, details } = describeGame(game, texts);
      return { ...action(players, { action: 'open', place }), details };
    }),
    moreGames: more('games', count),
    filters: hasGames
      ? {
          label: filters.isInUse ? words.filtered : words.filters,
          fields: fieldsOf(filters.controls()),
          note: filters.badYear ? words.badYear(filters.badYear) : '',
        }
      : null,
    sources: sourcesModel(panel, texts),
  };
}

function sourcesModel(
  { sources, found }: ExplorerPanel,
  { explorer: words, shell }: Texts,
): SourcesModel {
  const { progress, report, toRemove } = sources;
  const buttonsFor = (id: string): ExplorerButton[] =>
    id === toRemove
      ? [
          action(words.confirmRemove, { action: 'remove', id }, 'link'),
          action(words.keep, { action: 'askToRemove', id: null }, 'link'),
        ]
      : [action(words.remove, { action: 'askToRemove', id }, 'link')];
  const rows = (found?.sources ?? []).map(({ id, name, games }) => ({
    text: words.source(name, games),
    buttons: progress ? [] : buttonsFor(id),
  }));
  const dismiss = button(shell.dismiss, { type: 'explore', action: 'dismiss' }, { icon: 'close' });
  const played = found?.counts.played ?? 0;
  return {
    label: words.sources(found?.counts.files ?? 0),
    isUnfolded: found?.counts.files === 0,
    addFiles: words.addFiles,
    addFolder: words.addFolder,
    note: words.kinds,
    progress: progress && {
      label: progress.label,
      percent: progress.share === null ? null : percent(progress.share),
      cancel: progress.canCancel ? action(words.cancel, { action: 'cancel' }, 'link') : null,
    },
    report: report.length > 0 ? { sentences: report, dismiss } : null,
    rows: played > 0 ? [...rows, { text: words.source(words.played, played), buttons: [] }] : rows,
  };
}

function action(label: string, details: Action, look?: Button['look']): ExplorerButton {
  return button(label, { type: 'explore', ...details }, look && { look });
}
