export { createWhiteboardPage, type WhiteboardIntent, type WhiteboardScreen } from './page.ts';
