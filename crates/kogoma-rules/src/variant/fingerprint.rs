//! Numbers that tell one set of rules from another. Stored files carry them, so what goes into
//! them must never change: a rule added later counts only where it differs from its default.

use std::fmt::Write;

use super::{Offset, Variant};

impl Variant {
    /// Identifies all that bears on play: board, pieces, rules and start, but no names.
    pub fn fingerprint(&self) -> u64 {
        let rules = self.rules();
        let (occurrences, result) = (rules.repetition, rules.repetition_result);
        let history = format!("{occurrences} {result} {}", rules.perpetual_check);
        fnv1a(&format!("{}|{history}|{}", self.rules_of_a_position(), self.0.start))
    }

    /// Identifies what decides a position's exact value: as [`fingerprint`](Self::fingerprint),
    /// without the start and the rules of repetition.
    pub fn value_fingerprint(&self) -> u64 {
        fnv1a(&self.rules_of_a_position())
    }

    fn rules_of_a_position(&self) -> String {
        let r = self.rules();
        let mut text = format!("{}x{} {} {} ", self.files(), self.ranks(), r.royalty, r.promotion);
        let _ = write!(text, "{} {} {} ", r.promotion_zone, r.dead_pieces, r.bare_king);
        let _ = write!(text, "{} {} {}", r.try_rule, r.stalemate, r.impasse);
        if r.drops {
            let _ = write!(text, " drops {}", r.last_rank_drop);
        }
        let list = |offsets: &[Offset]| -> String {
            offsets.iter().map(|o| format!("({},{})", o.right, o.forward)).collect()
        };
        for p in self.pieces() {
            let promoted = p.promotes_to.map(|kind| kind.to_string()).unwrap_or_default();
            let _ = write!(text, "|{} {} {} {promoted}", p.kind, list(&p.steps), list(&p.slides));
            let _ = write!(text, " {} {} {} {}", p.royal, p.points, p.one_per_file, p.drop_mate);
        }
        text
    }
}

fn fnv1a(text: &str) -> u64 {
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, mix)
}
