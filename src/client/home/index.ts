export { createHomePage, type HomeIntent, type HomeScreen } from './page.ts';
