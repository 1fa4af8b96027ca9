//! A tournament's table, worked out from its results, so that a correction changes all it should.

use std::collections::HashMap;

use kogoma_rules::Side;
use serde::Serialize;
use utoipa::ToSchema;

use super::PupilId;
use super::tournament::{GameResult, Pairing, System, Tournament};

#[derive(Default, Serialize, ToSchema)]
pub(crate) struct Standing {
    #[schema(value_type = u32)]
    pub pupil: PupilId,
    /// From 1. Equals share a rank.
    pub rank: usize,
    /// 1 for a win and ½ for a draw. A bye is 1 in a Swiss.
    pub points: f32,
    /// In a Swiss, her opponents' points. In a round robin, those of whom she beat, and half of
    /// those with whom she drew.
    pub tiebreak: f32,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    pub byes: u32,
    /// How many of her games she played as sente, and as gote.
    pub sente: u32,
    pub gote: u32,
}

impl Tournament {
    pub(super) fn ranking(&self) -> Vec<PupilId> {
        self.standings().iter().map(|standing| standing.pupil).collect()
    }

    pub(super) fn standings(&self) -> Vec<Standing> {
        let blank = |&pupil: &PupilId| (pupil, Standing { pupil, ..Standing::default() });
        let mut rows: HashMap<_, _> = self.entrants.iter().map(blank).collect();
        for (_, pupil) in &self.byes {
            let row = rows.entry(*pupil).or_default();
            row.byes += 1;
            row.points += f32::from(self.system == System::Swiss);
        }
        for (pupil, _, side, score) in self.scores() {
            let row = rows.entry(pupil).or_default();
            row.points += score;
            *[&mut row.losses, &mut row.draws, &mut row.wins][(2.0 * score) as usize] += 1;
            *[&mut row.sente, &mut row.gote][side.index()] += 1;
        }
        for (pupil, opponent, _, score) in self.scores().filter(|_| self.system != System::Ladder) {
            let weight = if self.system == System::Swiss { 1.0 } else { score };
            rows.entry(pupil).or_default().tiebreak += weight * rows[&opponent].points;
        }

        let order =
            if self.system == System::Ladder { self.rungs() } else { self.entrants.clone() };
        let members = order.iter().filter(|id| !self.withdrawn.contains(id));
        let mut table: Vec<_> = members.filter_map(|id| rows.remove(id)).collect();
        let merit = |row: &Standing| ((row.points * 4.0) as u32, (row.tiebreak * 4.0) as u32);
        if self.system != System::Ladder {
            table.sort_by_key(|row| std::cmp::Reverse(merit(row)));
        }
        for index in 0..table.len() {
            let above = index.checked_sub(1).map(|above| &table[above]);
            let equal = above
                .filter(|it| self.system != System::Ladder && merit(it) == merit(&table[index]));
            table[index].rank = equal.map_or(index + 1, |it| it.rank);
        }
        table
    }

    /// For both players of each game that counts: who, against whom, on which side, and her score.
    fn scores(&self) -> impl Iterator<Item = (PupilId, PupilId, Side, f32)> {
        let counted =
            |it: &Pairing| Some((it.pupils, it.result.filter(|&it| it != GameResult::Void)?));
        self.pairings.iter().filter_map(counted).flat_map(|(pupils, result)| {
            Side::BOTH.map(|side| {
                let score = result.winner().map_or(0.5, |winner| f32::from(winner == side));
                (pupils[side.index()], pupils[(!side).index()], side, score)
            })
        })
    }

    /// Who beats one above her takes that rung, and those between step down.
    fn rungs(&self) -> Vec<PupilId> {
        let mut rungs = self.entrants.clone();
        for (winner, loser, ..) in self.scores().filter(|score| score.3 == 1.0) {
            let rung = |id| rungs.iter().position(|&it| it == id);
            if let (Some(from), Some(to)) = (rung(winner), rung(loser))
                && to < from
            {
                rungs[to..=from].rotate_right(1);
            }
        }
        rungs
    }
}
