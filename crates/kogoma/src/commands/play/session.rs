//! The dialogue of a game: the player's moves and requests, and the computer's replies.

use std::path::Path;

use anyhow::{Result, bail};
use kogoma_records::{Editor, Ending, EndingKind, ErrorKind, Record, notation};
use kogoma_rules::{Game, Move, Side};

use super::{computer::Computer, prompt::Prompt, saving::Saves};
use crate::terminal::{BAD, BOLD, DIM, board};

const HELP: &str = "\
A move       2c2b or P*1b in USI, or B2ひよこ, 同ぞう, 7六歩, ２二角成
hint         The best move, and what it leads to
undo         Take back your last move
moves        List the legal moves
board        Draw the board again, with its SFEN
flip         Look from the other side
save FILE    Write the game, to go on later with --resume FILE
resign       Give up this game
new          Start again
quit         Leave";

pub struct Session {
    game: Game,
    /// The position that `new` goes back to.
    first: Game,
    resigned: Option<Side>,
    computer: Computer,
    computer_side: Option<Side>,
    viewer: Side,
    saves: Saves,
}

impl Session {
    pub fn new(game: Game, computer: Computer, computer_side: Option<Side>, saves: Saves) -> Self {
        let viewer = computer_side.map_or(Side::Sente, |side| !side);
        let first = Game::from_position(game.start().clone());
        Self { game, first, resigned: None, computer, computer_side, viewer, saves }
    }

    pub fn run(mut self, mut prompt: Prompt) -> Result<()> {
        let (variant, level) = (self.game.variant(), self.computer.level);
        match self.computer_side {
            Some(side) => {
                say!("{BOLD}{variant}{BOLD:#}: you play {} against level {level}.", !side)
            }
            None => say!("{BOLD}{variant}{BOLD:#}: two players."),
        }
        say!("{DIM}Type a move, or hint, undo, help or quit.{DIM:#}");
        self.go_on()?;
        while let Some(line) = prompt.read(&self.prompt())? {
            match line.and_then(|line| self.obey(line.trim())) {
                Ok(true) => {}
                Ok(false) => break,
                Err(error) => say!("{BAD}{error:#}{BAD:#}"),
            }
        }
        Ok(())
    }

    fn prompt(&self) -> String {
        if self.is_over() {
            "new, undo, save or quit> ".into()
        } else {
            format!("{}> ", self.game.position().turn())
        }
    }

    fn is_over(&self) -> bool {
        self.resigned.is_some() || self.game.outcome().is_some()
    }

    /// Carries out one line. Returns whether to read another.
    fn obey(&mut self, line: &str) -> Result<bool> {
        let (word, argument) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        match (word.to_lowercase().as_str(), argument.trim()) {
            ("", _) => {}
            ("quit" | "exit" | "q", "") => return Ok(false),
            ("help" | "?", "") => say!("{HELP}"),
            ("hint" | "ヒント", "") => self.hint()?,
            ("undo" | "待った" | "まった", "") => self.undo()?,
            ("moves", "") => self.list_moves(),
            ("board", "") => {
                say!("\n{}\n\n{}", board::draw(&self.game, self.viewer), self.game.position())
            }
            ("flip", "") => {
                self.viewer = !self.viewer;
                self.draw();
            }
            ("save", "") => bail!("name the file, as in: save game.kif"),
            ("save", path) => {
                self.saves.save(Path::new(path), self.record())?;
                say!("Saved to {path}.");
            }
            ("resign" | "投了", "") => {
                self.require_play()?;
                self.resigned = Some(self.game.position().turn());
                self.go_on()?;
            }
            ("new", "") => {
                (self.game, self.resigned) = (self.first.clone(), None);
                self.computer.start_afresh();
                self.saves.leave_game();
                self.go_on()?;
            }
            _ => self.play_line(line)?,
        }
        Ok(true)
    }

    /// A line is one move, which may have spaces in it, or else several.
    fn play_line(&mut self, line: &str) -> Result<()> {
        let words: Vec<_> = line.split_whitespace().collect();
        let is_several = self.read_move(line).is_err() && self.read_move(words[0]).is_ok();
        for text in if is_several { words } else { vec![line] } {
            let mv = self.read_move(text)?;
            self.play(mv)?;
            self.go_on()?;
        }
        Ok(())
    }

    fn read_move(&self, text: &str) -> Result<Move> {
        self.require_play()?;
        match notation::read_move(self.game.position(), self.game.moves().last().copied(), text) {
            Err(error) if error.kind() == ErrorKind::Syntax => {
                bail!("{error}. Type \"moves\" or \"help\".")
            }
            read => Ok(read?),
        }
    }

    fn require_play(&self) -> Result<()> {
        if self.is_over() {
            bail!("the game is over; type new, undo, save FILE or quit");
        }
        Ok(())
    }

    fn play(&mut self, mv: Move) -> Result<()> {
        let (number, name) = (self.game.position().move_number(), self.describe(mv));
        let is_computers = self.computer_side == Some(self.game.position().turn());
        self.game.play(mv)?;
        say!("{number}. {name}{}", if is_computers { ", by the computer" } else { "" });
        Ok(())
    }

    /// Lets the computer move if it is to, then shows and saves where the game stands.
    fn go_on(&mut self) -> Result<()> {
        if !self.is_over() && self.computer_side == Some(self.game.position().turn()) {
            let reply = self.computer.choose(&self.game)?;
            self.play(reply)?;
        }
        self.draw();
        let (game, resigned) = (&self.game, self.resigned);
        self.saves.save_automatically(|| record_of(game, resigned))
    }

    fn draw(&self) {
        say!("\n{}\n", board::draw(&self.game, self.viewer));
        match self.resigned {
            Some(side) => say!("{BOLD}Game over:{BOLD:#} {} wins, as {side} resigned.", !side),
            None => say!("{}", board::status(&self.game)),
        }
        if !self.is_over() && self.game.position().can_declare() {
            say!("You may declare a win by impasse: type \"win\".");
        }
    }

    fn hint(&mut self) -> Result<()> {
        self.require_play()?;
        let (mv, prospect) = self.computer.hint(&self.game)?;
        say!("Hint: {}. {prospect}", self.describe(mv));
        Ok(())
    }

    /// Goes back to before the last thing that a person did.
    fn undo(&mut self) -> Result<()> {
        if self.resigned.take().is_none() {
            let earlier = &self.game.positions()[..self.game.moves().len()];
            let Some(ply) = earlier.iter().rposition(|p| Some(p.turn()) != self.computer_side)
            else {
                bail!("there is no move of yours to take back");
            };
            while self.game.moves().len() > ply {
                self.game.undo();
            }
        }
        say!("Taken back.");
        self.go_on()
    }

    fn list_moves(&self) {
        let moves = if self.is_over() { Vec::new() } else { self.game.legal_moves() };
        for row in moves.chunks(4) {
            let names = row.iter().map(|&mv| crate::terminal::pad(&self.describe(mv), 24));
            say!("{}", names.collect::<String>().trim_end());
        }
    }

    fn describe(&self, mv: Move) -> String {
        let name = notation::japanese(self.game.position(), mv, self.game.moves().last().copied());
        format!("{BOLD}{name}{BOLD:#} ({mv})")
    }

    fn record(&self) -> Record {
        record_of(&self.game, self.resigned)
    }
}

fn record_of(game: &Game, resigned: Option<Side>) -> Record {
    let mut editor = Editor::new(Record::from_game(game));
    if let Some(side) = resigned {
        while editor.forward() {}
        editor.end(Ending::new(EndingKind::Resignation, Some(!side)));
    }
    editor.finish()
}
