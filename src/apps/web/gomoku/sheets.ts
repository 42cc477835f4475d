export { GOMOKU_HELP as HELP } from '../../../play/gomoku/help.ts';
export { GomokuOptionsForm as Form } from '../../../play/gomoku/options.ts';
export { Options } from '../ui/options.tsx';
