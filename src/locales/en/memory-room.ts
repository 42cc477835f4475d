const texts = {
  name: 'Memory',
  note: 'Two to four',
};

declare module '../texts.ts' {
  interface Texts {
    memoryRoom: typeof texts;
  }
}

export default texts;
