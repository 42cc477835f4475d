-- What version 1 really stored. It never changes: every later version must open it.
-- The seats belong to the tokens of 32 a's and of 32 b's.
CREATE TABLE pairfive_schema (version INTEGER NOT NULL);
INSERT INTO pairfive_schema VALUES (1);
CREATE TABLE pairfive_rooms (
  number :serial,
  id TEXT NOT NULL UNIQUE,
  code TEXT NOT NULL UNIQUE,
  deadline DOUBLE PRECISION,
  expires_at DOUBLE PRECISION NOT NULL,
  file_bytes INTEGER NOT NULL,
  log_bytes INTEGER NOT NULL
);
CREATE INDEX pairfive_deadlines ON pairfive_rooms (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX pairfive_expiries ON pairfive_rooms (expires_at);
CREATE TABLE pairfive_log (
  room BIGINT NOT NULL REFERENCES pairfive_rooms ON DELETE CASCADE,
  seq INTEGER NOT NULL,
  body TEXT NOT NULL,
  PRIMARY KEY (room, seq)
);
CREATE TABLE pairfive_files (
  room BIGINT NOT NULL REFERENCES pairfive_rooms ON DELETE CASCADE,
  name TEXT NOT NULL,
  content :bytes NOT NULL,
  PRIMARY KEY (room, name)
);
CREATE TABLE pairfive_clock (
  service_ms DOUBLE PRECISION NOT NULL,
  beat_at DOUBLE PRECISION NOT NULL
);
INSERT INTO pairfive_clock VALUES (998000, 0);
CREATE TABLE pairfive_nodes (id TEXT PRIMARY KEY, beat_at DOUBLE PRECISION NOT NULL);
CREATE TABLE pairfive_presence (
  room TEXT NOT NULL,
  node TEXT NOT NULL,
  visitors TEXT NOT NULL,
  PRIMARY KEY (room, node)
);

INSERT INTO pairfive_rooms (id, code, expires_at, file_bytes, log_bytes)
VALUES ('w5m7yx5nmncpqh6sb8np', 'bbr85f', 1e14, 0, 384);
INSERT INTO pairfive_log VALUES
(1, 0, '{"version":1,"code":"bbr85f","setup":{"game":"gomoku","setup":{"rule":"renju","size":15,"opening":"swap"},"timeControl":{"bankMs":600000,"incrementMs":5000},"makersSeat":0},"entries":[{"key":"_gwiP0Vrq-6GEwHX6agEDg","id":"found","action":{"kind":"join","name":"Ann"},"base":0,"at":997110},{"happening":{"kind":"deal","setup":{"rule":"renju","size":15,"opening":"swap"}},"at":997110}]}'),
(1, 1, '[{"key":"rZtkuDC5R1pgcsjgrfQokg","id":"j","action":{"kind":"join","name":"Bo"},"base":1,"at":997190}]'),
(1, 2, '[{"key":"_gwiP0Vrq-6GEwHX6agEDg","id":"c0","action":{"kind":"resign"},"base":1,"at":997226}]'),
(1, 3, '[{"key":"_gwiP0Vrq-6GEwHX6agEDg","id":"c1","action":{"kind":"offer","what":"rematch"},"base":2,"at":997263}]'),
(1, 4, '[{"key":"rZtkuDC5R1pgcsjgrfQokg","id":"c2","action":{"kind":"accept","offer":1},"base":2,"at":997299},{"happening":{"kind":"deal","setup":{"rule":"renju","size":15,"opening":"swap"}},"at":997299}]'),
(1, 5, '[{"key":"rZtkuDC5R1pgcsjgrfQokg","id":"c3","action":{"kind":"move","move":"h8"},"base":3,"at":997334}]'),
(1, 6, '[{"key":"rZtkuDC5R1pgcsjgrfQokg","id":"c4","action":{"kind":"move","move":"h9"},"base":4,"at":997373}]'),
(1, 7, '[{"key":"rZtkuDC5R1pgcsjgrfQokg","id":"c5","action":{"kind":"move","move":"i9"},"base":5,"at":997412}]'),
(1, 8, '[{"key":"_gwiP0Vrq-6GEwHX6agEDg","id":"c6","action":{"kind":"move","move":"white"},"base":6,"at":997448}]'),
(1, 9, '[{"key":"_gwiP0Vrq-6GEwHX6agEDg","id":"c7","action":{"kind":"move","move":"g7"},"base":7,"at":997482,"lagMs":9}]'),
(1, 10, '[{"key":"_gwiP0Vrq-6GEwHX6agEDg","id":"c8","action":{"kind":"offer","what":"takeback"},"base":8,"at":997517,"lagMs":9}]'),
(1, 11, '[{"key":"rZtkuDC5R1pgcsjgrfQokg","id":"c9","action":{"kind":"accept","offer":2},"base":8,"at":997556,"lagMs":4}]');

INSERT INTO pairfive_rooms (id, code, expires_at, file_bytes, log_bytes)
VALUES ('7w7cwf7v7y8gs8njk2fs', '4wzsf4', 1e14, 0, 449);
INSERT INTO pairfive_log VALUES
(2, 0, '{"version":1,"code":"4wzsf4","setup":{"game":"memory","seats":2,"deck":"fruit","pairs":2,"revealMs":50},"entries":[{"key":"wtAL7vAIMhRHvf22vk873A","id":"found","action":{"kind":"join","name":"Ann"},"base":0,"at":997581},{"happening":{"kind":"deal","setup":{"cards":[{"face":"watermelon","pair":"watermelon"},{"face":"avocado","pair":"avocado"},{"face":"avocado","pair":"avocado"},{"face":"watermelon","pair":"watermelon"}],"seats":2}},"at":997581}]}'),
(2, 1, '[{"key":"8TnXIRLOOl2RPu-JGTXZwQ","id":"j","action":{"kind":"join","name":"Bo"},"base":1,"at":997606}]'),
(2, 2, '[{"key":"wtAL7vAIMhRHvf22vk873A","id":"c0","action":{"kind":"move","move":"0"},"base":1,"at":997641}]');

INSERT INTO pairfive_rooms (id, code, expires_at, file_bytes, log_bytes)
VALUES ('4nsbztj5krdrgwmbp9pd', '6gmgmv', 1e14, 0, 457);
INSERT INTO pairfive_log VALUES
(3, 0, '{"version":1,"code":"6gmgmv","setup":{"game":"race","seed":1,"deck":{"id":"deck","title":"Words","styles":{"a":{},"b":{}},"credits":[],"faces":[{"picture":"0123456789abcdef"},{"text":"dot"},{"text":"cat"},{"text":"Katze"}],"pairs":[{"a":0,"b":1,"group":0},{"a":2,"b":3,"group":1}],"seed":7,"cursor":0,"waiting":[]},"pairs":2,"revealMs":50},"entries":[{"key":"5vrFcSNhjNnv6mRDnwk6NQ","id":"found","action":{"kind":"join","name":"Ann"},"base":0,"at":997657}]}'),
(3, 1, '[{"key":"GZVeyjfAGIsHUjcnvNRhUw","id":"j","action":{"kind":"join","name":"Bo"},"base":0,"at":997682}]'),
(3, 2, '[{"key":"5vrFcSNhjNnv6mRDnwk6NQ","id":"c0","action":{"kind":"remove","member":1},"base":0,"at":997718}]'),
(3, 3, '[{"key":"GZVeyjfAGIsHUjcnvNRhUw","id":"c1","action":{"kind":"join","name":""},"base":0,"at":997753}]'),
(3, 4, '[{"key":"5vrFcSNhjNnv6mRDnwk6NQ","id":"c2","action":{"kind":"start"},"base":0,"at":997787},{"happening":{"kind":"deal","member":1,"setup":{"cards":[{"face":"3","pair":"1","side":"b"},{"face":"2","pair":"1","side":"a"},{"face":"0","pair":"0","side":"a"},{"face":"1","pair":"0","side":"b"}],"seats":1}},"at":997787}]'),
(3, 5, '[{"key":"GZVeyjfAGIsHUjcnvNRhUw","id":"c3","action":{"kind":"move","move":"2"},"base":1,"at":997824}]'),
(3, 6, '[{"key":"GZVeyjfAGIsHUjcnvNRhUw","id":"c4","action":{"kind":"move","move":"3"},"base":2,"at":997859}]');
INSERT INTO pairfive_files VALUES (3, '0123456789abcdef', :picture);
