const texts = {
  name: 'Gomoku',
  note: 'For two',
};

declare module '../texts.ts' {
  interface Texts {
    gomokuRoom: typeof texts;
  }
}

export default texts;
