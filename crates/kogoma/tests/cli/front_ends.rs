//! Every front end gives the same answer, whether a table is present, missing or damaged.
//! Python's part is in its own `test_front_ends.py`.

use std::fs;
use std::path::Path;

use kogoma::api::app::Effort;
use kogoma::api::{GameChoice, Service};
use kogoma::engine::Limits;
use kogoma::rules::{Game, Variant};
use kogoma::tables::{Store, Table, Work};
use kogoma_wasm::{Backend, Reply};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::server::{SERVE, Server};
use crate::support::{self, kogoma_at, process};

struct Question {
    variant: &'static str,
    rule: &'static str,
    sfen: &'static str,
}

/// Its table is quick, as Dobutsu's is. Only a table sees the end in one node.
const LESSON: Question =
    Question { variant: "dobutsu", rule: "try=survive", sfen: "k2/3/3/2K b RB 1" };
const ENDING: Question =
    Question { variant: "heian-8x8", rule: "bare-king=off", sfen: "1k6/8/8/1KG5/8/8/8/8 b - 1" };

impl Question {
    fn game(&self) -> Game {
        let variant = Variant::builtin(self.variant).unwrap();
        GameChoice::new(Some(variant), vec![self.rule.into()]).game(self.sfen).unwrap()
    }

