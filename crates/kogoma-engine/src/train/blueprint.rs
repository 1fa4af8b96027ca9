//! What a trainer outside this crate must know to make nets that the engine reads.

use kogoma_rules::{Piece, Side, Square, Variant};

use super::factors::{Factory, Seed};
use super::{Untrainable, check_trainable};
use crate::eval::Material;
use crate::eval::net::{Features, can_be_held, layout};

/// The nets of games that are trained together.
pub struct Blueprint {
    /// The parameters, which the games share.
    pub seeds: Vec<Seed>,
    /// Each game's net.
    pub nets: Vec<Plan>,
}

/// One game's rows, as sente sees them. Squares are in the order of an SFEN.
pub struct Plan {
    /// The fingerprint in the net's file.
    pub layout: u64,
    /// For each row, the parameters whose sum it is.
    pub recipes: Vec<Vec<usize>>,
    /// By the king's square and a piece's: the piece's two rows, counted from its first.
    pub offsets: Vec<Vec<[u16; 2]>>,
    /// Each of the game's kinds, as sente's and then as gote's.
    pub pieces: Vec<PiecePlan>,
}

/// One side's piece of one kind.
pub struct PiecePlan {
    /// Its first row on the board.
    pub board_row: u16,
    /// The row of the first of it in hand.
    pub hand_row: Option<u16>,
    /// Its price in an exchange.
    pub price: i32,
    /// Whether a search may leave out its refusals to promote.
    pub always_promotes: bool,
}

impl Blueprint {
    /// Plans the nets of these games.
    pub fn new(variants: &[Variant]) -> Result<Self, Untrainable> {
        variants.iter().try_for_each(check_trainable)?;
        let mut factory = Factory::default();
        let nets = variants.iter().enumerate().map(|(game, it)| Plan::new(game, it, &mut factory));
        Ok(Self { nets: nets.collect(), seeds: factory.seeds })
    }
}

impl Plan {
    fn new(game: usize, variant: &Variant, factory: &mut Factory) -> Self {
        let (features, material) = (Features::new(variant), Material::new(variant));
        let mut squares: Vec<Square> = variant.squares().collect();
        squares.sort_by_key(|square| (square.rank(), u8::MAX - square.file()));
        let view = |king| features.view_from(king, Side::Sente);
        // A king in the near left corner stands on its own first row.
        let corner = squares[squares.len() - usize::from(variant.files())];
        let board_row = |piece| view(corner).on_board(piece, corner)[0];
        let pieces = variant.pieces().iter().flat_map(|info| {
            Side::BOTH.map(|side| {
                let piece = Piece::new(side, info.kind);
                PiecePlan {
                    board_row: board_row(piece),
                    hand_row: can_be_held(variant, info)
                        .then(|| view(corner).in_hand(side, info.kind, 1)),
                    price: material.exchange(piece),
                    always_promotes: material.always_promotes(piece),
                }
            })
        });
        let any = Piece::new(Side::Sente, variant.pieces()[0].kind);
        let offsets =
            |king, square| view(king).on_board(any, square).map(|row| row - board_row(any));
        let from = |&king: &Square| squares.iter().map(|&square| offsets(king, square)).collect();
        Self {
            layout: layout(variant),
            recipes: factory.recipe(game, variant, features.all()),
            offsets: squares.iter().map(from).collect(),
            pieces: pieces.collect(),
        }
    }
}
