import { validated } from '../../core/validated.ts';
import { openedGomoku } from '../../games/gomoku/opening.ts';
import type { Texts } from '../../locales/texts.ts';
import { Match } from '../../match/match.ts';
import { describeOutcome } from '../../phrases/gomoku.ts';
import type { Description } from '../shell/description.ts';
import type { Item } from '../shell/item.ts';
import { describeSetup } from './opening-words.ts';
import { namesOf, ownSeat } from './players.ts';
import { SavedSchema } from './read-saved.ts';
import type { SavedGomoku } from './saved.ts';

/** It needs the words of `gomoku`. */
export function describeGomoku({ id, data }: Item, texts: Texts): Description | undefined {
  const game = validated(SavedSchema, data);
  if (!game) return undefined;
  const detailsWith = (names: readonly string[]): string[] => [
    names.join(' – '),
    describeSetup(game.setup, texts.gomoku),
  ];
  return {
    title: texts.gomoku.title,
    details: detailsWith(namesOf(game, texts)),
    orderedDetails: () => detailsWith(blackFirst(game, texts)),
    route: { page: 'gomoku', query: { item: id } },
    outcome: () => outcomeOf(game, texts),
  };
}

/** Only an opening rule can swap the colours, so other games need not be replayed. */
function blackFirst(game: SavedGomoku, texts: Texts): readonly string[] {
  const names = namesOf(game, texts);
  const match = game.setup.opening && Match.open(openedGomoku, game);
  const isSwapped = match?.ok && match.value.snapshot().view.colours[0] === 'white';
  return isSwapped ? [...names].reverse() : names;
}

function outcomeOf(game: SavedGomoku, texts: Texts): string | undefined {
  const { gomoku } = texts;
  const match = Match.open(openedGomoku, game);
  if (!match.ok) return undefined;
  const snapshot = match.value.snapshot();
  const { status, view } = snapshot;
  const names = namesOf(game, texts);
  const you = ownSeat(game);
  if (status.kind === 'playing') {
    const player = names[status.seat] ?? gomoku.colours[view.toMove];
    const turn = status.seat === you ? gomoku.yourMove : gomoku.toMove(player);
    return `${turn} · ${gomoku.point.move(view.moves.length + 1)}`;
  }
  const result = describeOutcome(
    snapshot,
    { names, you, abandoned: game.online?.abandoned },
    gomoku,
  );
  return result ? `${result.title} · ${result.detail}` : undefined;
}