    fn request(&self) -> String {
        let game = json!({"variant": self.variant, "rules": [self.rule], "start": self.sfen});
        json!({"game": game, "nodes": 1}).to_string()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum State {
    Present,
    Missing,
    CutOff,
    /// Its head is sound, so only reading a value shows the damage.
    Flipped,
}

fn home(question: &Question, state: State) -> TempDir {
    let home = TempDir::new().unwrap();
    let (store, table) = (Store::at(home.path()), Table::of(question.game().position()).unwrap());
    store.solve(&table, &Work::new()).unwrap();
    let (path, mut bytes) = (store.path(&table), fs::read(store.path(&table)).unwrap());
    let length = bytes.len();
    match state {
        State::Present => {}
        State::Missing => return fs::remove_file(path).map(|()| home).unwrap(),
        State::CutOff => bytes.truncate(length / 2),
        State::Flipped => bytes[length / 8..].iter_mut().for_each(|byte| *byte ^= 1),
    }
    fs::write(path, bytes).unwrap();
    home
}

/// What a front end says: the plies of an exact win, if it knows one, and any warning or error.
#[derive(Debug)]
struct Said {
    plies: Option<u64>,
    remarks: String,
}

impl Said {
    fn from_json(answer: &Value, remarks: &str) -> Self {
        let exact = answer.get("score").filter(|_| answer["exact"] == true).unwrap_or(answer);
        let remarks = format!("{remarks}{}{}", answer["warnings"], answer["error"]);
        Self { plies: exact["plies"].as_u64(), remarks }
    }

    fn from_program(home: &Path, arguments: &[&str]) -> Self {
        let ended = kogoma_at(home, arguments).output().unwrap();
        let answer = serde_json::from_slice(&ended.stdout).unwrap_or_default();
        Self::from_json(&answer, &String::from_utf8_lossy(&ended.stderr))
    }
}

/// Asks for `probe` or `analyse`.
type FrontEnd = fn(&str, &Question, &Path) -> Said;

fn library(operation: &str, question: &Question, home: &Path) -> Said {
    let (service, game) = (Service::at(home), question.game());
    let limits = Limits::default().nodes(1);
    let answer = match operation {
        "probe" => service.probe(&game).map(|it| json!(it)),
        _ => service.searcher().analyse(&game, &limits, |_| {}).map(|it| json!(it)),
    };
    Said::from_json(&answer.unwrap_or_else(|it| json!(it)), &service.take_warnings().concat())
}

fn command(operation: &str, question: &Question, home: &Path) -> Said {
    let Question { variant, rule, sfen } = question;
    let arguments = [operation, sfen, "--variant", variant, "--rule", rule, "--json", "--nodes=1"];
    Said::from_program(home, &arguments[..if operation == "probe" { 7 } else { 8 }])
}

fn ask(operation: &str, question: &Question, home: &Path) -> Said {
    Said::from_program(home, &["ask", operation, &question.request()])
}

fn http(operation: &str, question: &Question, home: &Path) -> Said {
    // A server would first solve all of Dobutsu.
    let (shared, start) =
        (Store::at(support::home()), GameChoice::default().variant().unwrap().start());
    let dobutsu = Table::of(&start).unwrap();
    shared.solve(&dobutsu, &Work::new()).unwrap();
    fs::copy(shared.path(&dobutsu), Store::at(home).path(&dobutsu)).unwrap();

    let server = Server::start(&mut process(home, &SERVE));
    let (mut remarks, mut is_solving) = (String::new(), false);
    loop {
        // As the page does, it watches the status while a table is solved.
        let asked = if is_solving { "status" } else { operation };
        let answer = server.post(&format!("/api/v1/app/{asked}"), &question.request());
        if !is_solving && answer["code"] != "pending" {
            return Said::from_json(&answer, &remarks);
        }
        remarks += &answer["warnings"].to_string();
        is_solving = !is_solving || !answer["solving"].is_null();
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
}

fn usi(_: &str, question: &Question, home: &Path) -> Said {
    // An engine solves only the table of its game's start, so the lesson is made a start.
    let (Question { variant, rule, sfen }, file) = (question, home.join("game.toml"));
    fs::write(&file, format!("extends = '{variant}'\nstart = '{sfen}'\n")).unwrap();
    let variant = if *sfen == LESSON.sfen { file.to_str().unwrap() } else { variant };
    let dialogue = format!(
        "setoption name USI_Variant value {variant}\nsetoption name Rules value {rule}\n\
         isready\nposition sfen {sfen}\ngo nodes 1\n"
    );
    let replies = kogoma_at(home, &["usi"]).write_stdin(dialogue).output().unwrap().stdout;
    let replies = String::from_utf8(replies).unwrap();
    assert!(replies.contains("bestmove"), "{replies}");
    let plies =
        replies.split("score mate ").nth(1).and_then(|it| it.split(' ').next()?.parse().ok());
    Said { plies, remarks: replies }
}

/// Each way of asking, in each state of the table.
fn answers(question: &Question) -> impl Iterator<Item = (String, bool, State, Said)> {
    let front_ends: [(&str, FrontEnd); 5] =
        [("library", library), ("command", command), ("ask", ask), ("http", http), ("usi", usi)];
    let asked = front_ends.into_iter().flat_map(|it| [(it, "probe"), (it, "analyse")]);
    let asked = asked.filter(|&((name, _), operation)| (name, operation) != ("usi", "probe"));
    asked.flat_map(move |((name, front_end), operation)| {
        [State::Present, State::Missing, State::CutOff, State::Flipped].map(|state| {
            let said = front_end(operation, question, home(question, state).path());
            (format!("{name} {operation}, {state:?}: {said:?}"), operation == "probe", state, said)
        })
    })
}

fn true_plies(question: &Question) -> Option<u64> {
    let plies = library("probe", question, home(question, State::Present).path()).plies;
    assert!(plies > Some(3), "the engine alone must not see it");
    plies
}

#[test]
fn a_quick_table_is_solved_whenever_it_is_lacking() {
    let plies = true_plies(&LESSON);
    for (case, _, state, said) in answers(&LESSON) {
        assert_eq!(said.plies, plies, "{case}");
        let is_damaged = matches!(state, State::CutOff | State::Flipped);
        assert_eq!(said.remarks.contains("has been solved again"), is_damaged, "{case}");
    }
}

#[test]
fn without_a_slow_table_a_probe_names_the_mend_and_an_analysis_claims_nothing() {
    let plies = true_plies(&ENDING);
    for (case, is_probe, state, said) in answers(&ENDING) {
        assert_eq!(said.plies, plies.filter(|_| state == State::Present), "{case}");
        let is_remarkable = state != State::Present && (is_probe || state != State::Missing);
        assert_eq!(said.remarks.contains("kogoma solve --variant"), is_remarkable, "{case}");
    }
}

#[test]
fn the_site_fetches_a_part_that_is_missing_or_damaged_and_then_agrees() {
    let (home, plies) = (home(&LESSON, State::Present), true_plies(&LESSON));
    let files = Store::at(home.path()).pack(LESSON.game().position(), &Work::new()).unwrap();
    for (operation, mut damaged) in [("probe", 0), ("probe", 2), ("analyse", 0), ("analyse", 2)] {
        let site = Backend::new(files.iter().map(|(name, _)| name.clone()));
        let efforts = [Effort::Quick, Effort::Short, Effort::Long];
        let answer = loop {
            match site.ask(operation, LESSON.request().as_bytes(), &efforts) {
                Reply::Wanted(wanted) => {
                    let mut bytes = files.iter().find(|it| it.0 == wanted).unwrap().1.clone();
                    if damaged > 0 {
                        damaged -= 1;
                        bytes.pop();
                    }
                    site.supply(&wanted, bytes);
                }
                Reply::Answer(answer) => break answer.parse().unwrap(),
                other => panic!("{other:?}"),
            }
        };
        assert_eq!((Said::from_json(&answer, "").plies, damaged), (plies, 0));
    }
}
