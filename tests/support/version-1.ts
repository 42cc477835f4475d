// What the release wrote in Chromium during one visit. These values never change.

/** Three games of Gomoku, two of them finished; two studies; a game of Memory, and Gentle untouched. */
export const STORAGE = {
  'pairfive.gomoku':
    '{"version":1,"data":{"current":{"setup":{"rule":"freestyle","size":9},"log":["e5","d4","f5","d5","g5","d6","h5","d7","i5"],"played":9},"previous":{"setup":{"rule":"renju","size":15},"log":["h8","i9"],"played":2}}}',
  'pairfive.gomoku.finished':
    '{"version":1,"data":[{"at":1798319069473.8,"game":{"setup":{"rule":"freestyle","size":9},"log":["e5","d4","f5","d5","g5","d6","h5","d7","i5"],"played":9}},{"at":1798319068049.4,"game":{"setup":{"rule":"freestyle","size":15},"log":["h8","a1","i8","a2","j8","a3","k8","a4","l8"],"played":9}}]}',
  'pairfive.memory':
    '{"version":1,"data":{"current":{"options":{"preset":"gentle","layout":{"pairs":3,"rows":2,"columns":3},"deck":"fruit","ids":{"min":1,"max":18},"players":["person"],"effect":"flip","revealMs":null,"openingLook":true,"timed":false},"record":{"setup":{"cards":[{"face":"grapes","pair":"grapes"},{"face":"pear","pair":"pear"},{"face":"grapes","pair":"grapes"},{"face":"banana","pair":"banana"},{"face":"pear","pair":"pear"},{"face":"banana","pair":"banana"}],"seats":1},"log":[],"played":0},"elapsedMs":0},"previous":{"options":{"preset":"memorize","layout":{"pairs":2,"rows":2,"columns":2},"deck":"fruit","ids":{"min":1,"max":18},"players":["person"],"effect":"slide","revealMs":500,"openingLook":false,"timed":false},"record":{"setup":{"cards":[{"face":"blueberries","pair":"blueberries"},{"face":"red-apple","pair":"red-apple"},{"face":"blueberries","pair":"blueberries"},{"face":"red-apple","pair":"red-apple"}],"seats":1},"log":["0"],"played":1},"elapsedMs":0}}}',
  'pairfive.memory.best': '{"version":1,"data":{"fruit/2/2":{"attempts":2,"ms":null}}}',
  'pairfive.study':
    '{"version":1,"data":{"current":{"sgf":"(;GM[4]FF[4]CA[UTF-8]SZ[15]RU[Freestyle]\\n;B[ao])\\n","path":[0]},"previous":{"sgf":"(;GM[4]FF[4]CA[UTF-8]SZ[15]RU[Freestyle]\\n;B[hh];W[ig]C[Too slow])\\n","path":[0,0]}}}',
};

/** A record of the database's `decks`. Its picture is in `files` as `{ bytes, addedAt }`. */
export const DECK = JSON.parse(
  '{"id":"sv5rw2wo9v","deck":{"title":"","pairs":[{"a":{"text":"dog"},"b":{"text":"Hund"}},{"a":{"text":"cat"},"b":{"text":"Katze"}},{"a":{"picture":"023a2f6e1fcdeea5","name":"icon-192"},"b":{}}],"styles":{"a":{},"b":{}},"credits":[]},"number":1,"version":1,"stamp":"srg3fjxdjf"}',
);
