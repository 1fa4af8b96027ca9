-- A database as the first schema stored it. Never change this file.
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE clubs (
    id TEXT PRIMARY KEY,
    expires INTEGER NOT NULL,
    body TEXT NOT NULL
) STRICT;
INSERT INTO "clubs" VALUES('e343f5b6e8a283d4cd4b',99999,'{"id":"e343f5b6e8a283d4cd4b","seq":9,"tournament":{"number":2,"system":"ladder","terms":{"variant":"dobutsu","rules":[],"start":"rkb/1p1/1P1/BKR b - 1","opening":[],"clock":null},"round":1,"finished":false,"entrants":[4,2,3],"pairings":[{"game":"fe687c407ac1e96ad18a","round":1,"pupils":[4,2],"handicap":null,"tablets":[1,1],"result":null,"corrected":false,"time":1798277537}],"byes":[[1,3]],"withdrawn":[]},"name":"Year 2","utc_offset":0,"teacher":"747d078c881750caa6276b531eabf786531659d5d71dce82ce7b48b9a1cbbe1d","invitation":"198a5b6bc9563f56f9f646e80f61b561b518fa6ec31a51e18803d19485646ccd","open":true,"one_room":true,"pupils":[{"id":2,"animal":"rabbit","name":"","strength":0,"tablet":1},{"id":3,"animal":"cat","name":"","strength":0,"tablet":1},{"id":4,"animal":"dog","name":"","strength":0,"tablet":1}],"tablets":[[1,"3e7c80a1a25da73739a5962b67bdee5422f1e605f614f6b15fa92fccedc84484"]],"problem":{"number":5,"terms":{"variant":"dobutsu","rules":[],"start":"rkb/1p1/1P1/BKR b - 1","opening":[],"clock":null},"sfen":"rkb/1p1/1P1/BKR b - 1","solutions":["2c2b"],"revealed":false,"answers":[{"pupil":2,"tries":["1d1c"],"solved":false}]},"earlier_games":1,"last_number":5}');
CREATE TABLE games (
    id TEXT PRIMARY KEY,
    club TEXT REFERENCES clubs ON DELETE CASCADE,
    expires INTEGER,
    deadline INTEGER,
    body TEXT NOT NULL
) STRICT;
INSERT INTO "games" VALUES('e0810884d110522effca',NULL,99999,600348,'{"id":"e0810884d110522effca","club":null,"seq":4,"terms":{"variant":"dobutsu","rules":[],"start":"rkb/1p1/1P1/BKR b - 1","opening":[],"clock":{"main":600,"increment":0,"byoyomi":0}},"moves":["2c2b","3a3b"],"outcome":null,"rematch":null,"sfen":"1kb/rP1/3/BKR b P 3","turn":"sente","seats":[{"lock":"cc1c697b8384f0b7740973a9d662180d05b14f2324637c65026cf6e12f6d6bdb","taken":true,"next_sticker":0},{"lock":"34833f3355ace9abf3adc5044ad3bd99b6a3eb7811c4fadc7a16aeee304bc5f7","taken":true,"next_sticker":2033}],"clock":{"increment":0,"byoyomi":0,"left":[600000,600000],"running":["sente",48]},"offer":{"by":"gote","offer":"draw"},"take_backs":0,"sticker":{"by":"gote","sticker":"clap","seq":2}}');
INSERT INTO "games" VALUES('8011f838db7a886a3974','e343f5b6e8a283d4cd4b',NULL,NULL,'{"id":"8011f838db7a886a3974","club":"e343f5b6e8a283d4cd4b","seq":1,"terms":{"variant":"dobutsu","rules":[],"start":"rkb/1p1/1P1/BKR b - 1","opening":[],"clock":null},"moves":[],"outcome":{"winner":null,"reason":"teacher"},"rematch":null,"sfen":"rkb/1p1/1P1/BKR b - 1","turn":"sente","seats":[{"lock":"3e7c80a1a25da73739a5962b67bdee5422f1e605f614f6b15fa92fccedc84484","taken":true,"next_sticker":0},{"lock":"3e7c80a1a25da73739a5962b67bdee5422f1e605f614f6b15fa92fccedc84484","taken":true,"next_sticker":0}],"clock":null,"offer":null,"take_backs":0,"sticker":null}');
INSERT INTO "games" VALUES('fe687c407ac1e96ad18a','e343f5b6e8a283d4cd4b',NULL,NULL,'{"id":"fe687c407ac1e96ad18a","club":"e343f5b6e8a283d4cd4b","seq":0,"terms":{"variant":"dobutsu","rules":[],"start":"rkb/1p1/1P1/BKR b - 1","opening":[],"clock":null},"moves":[],"outcome":null,"rematch":null,"sfen":"rkb/1p1/1P1/BKR b - 1","turn":"sente","seats":[{"lock":"3e7c80a1a25da73739a5962b67bdee5422f1e605f614f6b15fa92fccedc84484","taken":true,"next_sticker":0},{"lock":"3e7c80a1a25da73739a5962b67bdee5422f1e605f614f6b15fa92fccedc84484","taken":true,"next_sticker":0}],"clock":null,"offer":null,"take_backs":0,"sticker":null}');
CREATE TABLE tournaments (
    club TEXT NOT NULL REFERENCES clubs ON DELETE CASCADE,
    number INTEGER NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (club, number)
) STRICT;
INSERT INTO "tournaments" VALUES('e343f5b6e8a283d4cd4b',1,'{"number":1,"system":"swiss","terms":{"variant":"dobutsu","rules":[],"start":"rkb/1p1/1P1/BKR b - 1","opening":[],"clock":null},"round":1,"finished":true,"entrants":[2,3,4],"pairings":[{"game":"8011f838db7a886a3974","round":1,"pupils":[2,3],"handicap":null,"tablets":[1,1],"result":"void","corrected":false,"time":1798277537}],"byes":[[1,4]],"withdrawn":[]}');
CREATE TABLE uptime (now INTEGER NOT NULL) STRICT;
INSERT INTO "uptime" VALUES(371);
CREATE INDEX clubs_by_expiry ON clubs (expires);
CREATE INDEX games_by_club ON games (club) WHERE club IS NOT NULL;
CREATE INDEX games_by_expiry ON games (expires) WHERE expires IS NOT NULL;
CREATE INDEX games_by_deadline ON games (deadline) WHERE deadline IS NOT NULL;
COMMIT;
