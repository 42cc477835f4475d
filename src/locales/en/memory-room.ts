const texts = {
  name: 'Memory',
  note: 'Two to four',
  startWith: (players: number) => `Start with ${players}`,
  playOn: 'Play on',
};

declare module '../texts.ts' {
  interface Texts {
    memoryRoom: typeof texts;
  }
}

export default texts;
