export { gomokuKind as kind } from '../../../../../../client/online/kinds/gomoku/index.ts';
export { boardData as data } from '../../../../board-data.ts';
