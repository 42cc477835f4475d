import type { FileProblem } from '../formats/explorer/game-files.ts';
import type { StoredGame } from '../formats/explorer/stored-game.ts';
import { MAX_GAMES, MAX_MOVES } from '../formats/records/problems.ts';
import type { Texts } from '../locales/texts.ts';
import { describeRecordRefusal, describeRecordWarning } from './records.ts';

type ExplorerTexts = Pick<Texts, 'explorer' | 'records' | 'gomoku'>;

const SCORES = { black: '1–0', white: '0–1', draw: '½–½' };

export function describeGame(
  { info, rule, result }: StoredGame,
  { gomoku }: ExplorerTexts,
): { readonly players: string; readonly details: string } {
  const { black, white, title, event, date } = info;
  const details = [result && SCORES[result], event || title, date, gomoku.rules[rule]];
  return {
    players: `${black || gomoku.colours.black} – ${white || gomoku.colours.white}`,
    details: details.filter(Boolean).join(' · '),
  };
}

/** Gives a clause with no capital or full stop, which starts with the file's name. */
export function describeFileProblem(problem: FileProblem, texts: ExplorerTexts): string {
  const words =
    'refusal' in problem
      ? describeRecordRefusal(problem.refusal, texts)
      : describeRecordWarning(problem.warning, texts);
  return texts.records.at(problem.file, words);
}

export function describeFull({ explorer }: ExplorerTexts): string {
  return explorer.full(MAX_GAMES, MAX_MOVES);
}
