import { Shelves } from '../../../../formats/explorer/shelves.ts';
import { answerCalls } from './answer-calls.ts';
import { indexStore } from './store.ts';

answerCalls<keyof Shelves>(new Shelves(indexStore));
