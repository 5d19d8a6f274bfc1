-- A database of schema version 3, as sqlite3 dumps it. It never changes: every later version must open it.
PRAGMA application_id = 1332900473;
PRAGMA user_version = 3;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE games ( id TEXT NOT NULL UNIQUE, created INTEGER NOT NULL, variant TEXT NOT NULL, stars TEXT, king_squares TEXT, en_passant TEXT, start_fen TEXT, initial_ms INTEGER, increment_ms INTEGER, days INTEGER, listed INTEGER, creator INTEGER, asked_colour INTEGER, invitation_hash TEXT, client_hash TEXT, white_hash TEXT, white_name TEXT, white_offers INTEGER, black_hash TEXT, black_name TEXT, black_offers INTEGER, status INTEGER NOT NULL, ply INTEGER, fen TEXT, turn INTEGER, ticking INTEGER, white_ms INTEGER, black_ms INTEGER, since INTEGER, due INTEGER, ending TEXT, result TEXT, sentence TEXT, claimable TEXT, winner INTEGER, draw_offer INTEGER, takeback INTEGER, rematch INTEGER, next TEXT, moves TEXT, revision INTEGER NOT NULL DEFAULT 1, turn_began INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO games VALUES('AwsksIWsaCmR',1798190677045,'space','c3,f3','','','',60000,2000,0,0,0,0,'5ffc62d5f8b73ae1d377b520a5b778fc939ab9698ea9001bfc16755f0fef570e','60d842f683adc65ec2b895d6aab6f41317220ffde810d9f7df83c4925ec6f3cc','31bf0a88dd87b7e718674cc291f6267eb03cfa95181bbb6af515a7f64e4df685','Zoë',1,'74f168bf0f3440cb03bc99c802264932d8e21e83434d07ef95fc9d1b5dd84245','',0,1,3,'rnbqkbnr/pppp1ppp/8/8/8/5N2/8/8|8/8/8/4p3/4P3/8/8/8|8/8/8/8/8/8/PPPP1PPP/RNBQKB1R b ABCDEFHabcdefgh - 1 2',1,1,57000,59000,6000,65000,'','*','','',-1,0,-1,-1,'','Ce2Be4/60000 Ae7Be5/60000 Cg1Af3/57000 ',6,6000);
INSERT INTO games VALUES('w2XlSwvhK1Cn',1798190677061,'chess','','','','',0,0,0,0,0,0,'9c598dbc34d55a30f1fc70fe0dc85033f22f19c204d78864e7a21a703afad97f','','fee1b313874d17641eb8b660f7ba6801e9993e39d1c35c4f1cd3e8dbbbc87a70','',0,'9e50562f1bea0abc103733ce4c68f5ad28cfa7b90011e012ccc5065699100fca','',0,2,4,'rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3',0,-1,0,0,0,0,'checkmate','0-1','Black wins by checkmate','',1,-1,-1,-1,'','f2f3/0 e7e5/0 g2g4/0 d8h4/0 ',6,0);
INSERT INTO games VALUES('Ch9Q5CuRZp7o',1798190677105,'chess','','','','',0,0,3,1,1,-1,'8f7dd329a71a6e01b6466bb26c769234485d73b5fe41dce5b9c88b2b7df51cd1','','','',0,'4ed5709a818fa24bc8e88521b2dafeae47788358b95a99c78909325ffda88715','',0,0,0,'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1',0,-1,259200000,259200000,0,600000,'','*','','',-1,-1,-1,-1,'','',1,0);
CREATE TABLE nodes (id TEXT PRIMARY KEY, time INTEGER NOT NULL, commits INTEGER NOT NULL) STRICT;
INSERT INTO nodes VALUES('',6000,1);
CREATE TABLE presence (game TEXT, node TEXT, white INTEGER NOT NULL, black INTEGER NOT NULL, PRIMARY KEY (game, node)) STRICT;
CREATE INDEX open_games ON games (status, listed, created) WHERE status < 2;
CREATE INDEX due_games ON games (due) WHERE due > 0;
CREATE INDEX unplayed_games ON games (created) WHERE status = 2 AND result = '*' AND ply < 2;
CREATE INDEX games_by_client ON games (client_hash, status) WHERE status < 2;
COMMIT;
