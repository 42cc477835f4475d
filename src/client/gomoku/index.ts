export { createGomokuPage, type GomokuPageIntent, type GomokuPageScreen } from './page.ts';
