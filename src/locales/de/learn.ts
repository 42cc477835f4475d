import type { Texts } from '../texts.ts';

export default {
  lessons: 'Lektionen',
  lesson: 'Lektion',
  goToLesson: 'Zur Lektion',
  step: (number, total) => `Schritt\u00a0${number}/${total}`,
  right: 'Gut gemacht!',
  carryOn: 'Weiter',
  nextLesson: 'Nächste Lektion',
  toPuzzles: 'Zu den Aufgaben',
  previous: 'Vorige',
  skip: 'Auslassen',
  wrongColour: (colour) => `${colour} verliert forciert. Die Zahlen zeigen einen Weg.`,
  wrongPick: 'Nicht diese Farbe',
  pickAgain: 'Neu wählen',
  course: {
    five: {
      title: 'Fünf in einer Reihe',
      steps: [
        {
          task: 'Mach fünf in einer Reihe',
          text: 'Du hast Schwarz. Die Steine kommen auf die Schnittpunkte. Setze den fünften Stein an deine Reihe.',
          done: 'Fünf in einer Reihe gewinnen die Partie.',
        },
        {
          task: 'Fünf schräg',
          text: 'Eine Reihe darf waagerecht, senkrecht oder schräg laufen. Finde deinen fünften Stein.',
          done: 'Schräge Reihen übersieht man am leichtesten.',
        },
        {
          task: 'Fülle die Lücke',
          text: 'Der letzte Stein darf auch mitten in die Reihe.',
          done: 'Vier Steine, denen nur noch einer fehlt, heißen Vierer, mit oder ohne Lücke.',
        },
      ],
    },
    block: {
      title: 'Vierer blocken',
      steps: [
        {
          task: 'Stoppe den weißen Vierer',
          text: 'Weiß hat einen Vierer und gewinnt im nächsten Zug. Besetze diesen Punkt zuerst.',
          done: 'Einen Vierer musst du immer sofort blocken.',
        },
        {
          task: 'Finde den versteckten Vierer',
          text: 'Dieser Vierer hat eine Lücke. Wo würde Weiß fünf machen?',
          done: 'Prüfe nach jedem weißen Zug alle vier Linien durch den neuen Stein.',
        },
        {
          task: 'Blocken oder gewinnen?',
          text: 'Ihr habt beide einen Vierer, und du bist am Zug.',
          done: 'Deine fünf kommen zuerst, also musst du nicht blocken.',
        },
      ],
    },
    threes: {
      title: 'Offene Dreier',
      steps: [
        {
          task: 'Gewinne mit offenem Dreier',
          text: 'Dein Dreier hat an beiden Enden Platz. Mach einen Vierer mit zwei offenen Enden und dann fünf.',
          done: 'Bei einem offenen Vierer kann Weiß nur ein Ende blocken.',
        },
        {
          task: 'Gewinne trotz Lücke',
          text: 'Ein Dreier mit Lücke ist genauso stark. Mach einen offenen Vierer daraus.',
          done: 'Auch ein Dreier mit Lücke ist ein offener Dreier.',
        },
        {
          task: 'Stoppe den offenen Dreier',
          text: 'Jetzt hat Weiß einen. Wenn du auf den Vierer wartest, ist es zu spät.',
          done: 'Blocke einen offenen Dreier direkt an einem seiner Enden.',
        },
        {
          task: 'Stoppe den Dreier mit Lücke',
          text: 'Finde den weißen Dreier und blocke ihn.',
          done: 'Ein Stein in der Lücke oder an einem Ende stoppt diesen Dreier.',
        },
      ],
    },
    fourThree: {
      title: 'Vierer-Dreier',
      steps: [
        {
          task: 'Ein Stein, zwei Drohungen',
          text: 'Mach zugleich einen Vierer und einen offenen Dreier. Weiß muss den Vierer blocken, dann gewinnt dein Dreier.',
          done: 'Das ist ein Vierer-Dreier, der übliche Weg zum Sieg.',
        },
        {
          task: 'Finde den Vierer-Dreier',
          text: 'Suche einen Punkt, an dem sich zwei deiner Reihen kreuzen.',
          done: 'Ein Vierer mit Lücke zwingt Weiß genauso.',
        },
      ],
    },
    fours: {
      title: 'Gewinn durch Vierer',
      steps: [
        {
          task: 'Mach Vierer um Vierer',
          text: 'Weiß hat einen offenen Dreier, also sind nur Vierer schnell genug. Bereite mit dem ersten einen Vierer-Dreier vor.',
          done: 'Weiß hatte keinen einzigen freien Zug. Das nennt man VCF.',
        },
        {
          task: 'Plane die Kette',
          text: 'Jeder Vierer bringt dir einen Stein mehr. Welcher erste Vierer führt zu einem zweiten?',
          done: 'Rechne erst die ganze Kette durch, denn jeden Vierer hast du nur einmal.',
        },
      ],
    },
    threats: {
      title: 'Gewinn durch Drohungen',
      steps: [
        {
          task: 'Mach zwei Dreier zugleich',
          text: 'Auch ein offener Dreier ist eine Drohung. Zwei davon kann Weiß nicht mit einem Stein blocken.',
          done: 'Auch ein offener Dreier lässt Weiß keine Zeit, außer Weiß hat Vierer.',
        },
        {
          task: 'Drohe immer weiter',
          text: 'Beginne mit einem offenen Dreier und mach mit jedem Zug einen Dreier oder Vierer.',
          done: 'Ein Gewinn durch Dreier und Vierer heißt VCT.',
        },
      ],
    },
    counterFour: {
      title: 'Mit Vierer verteidigen',
      steps: [
        {
          task: 'Stoppe zwei Dreier',
          text: 'Ein Block reicht nicht. Blocke einen Dreier so, dass du selbst einen Vierer machst, und dann den anderen.',
          done: 'Weiß musste auf deinen Vierer antworten. So hattest du zwei Züge nacheinander.',
        },
      ],
    },
    doubleThree: {
      title: 'Doppeldreier',
      steps: [
        {
          task: 'Finde den verbotenen Punkt',
          text: 'Schwarz beginnt, deshalb verbietet Renju Schwarz drei Dinge. Das erste: zwei offene Dreier mit einem Stein.',
          done: 'Zwei offene Dreier zugleich sind verboten, aber nur für Schwarz.',
        },
        {
          task: 'Nur offene Dreier zählen',
          text: 'Ein Dreier mit geblocktem Ende zählt nicht, einer mit Lücke schon. Welcher Punkt ist verboten?',
          done: 'Auf e3 wäre ein Dreier geblockt, also ist e3 erlaubt.',
        },
      ],
    },
    doubleFour: {
      title: 'Doppelvierer',
      steps: [
        {
          task: 'Finde den verbotenen Punkt',
          text: 'Im Renju darf Schwarz nicht zwei Vierer mit einem Stein machen, auch wenn beide an einem Ende geblockt sind.',
          done: 'Zwei Vierer sind verboten, ein Vierer mit einem Dreier ist erlaubt.',
        },
        {
          task: 'Zwei Vierer auf einer Linie',
          text: 'Wo gäbe ein Stein Schwarz zwei verschiedene Wege, fünf zu machen?',
          done: 'Jede der beiden Lücken ergäbe dann fünf, also sind es zwei Vierer.',
        },
      ],
    },
    overline: {
      title: 'Überlänge',
      steps: [
        {
          task: 'Finde den verbotenen Punkt',
          text: 'Im Renju braucht Schwarz genau fünf. Sechs oder mehr in einer Reihe sind eine Überlänge.',
          done: 'Eine Überlänge ist für Schwarz verboten. Weiß gewinnt damit.',
        },
      ],
    },
    trap: {
      title: 'Falle für Schwarz',
      steps: [
        {
          task: 'Mach einen Vierer ohne Abwehr',
          text: 'Jetzt hast du Weiß. Schwarz darf nicht auf e5 setzen. Mach also einen Vierer, dem nur e5 fehlt.',
          done: 'So kann im Renju nur Weiß gewinnen.',
        },
        {
          task: 'Schaffe den verbotenen Punkt',
          text: 'Schwarz hat noch keinen. Erzwinge einen schwarzen Stein, durch den einer entsteht, und stelle dort die Falle.',
          done: 'Durch den eigenen Block ist der Punkt für Schwarz verboten.',
        },
      ],
    },
    swap: {
      title: 'Wozu der Farbtausch?',
      steps: [
        {
          task: 'Welche Farbe nimmst du?',
          text: 'Im Turnier setzt eine Seite die ersten Steine, und die andere wählt die Farbe. Weiß ist am Zug.',
          done: 'Schwarz gewinnt forciert, egal was Weiß tut. Die Zahlen zeigen einen Weg.',
        },
        {
          task: 'Spiele die Partie zu Ende',
          text: 'Fünf Züge später: Gewinne mit Dreiern und Vierern.',
          done: 'Der erste Zug ist so stark, dass Schwarz ohne eine Regel dagegen den Sieg erzwingen kann.',
        },
        {
          task: 'Und welche Farbe hier?',
          text: 'Diesmal hat dein Gegner die schwarzen Steine in die Ecken gesetzt. Weiß ist am Zug.',
          done: 'Wer unfair eröffnet, bekommt die schlechtere Seite. Der Tausch macht Eröffnungen also fair.',
        },
      ],
    },
  },
  notices: { noSuchLesson: 'Diese Lektion gibt es nicht. Hier ist deine nächste.' },
} satisfies Texts['learn'];
