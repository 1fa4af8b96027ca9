//! Packs a solved table, and checks the result against it.

use std::convert::Infallible;
use std::ops::Range;

use kogoma_rules::{tr, with_raw};
use rayon::prelude::*;

use super::coder::{Model, SYMBOLS};
use super::files::{Head, Part, head_name, part_name};
use super::marks::{CONTEXTS, Game, LONGEST, Marks, NOT_LOST};
use crate::dobutsu::Dobutsu;
use crate::index::{Loaded, setup_of};
use crate::memory::Zeroed;
use crate::{Error, Value, Verdict, Work};

/// Each file's name and bytes, the head last. It runs on the current pool.
pub(crate) fn pack(
    dobutsu: &Dobutsu,
    full: Loaded,
    work: &Work,
) -> Result<Vec<(String, Vec<u8>)>, Error> {
    let packer = Packer { dobutsu, game: Game::new(dobutsu.game()), full, work };
    let model = packer.train()?;
    let parts = packer.encode(&model)?;
    let checksums = parts.iter().map(|part| crc32fast::hash(part)).collect();
    let label = dobutsu.rules.label();
    let head = Head { model, checksums }.to_bytes(&label);
    packer.compare(&packer.decode(&head, &parts)?)?;
    let parts = parts.into_iter().enumerate().map(|(n, part)| (part_name(&label, n), part));
    Ok(parts.chain([(head_name(&label), head)]).collect())
}

struct Packer<'a> {
    dobutsu: &'a Dobutsu,
    game: Game,
    full: Loaded,
    work: &'a Work,
}

impl Packer<'_> {
    /// Does one of the four passes for each part, given its number and its blocks' words.
    fn each_part<T: Send>(
        &self,
        pass: u64,
        mut job: impl FnMut(usize, Vec<Range<usize>>) -> Result<T, Error>,
    ) -> Result<Vec<T>, Error> {
        let (task, parts) =
            (tr!("packing {}", "{} を圧縮中", self.full.origin.label), self.game.parts());
        let run = |part| {
            let result = job(part, self.game.blocks(part).collect())?;
            self.work.report(&task, pass * parts as u64 + part as u64 + 1, 4 * parts as u64)?;
            Ok(result)
        };
        (0..parts).map(run).collect()
    }

    fn value(&self, word: usize, state: u8) -> Value {
        let rank = self.game.layout.class(word).state_ranks[usize::from(state)];
        Value::from_code(
            self.full.code((self.game.layout.first_entry(word) + usize::from(rank)) as u64),
        )
    }

    /// The contexts and symbols of a block. A loss too long to spell fails the last pass.
    fn spell(&self, words: Range<usize>) -> Vec<(usize, u8)> {
        let mut symbols = Vec::new();
        let stored = |word, state, neighbours: super::marks::Neighbours| {
            let value = self.value(word, state);
            let loss = value.plies().filter(|_| value.result() == Verdict::Loss);
            let mark = loss.map_or(NOT_LOST, |plies| (plies / 2).clamp(2, LONGEST.into()) as u8);
            neighbours.spell(mark, &mut symbols);
            mark
        };
        self.game.walk(words, stored, |_, _| {});
        symbols
    }

    fn train(&self) -> Result<Model, Error> {
        let mut counts = vec![[0; SYMBOLS]; CONTEXTS];
        self.each_part(0, |_, blocks| {
            for batch in blocks.chunks(512) {
                let spelled: Vec<_> =
                    batch.par_iter().map(|words| self.spell(words.clone())).collect();
                for (context, symbol) in spelled.into_iter().flatten() {
                    counts[context][usize::from(symbol)] += 1;
                }
            }
            Ok(())
        })?;
        Ok(Model::from_counts(&counts))
    }

    fn encode(&self, model: &Model) -> Result<Vec<Vec<u8>>, Error> {
        self.each_part(1, |_, blocks| {
            let coded = blocks.into_par_iter().map(|words| model.encode(&self.spell(words)));
            Ok(Part::to_bytes(&coded.collect::<Vec<_>>()))
        })
    }

    /// Every word's marks, from nothing but the files' bytes.
    fn decode(&self, head: &[u8], parts: &[Vec<u8>]) -> Result<Zeroed<Marks>, Error> {
        let (game, label) = (&self.game, self.dobutsu.rules.label());
        let unreadable = || super::damaged(head_name(&label));
        let head = Head::parse(head, &label, game).ok_or_else(unreadable)?;
        let mut all = Zeroed::<Marks>::new(game.layout.words())?;
        self.each_part(2, |number, blocks| {
            let part =
                Part::parse(parts[number].clone(), number, &head, game).ok_or_else(unreadable)?;
            let slots = all[blocks[0].start..].par_chunks_mut(super::files::BLOCK_WORDS);
            blocks.into_par_iter().zip(slots).enumerate().for_each(|(block, (words, slots))| {
                let first = words.start;
                part.decode((&head, game), block, words, |word, marks| {
                    slots[word - first] = *marks
                });
            });
            Ok(())
        })?;
        Ok(all)
    }

    /// Works out every value as a probe does, and compares it with the full table's.
    fn compare(&self, marks: &[Marks]) -> Result<(), Error> {
        let check = |word: usize| {
            let states = self.game.layout.class(word).states.iter().copied().collect();
            let mark = |word: usize, state| Ok::<_, Infallible>(marks[word][usize::from(state)]);
            let mut result = Ok(());
            let Ok(()) = self.game.values(word, states, mark, |state, value| {
                if value != self.value(word, state) {
                    result = Err(self.mismatch(word, state, value));
                }
            });
            result
        };
        self.each_part(3, |_, blocks| blocks.into_par_iter().flatten_iter().try_for_each(check))
            .map(drop)
    }

    #[cold]
    fn mismatch(&self, word: usize, state: u8, packed: Value) -> Error {
        let (table, placement) = (&self.full.origin, self.game.layout.placement(word));
        let start = table.variant.start();
        let setup = with_raw!(start, |tables, _| {
            let board = self.dobutsu.cast.board(tables, self.game.rules.held, placement, state);
            board.map(|board| setup_of(&table.variant, &board).to_string())
        });
        let [full, packed] = [self.value(word, state), packed].map(Value::spoken);
        let fault = tr!(
            "it holds a {full}, which packs as a {packed}",
            "表では{full}ですが、圧縮すると{packed}になります"
        );
        table.wrong(setup.unwrap_or_default(), &fault)
    }
}
