//! Random variant files.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;

/// Makes up variant files, of which many are invalid.
pub struct Designer {
    pub random: ChaCha8Rng,
    /// Keeps to what the bit-sliced solver plays.
    pub only_steps: bool,
}

impl Designer {
    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        *choices.choose(&mut self.random).unwrap()
    }

    fn seldom(&mut self) -> bool {
        !self.only_steps && self.random.random_ratio(1, 5)
    }

    fn moves(&mut self, may_slide: bool) -> String {
        let mut ways = vec!["forward", "back", "sideways", "forward-diagonal", "back-diagonal"];
        ways.extend(
            self.random.random_ratio(1, 8).then_some(["left", "forward-right"]).iter().flatten(),
        );
        ways.shuffle(&mut self.random);
        let (steps, slides) = ways[..self.random.random_range(1..=5)].split_last().unwrap();
        let (mut steps, mut slides) = (vec![*steps], slides.to_vec());
        if !may_slide || !(self.seldom() || self.seldom()) {
            steps.append(&mut slides);
        }
        let jumps = self.pick(&["", "", "", "[-1, 2], [1, 2]"]);
        format!("steps = {steps:?}\nslides = {slides:?}\njumps = [{jumps}]\n")
    }

    fn start(&mut self, (files, ranks): (usize, usize), others: usize) -> String {
        let mut squares = vec![String::from("1"); files * ranks];
        let mut free: Vec<_> = (0..squares.len()).collect();
        free.shuffle(&mut self.random);
        let mut pieces = vec!["K", "k"];
        pieces.extend(self.seldom().then(|| self.pick(&["K", "k"])));
        let mut kinds = vec![
            ["A", "a"],
            ["B", "b"],
            ["C", "c"],
            ["A", "a"],
            ["B", "b"],
            ["C", "c"],
            ["D", "d"],
        ];
        kinds.truncate(if others < 3 { 4 } else { 7 });
        kinds.shuffle(&mut self.random);
        for kind in kinds.iter().take((others + 2).saturating_sub(pieces.len())) {
            pieces.push(self.pick(kind));
        }
        pieces.into_iter().zip(free).for_each(|(piece, square)| squares[square] = piece.into());
        let rank = |squares: &[String]| {
            let runs = squares.chunk_by(|a, b| a == "1" && b == "1");
            runs.map(|run| if run[0] == "1" { run.len().to_string() } else { run.concat() })
                .collect()
        };
        let ranks: Vec<String> = squares.chunks(files).map(rank).collect();
        format!("{} {} -", ranks.join("/"), self.pick(&["b", "w"]))
    }

    pub fn game(&mut self, boards: &[(usize, usize)], others: &[usize]) -> String {
        let (board, others) = (self.pick(boards), self.pick(others));
        let mut text = format!("start = '{}'\n[rules]\n", self.start(board, others));
        let settings: [(&str, &[&str]); 9] = [
            (
                "royalty",
                if self.only_steps { &["capture"] } else { &["capture", "checkmate", "checkmate"] },
            ),
            (
                "bare-king",
                if self.only_steps { &["off"] } else { &["off", "off", "win", "counter"] },
            ),
            ("drops", &["on", "on", "off"]),
            ("try", &["off", "off", "survive", "unattacked"]),
            ("promotion", &["optional", "forced"]),
            ("promotion-zone", &["1", "2"]),
            ("stalemate", &["loss", "draw"]),
            ("last-rank-drop", &["allowed", "forbidden"]),
            ("dead-pieces", &["allowed", "forbidden"]),
        ];
        for (key, values) in settings {
            text += &format!("{key} = '{}'\n", self.pick(values));
        }
        let king =
            if self.random.random() { "steps = ['all']\n".into() } else { self.moves(false) };
        text += &format!("[pieces.K]\nroyal = true\n{king}");
        for (letter, promoted) in [('A', '甲'), ('B', '乙'), ('C', '丙'), ('D', '丁')] {
            text += &format!("[pieces.{letter}]\n{}", self.moves(true));
            if letter == 'A' && !self.only_steps {
                text += self.pick(&["", "one-per-file = true\n", "drop-mate = 'forbidden'\n"]);
            }
            if letter == 'B' && self.seldom() {
                text += "promotes-to = 'D'\n";
            } else if self.random.random() {
                let is_heir = self.seldom() && self.seldom();
                text +=
                    &format!("[pieces.'+{letter}']\nroyal = {is_heir}\n{}", self.moves(!is_heir));
                text += &format!("japanese = '{promoted}'\nkanji = '{promoted}'\n");
            }
        }
        text
    }
}
