import { memoryKind } from '../../../../../../client/online/kinds/memory/index.ts';
import { cardDevice } from '../../cards.ts';

export { cardData as data } from '../../../../card-data.ts';

export const kind = memoryKind(cardDevice);
