use std::path::PathBuf;
use std::time::Duration;

use kogoma_api::{Code, Error};
use kogoma_club::{Desk, Key, Ledger, NewGame};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

pub type Answer = Result<Value, Code>;

/// Sente's chick catches the lion.
pub const SHORT_GAME: [&str; 3] = ["2c2b", "3a3b", "2b2a+"];

pub struct Site {
    ledger: Ledger,
    folder: tempfile::TempDir,
    bytes: i64,
    time: i64,
}

pub fn from<T: DeserializeOwned>(value: Value) -> T {
    serde_json::from_value(value).unwrap()
}

pub fn key(value: &Value) -> Key {
    text(value).into()
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

impl Site {
    pub fn new() -> Self {
        Self::with_room(1 << 30)
    }

    pub fn with_room(bytes: i64) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let ledger = Ledger::open(&folder.path().join("games.sqlite"), bytes).unwrap();
        let mut site = Self { ledger, folder, bytes, time: 1_800_000_000 };
        site.pass(0);
        site
    }

    pub fn path(&self) -> PathBuf {
        self.folder.path().join("games.sqlite")
    }

    /// The server runs for so many milliseconds.
    pub fn pass(&mut self, milliseconds: u64) {
        self.ledger.pass(Duration::from_millis(milliseconds), self.time);
        self.ledger.write(|_| ()).unwrap();
    }

    /// The server is down for so many days.
    pub fn restart(&mut self, days: i64, bytes: Option<i64>) {
        self.time += days * 86_400;
        self.ledger = Ledger::open(&self.path(), bytes.unwrap_or(self.bytes)).unwrap();
        self.pass(0);
    }

    pub fn reader(&self) -> Desk<'_> {
        self.ledger.reader()
    }

    pub fn ask<T: Serialize>(
        &mut self,
        work: impl FnOnce(&mut Desk) -> Result<T, Error>,
    ) -> Answer {
        let answer = self.ledger.write(|desk| desk.attempt(work)).and_then(|(answer, _)| answer);
        answer.map(|it| json!(it)).map_err(|error| error.code)
    }

    pub fn create(&mut self, request: Value) -> Answer {
        self.ask(|desk| desk.create_game(from::<NewGame>(request).terms()?))
    }

    pub fn state(&self, game: &Value) -> Answer {
        self.reader().game(text(&game["id"])).map(|it| json!(it)).map_err(|error| error.code)
    }

    /// `game` has its `id`, and a key under `who`.
    pub fn play(&mut self, game: &Value, who: &str, ply: usize, usi: &str) -> Answer {
        let mv = from(json!({"ply": ply, "usi": usi}));
        self.ask(|desk| desk.play(text(&game["id"]), &key(&game[who]), &mv))
    }

    pub fn play_all(&mut self, game: &Value, moves: &[&str]) -> Value {
        let mut state = self.state(game).unwrap();
        for usi in moves {
            let ply = list(&state["moves"]).len() + 1;
            state = self.play(game, text(&state["turn"]), ply, usi).unwrap();
        }
        state
    }

    pub fn act(&mut self, game: &Value, who: &str, action: Value) -> Answer {
        self.ask(|desk| desk.act_in_game(text(&game["id"]), &key(&game[who]), &from(action)))
    }
}

/// A club, with the keys of its teacher and its tablets.
pub struct Class {
    pub site: Site,
    pub keys: Value,
    pub tablets: Vec<Value>,
}

impl Class {
    /// Each number is how many children share one tablet.
    pub fn of(tablets: &[usize]) -> Self {
        let mut site = Site::new();
        let request = from(json!({"name": "Year 2", "utc_offset": 540}));
        let keys = site.ask(|desk| desk.create_club(&request)).unwrap();
        let mut class = Self { site, keys, tablets: Vec::new() };
        tablets.iter().for_each(|&children| class.arrive(children));
        class
    }

    pub fn id(&self) -> String {
        text(&self.keys["id"]).into()
    }

    pub fn join(&mut self, nonce: &str) -> Answer {
        let (id, invitation) = (self.id(), key(&self.keys["invitation"]));
        self.site.ask(|desk| desk.admit_tablet(&id, &invitation, &from(json!({"nonce": nonce}))))
    }

    pub fn arrive(&mut self, children: usize) {
        let tablet = self.tablets.len();
        let joined = self.join(&tablet.to_string()).unwrap();
        self.tablets.push(joined["key"].clone());
        for _ in 0..children {
            let animal = &self.state()["free_animals"][0];
            self.at(tablet, json!({"type": "enter", "animal": animal})).unwrap();
        }
    }

    pub fn seen_with(&self, holder: &Value) -> Answer {
        let state = self.site.reader().club(&self.id(), &key(holder));
        state.map(|it| json!(it)).map_err(|error| error.code)
    }

    pub fn state(&self) -> Value {
        self.seen_with(&self.keys["teacher"]).unwrap()
    }

    pub fn teach(&mut self, action: Value) -> Answer {
        let (id, key) = (self.id(), key(&self.keys["teacher"]));
        self.site.ask(|desk| desk.act_in_club(&id, &key, &from(action)))
    }

    pub fn at(&mut self, tablet: usize, action: Value) -> Answer {
        let (id, key) = (self.id(), key(&self.tablets[tablet]));
        self.site.ask(|desk| desk.act_in_club(&id, &key, &from(action)))
    }

    pub fn start(&mut self, system: &str) {
        let number = self.tournament()["number"].as_u64().unwrap_or(0) + 1;
        self.teach(json!({"type": "start", "number": number, "system": system, "game": {}}))
            .unwrap();
    }

    pub fn tournament(&self) -> Value {
        self.state()["tournament"].take()
    }

    pub fn unfinished(&self) -> Vec<Value> {
        let all = self.tournament();
        list(&all["pairings"]).iter().filter(|it| it["result"].is_null()).cloned().collect()
    }

    /// A pairing's game, with the keys of the tablets at which it is played.
    pub fn game(&self, pairing: &Value) -> Value {
        let holder = |seat: usize| {
            let is_there =
                |key: &&Value| self.seen_with(key).unwrap()["tablet"] == pairing["tablets"][seat];
            self.tablets.iter().find(is_there).unwrap()
        };
        json!({"id": pairing["game"], "sente": holder(0), "gote": holder(1)})
    }

    pub fn set_result(&mut self, pairing: &Value, result: &str) {
        self.teach(json!({"type": "correct", "game": pairing["game"], "result": result})).unwrap();
    }

    /// Ends the round's games, and starts the next if there is one.
    pub fn next_round(&mut self, mut result: impl FnMut(&Value) -> &'static str) -> bool {
        for pairing in self.unfinished() {
            self.set_result(&pairing, result(&pairing));
        }
        let tournament = self.tournament();
        let round = tournament["round"].as_u64().unwrap() + 1;
        let started = self.teach(json!({"type": "next-round", "round": round})).is_ok();
        assert_eq!(tournament["has_next_round"], started);
        started
    }
}
