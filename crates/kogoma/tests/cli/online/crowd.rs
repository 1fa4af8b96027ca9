//! Many games at once, each with two players and a watcher, until the server is killed.

use std::io;
use std::time::Duration;

use kogoma_rules::{Game, Variant};
use rand::{SeedableRng, seq::IndexedRandom};
use serde_json::{Value, json};
use tokio::time::{Instant, sleep_until};

use super::wire::{Http, Socket};

const GAMES: [&str; 3] = ["dobutsu", "heian-9x9", "shogi"];

pub struct Table {
    keys: Value,
    variant: &'static str,
    script: Vec<String>,
    port: u16,
    /// Sente's, gote's and the watcher's.
    sockets: [Socket; 3],
    /// How many moves anybody has been told of.
    pub told: usize,
    /// From each move's sending to its arrival at the opponent.
    pub waits: Vec<Duration>,
}

impl Table {
    pub async fn open(port: u16, number: usize, plies: usize) -> io::Result<Self> {
        let variant = GAMES[number % GAMES.len()];
        let request = json!({"variant": variant, "clock": {"main": 600, "byoyomi": 30}});
        let (status, keys) = Http::to(port).await?.ask("games", &Value::Null, &request).await?;
        assert_eq!(status, 201, "{keys}");
        let path = format!("games/{}", keys["id"].as_str().unwrap());
        let watch = async || {
            let mut socket = Socket::to(port, &path).await?;
            socket.next().await.map(|_| socket)
        };
        let sockets = [watch().await?, watch().await?, watch().await?];
        let script = script(variant, number as u64, plies);
        Ok(Self { keys, variant, script, port, sockets, told: 0, waits: Vec::new() })
    }

    /// Plays until the script ends or a connection breaks. With `views`, each move is followed by
    /// the three requests for the new position that three pages would make.
    pub async fn play(&mut self, first: Instant, pace: Duration, views: bool) -> io::Result<()> {
        let path = format!("games/{}/moves", self.keys["id"].as_str().unwrap());
        // These would be closed as idle if they waited for all the other games to be set up.
        let mut players = [Http::to(self.port).await?, Http::to(self.port).await?];
        for (index, usi) in self.script.iter().enumerate() {
            let due = first + pace * index as u32;
            sleep_until(due).await;
            // A move that is late for the last one's sake has waited since it was due.
            let sent = if due.elapsed() > pace / 2 { due } else { Instant::now() };
            let (mover, mv) = (index % 2, json!({"ply": index + 1, "usi": usi}));
            let answer = players[mover].ask(&path, &self.keys[["sente", "gote"][mover]], &mv);
            let arrival =
                async { self.sockets[1 - mover].next().await.map(|it| (it, sent.elapsed())) };
            let (answer, arrival) = tokio::join!(answer, arrival);
            if answer.is_ok() || arrival.is_ok() {
                self.told = index + 1;
            }
            let ((status, answer), (pushed, wait)) = (answer?, arrival?);
            assert_eq!(status, 200, "{answer}");
            self.waits.push(wait);
            for state in [pushed, self.sockets[mover].next().await?, self.sockets[2].next().await?]
            {
                assert_eq!(state["moves"], answer["moves"]);
            }
            for _ in 0..3 * usize::from(views) {
                let view = json!({"game": {"variant": self.variant, "moves": answer["moves"]}, "history": true});
                players[mover].ask("app/view", &Value::Null, &view).await?;
            }
        }
        Ok(())
    }

    /// How many of the moves that were acknowledged or pushed this server lacks.
    pub async fn missing(&self, http: &mut Http) -> usize {
        let path = format!("games/{}", self.keys["id"].as_str().unwrap());
        let (_, game) = http.ask(&path, &Value::Null, &Value::Null).await.unwrap();
        assert!(game["outcome"].is_null(), "{game}");
        (0..self.told).filter(|&index| game["moves"][index] != self.script[index]).count()
    }
}

/// Random moves, none of which ends the game.
fn script(variant: &str, seed: u64, plies: usize) -> Vec<String> {
    let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(seed);
    let mut game = Game::new(&Variant::builtin(variant).unwrap());
    while game.moves().len() < plies {
        game.play(*game.legal_moves().choose(&mut random).unwrap()).unwrap();
        if game.outcome().is_some() {
            (0..3).for_each(|_| _ = game.undo());
        }
    }
    game.moves().iter().map(ToString::to_string).collect()
}
