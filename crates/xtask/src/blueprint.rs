//! Describes games and their nets to the trainer in `training/`.

use anyhow::Result;
use kogoma_engine::train::Blueprint;
use kogoma_rules::{
    BareKing, Offset, Permission, Promotion, RepetitionResult, Sanction, Side, Variant,
};
use serde_json::{Value, json};

/// Print the JSON from which the GPU trainer learns these games' nets together
#[derive(clap::Args)]
pub struct Args {
    #[arg(required = true)]
    games: Vec<String>,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let variants = self.games.iter().map(|name| Variant::builtin(name));
        let variants = variants.collect::<Result<Vec<_>, _>>()?;
        let Blueprint { seeds, nets } = Blueprint::new(&variants)?;
        let seeds = seeds.iter().map(|seed| {
            json!({
                "linear": seed.linear, "centre": seed.centre, "spread": seed.spread,
                "decays": seed.decay > 0.0, "is_own": seed.is_own,
            })
        });
        let games = variants.iter().zip(nets).map(|(variant, net)| {
            let infos =
                variant.pieces().iter().flat_map(|info| Side::BOTH.map(|side| (side, info)));
            let pieces = infos.zip(net.pieces).map(|((side, info), plan)| {
                let letter = |kind| kogoma_rules::Piece::new(side, kind).to_string();
                let pair = |offset: &Offset| [offset.right, offset.forward];
                json!({
                    "letter": letter(info.kind),
                    "promoted": info.promotes_to.map(letter),
                    "steps": info.steps.iter().map(pair).collect::<Vec<_>>(),
                    "slides": info.slides.iter().map(pair).collect::<Vec<_>>(),
                    "royal": info.royal, "points": info.points,
                    "one_per_file": info.one_per_file,
                    "board_row": plan.board_row, "hand_row": plan.hand_row,
                    "price": plan.price, "always_promotes": plan.always_promotes,
                })
            });
            json!({
                "name": variant.name(), "files": variant.files(), "ranks": variant.ranks(),
                "start": variant.start().sfen(), "rules": rules(variant),
                "pieces": pieces.collect::<Vec<_>>(),
                "layout": net.layout, "offsets": net.offsets, "recipes": net.recipes,
            })
        });
        println!(
            "{}",
            json!({ "seeds": seeds.collect::<Vec<_>>(), "games": games.collect::<Vec<_>>() })
        );
        Ok(())
    }
}

/// Named as the kernel's constants are.
fn rules(variant: &Variant) -> Value {
    let rules = variant.rules();
    json!({
        "ZONE": rules.promotion_zone,
        "DROPS": rules.drops,
        "FORCED_PROMOTION": rules.promotion == Promotion::Forced,
        "DEAD_PIECES": rules.dead_pieces == Permission::Allowed,
        "BARING_WINS": rules.bare_king != BareKing::Off,
        "BARING_BACK": rules.bare_king == BareKing::Counter,
        "PERPETUAL_CHECK_LOSES": rules.perpetual_check == Sanction::Loss,
        "REPETITION_DRAWS": rules.repetition_result == RepetitionResult::Draw,
        "IMPASSE": rules.impasse,
    })
}
