import type { Texts } from '../texts.ts';

export default {
  topics: [
    {
      heading: 'Eine Partie nachspielen',
      text: 'Blättere mit den Schaltflächen oder den Pfeiltasten, oder tippe auf einen Zug in der Liste. Ein anderer Zug beginnt eine Variante, und die Partie selbst bleibt, wie sie war. Deine Partien und Studien liegen in der Bibliothek.',
    },
    {
      heading: 'Analyse',
      text: 'Zeigt die besten Züge auf dem Brett, jeweils mit der Gewinnchance danach. Tippe in der Liste auf einen, um seine Variante als nummerierte Steine zu sehen, oder auf ×, um ihn auszuschließen. Eine Variante kommt nur in die Partie, wenn du sie behältst. Ein Gewinn durch Vierer lässt dem Gegner keine Wahl, ein Gewinn durch Drohungen nutzt auch Dreier.',
    },
    {
      heading: 'Auswertung',
      text: 'Findet den Verlustzug und verpasste forcierte Gewinne. „Bewiesen“ heißt, dass jede Verteidigung durchgerechnet wurde. Alles andere ist geschätzt.',
    },
  ],
  editorTopics: [
    {
      heading: 'Stellungen',
      text: 'Eine Stellung ist bei jeder Zugumstellung dieselbe, auch auf gedrehtem oder gespiegeltem Brett. Ihr Kommentar, ihre Beschriftungen und ihre Folgezüge erscheinen überall, wo sie vorkommt. Ein gestrichelter Ring zeigt einen Zug aus einer anderen Zugfolge. Um zwei Bibliotheken zusammenzuführen, wähle „Öffnen“ und hake „In diese Studie übernehmen“ an.',
    },
    {
      heading: 'Explorer',
      text: 'Füge deine Partiedateien einmal hinzu. Dann siehst du zu jeder Stellung die gespielten Züge mit ihrer Erfolgsquote und kannst diese Partien öffnen.',
    },
  ],
} satisfies Texts['studyHelp'];
