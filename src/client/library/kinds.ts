import type { TextFile, Texts } from '../../locales/texts.ts';
import { describeRace, describeRoom } from '../online/describe.ts';
import type { Description } from '../shell/description.ts';
import type { IconName } from '../shell/icons.ts';
import type { Item } from '../shell/item.ts';
import { describeDeck } from './describe-deck.ts';
import { describeMemory } from './describe-memory.ts';

export type ListedKind = keyof Texts['library']['kinds'];

interface Kind {
  readonly icon: IconName;
  /** Gives `undefined` for an item that cannot be read. */
  describe(item: Item, texts: Texts): Description | undefined;
}

const byKind = ({ id, kind }: Item, texts: Texts): Description => ({
  title: texts.library.kinds[kind as ListedKind],
  details: [],
  route: { page: kind as 'gomoku', query: { item: id } },
});

/** What the library lists. Items of other kinds, such as best results, are progress. */
export const KINDS: Record<ListedKind, Kind> = {
  memory: { icon: 'picture', describe: describeMemory },
  gomoku: { icon: 'resign', describe: byKind },
  study: { icon: 'analyse', describe: byKind },
  puzzles: { icon: 'hint', describe: byKind },
  deck: { icon: 'edit', describe: describeDeck },
  room: { icon: 'friend', describe: describeRoom },
  race: { icon: 'review', describe: describeRace },
};

/** The words that the descriptions are made of. */
export const TEXT_FILES: readonly TextFile[] = ['library', 'memory', 'online'];

export function isListed(item: Item): item is Item & { readonly kind: ListedKind } {
  return Object.keys(KINDS).includes(item.kind);
}
