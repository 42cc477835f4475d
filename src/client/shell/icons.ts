import type { MORE_ICONS } from './more-icons/index.ts';

/** Paths on a 24-unit square, to be stroked two units wide with round ends. */
export const ICONS = {
  back: 'M15 5l-7 7 7 7',
  close: 'M6 6l12 12M18 6L6 18',
  restart: 'M19.5 13A7.6 7.6 0 1 1 17 6.4L20 9M20 4v5h-5',
  options: 'M4 8h8m5 0h3M4 16h3m5 0h8M17 8a2.5 2.5 0 1 0 0 .01M12 16a2.5 2.5 0 1 0 0 .01',
  help: 'M21 12a9 9 0 1 0 0 .01M9.5 9.5A2.5 2.5 0 1 1 13 11.8q-1 .5-1 1.5M12 16.7v.01',
  sound: 'M4 9.5v5h3l5 4v-13l-5 4zM16 9.5q1.6 2.5 0 5M19 7q3.2 5 0 10',
  muted: 'M4 9.5v5h3l5 4v-13l-5 4zM16 9.5l5 5m0-5l-5 5',
  auto: 'M20 12a8 8 0 1 0 0 .01M12 4v16M12 9l4-3M12 14l7-5M12 19l8-6',
  light:
    'M16 12a4 4 0 1 0 0 .01M12 3v1m0 16v1M3 12h1m16 0h1M5.6 5.6l.7.7m11.4 11.4l.7.7M5.6 18.4l.7-.7M17.7 6.3l.7-.7',
  dark: 'M20 14A8 8 0 1 1 10 4a7.2 7.2 0 0 0 10 10z',
  undo: 'M8 5L4 9l4 4M4 9h11a5 5 0 0 1 0 10h-4',
  redo: 'M16 5l4 4-4 4M20 9H9a5 5 0 0 0 0 10h4',
  hint: 'M9.5 17c0-3-3.5-3.5-3.5-8a6 6 0 0 1 12 0c0 4.5-3.5 5-3.5 8zM10 21h4',
  computer: 'M5 8h14v11H5zM12 8V4M9 13v1m6-1v1M2 12v3m20-3v3',
  play: 'M8 5l11 7-11 7z',
  pass: 'M6 6l8 6-8 6zM18 6v12',
  resign: 'M6 21V4h12l-3 4.5 3 4.5H6',
  friend: 'M16 8a4 4 0 1 0 0 .01M4 21a8 6 0 0 1 16 0',
  share: 'M12 15V4M8 7.5l4-4 4 4M5 12v8h14v-8',
  edit: 'M4 20l1-4L16 5l3 3L8 19z',
  file: 'M6 3h8l4 4v14H6zM9 12h6m-6 4h6',
  analyse: 'M17 10.5a6.5 6.5 0 1 0 0 .01M15.5 15.5L20 20',
  review: 'M4 4v16h16M8 14l4-5 3 3 5-6',
  heart:
    'M12 20C6 16 3.5 12.5 3.5 9.3A4.5 4.5 0 0 1 12 7.3a4.5 4.5 0 0 1 8.5 2c0 3.2-2.5 6.7-8.5 10.7z',
} as const;

export type IconName = keyof typeof ICONS | keyof typeof MORE_ICONS;
