export { GOMOKU_HELP as HELP } from '../../../client/gomoku/help.ts';
export { GomokuOptionsForm as Form } from '../../../client/gomoku/options.ts';
export { Options } from '../ui/options.tsx';
