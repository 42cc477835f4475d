/** The icons that the home page and a first game in a browser do not show, and so do not load. */
export const MORE_ICONS = {
  vibration: 'M8 4h8v16H8zM4 9v6M20 9v6',
  still: 'M8 4h8v16H8zM3 3l18 18',
  draw: 'M5 9h14M5 15h14',
  watch: 'M2.5 12q9.5-13 19 0q-9.5 13-19 0M14.5 12a2.5 2.5 0 1 0 0 .01',
  add: 'M12 5v14M5 12h14',
  remove: 'M5 7h14M10 4h4M7 7l1 13h8l1-13',
  swap: 'M7 4L4 7l3 3M4 7h15M17 14l3 3-3 3M20 17H5',
  picture: 'M4 5h16v14H4zM4 16l5-5 6 7m-1-2l2-2 4 3M15 9v.01',
  crop: 'M7 3v14h14M3 7h14v14',
  microphone: 'M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5.5 11a6.5 6.5 0 0 0 13 0M12 18v3',
  fullScreen: 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5',
  people:
    'M12 8a3.5 3.5 0 1 0 0 .01M2 20a6.5 5.5 0 0 1 13 0M16 4.7a3.5 3.5 0 0 1 0 6.6M18 15q4 1.5 4 5',
  next: 'M9 5l7 7-7 7',
  first: 'M17 5l-7 7 7 7M6 5v14',
  last: 'M7 5l7 7-7 7M18 5v14',
} as const;
