//! Numbers the positions of an ending.
//!
//! A *row* is a placement: sente's king, which stays on the right half where the board may be
//! mirrored, then each group of like pieces as a combination of squares. A row has an entry for
//! every square of gote's king. All rows with sente to move come before those with gote to move.

use kogoma_rules::raw::{Bits, Board, Tables};
use kogoma_rules::{Piece, Side, Square, Variant};

use super::material::{MOST_PIECES, Material};
use super::placement::{Placement, turned};
use crate::index::Index;

/// Like pieces of one side.
struct Group {
    piece: Piece,
    /// Its first place in a placement.
    first: usize,
    count: usize,
    combinations: usize,
    /// The rows from one of its combinations to the next.
    stride: usize,
}

/// What a piece is to this ending.
#[derive(Clone, Copy)]
struct Role {
    /// Its share of a sum that tells this material from all others.
    weight: u32,
    /// The first place of its group, or the last place of all for gote's king.
    place: u8,
}

/// A position, in the terms of the table.
pub(super) struct Spot {
    /// The entry in which its row begins.
    pub start: u64,
    /// Where gote's king stands in the stored position.
    pub king: Square,
    pub mirrored: bool,
    /// The sides were swapped, and the board turned round.
    pub swapped: bool,
}

pub(super) struct Layout {
    /// The squares, by file and then by rank. A square's place here is its *cell*.
    squares: Vec<Square>,
    cells: [u8; 256],
    mirror_images: [Square; 256],
    files: u8,
    mirrors: bool,
    groups: Vec<Group>,
    /// The group of each place in a placement.
    group_at: [usize; MOST_PIECES],
    roles: [Role; Piece::COUNT],
    signature: u32,
    rows: usize,
}

impl Layout {
    pub fn new(variant: &Variant, material: &Material) -> Self {
        let (files, mirrors) = (variant.files(), variant.is_symmetric());
        let mut squares: Vec<_> = variant.squares().collect();
        squares.sort();
        let (mut cells, mut mirror_images) = ([0; 256], [squares[0]; 256]);
        for (cell, &square) in squares.iter().enumerate() {
            cells[square.index()] = cell as u8;
            let image = Square::new(files + 1 - square.file(), square.rank());
            mirror_images[square.index()] = image.unwrap_or(square);
        }

        let pieces = material.pieces();
        let foreign = Role { weight: 1 << (4 * MOST_PIECES), place: 0 };
        let (mut roles, mut group_at) = ([foreign; Piece::COUNT], [0; MOST_PIECES]);
        let (mut groups, mut first) = (Vec::new(), 0);
        for like in pieces.chunk_by(Piece::eq) {
            let (piece, count) = (like[0], like.len());
            roles[piece.index()] = Role { weight: 1 << (4 * first), place: first as u8 };
            group_at[first..first + count].fill(groups.len());
            let combinations = choose(squares.len(), count);
            groups.push(Group { piece, first, count, combinations, stride: 0 });
            first += count;
        }
        groups.pop();
        if mirrors {
            groups[0].combinations = usize::from(files.div_ceil(2) * variant.ranks());
        }
        let mut rows = 1;
        for group in groups.iter_mut().rev() {
            group.stride = rows;
            rows *= group.combinations;
        }
        let signature = pieces.iter().map(|piece| roles[piece.index()].weight).sum();
        Self {
            squares,
            cells,
            mirror_images,
            files,
            mirrors,
            groups,
            group_at,
            roles,
            signature,
            rows,
        }
    }

    /// The rows with one side to move.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The entries in a row.
    #[inline(always)]
    pub fn area(&self) -> usize {
        self.squares.len()
    }

    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    #[inline(always)]
    pub fn cell(&self, square: Square) -> usize {
        self.cells[square.index()].into()
    }

    #[inline(always)]
    pub fn mirror(&self, square: Square) -> Square {
        self.mirror_images[square.index()]
    }

    /// The square on which the board's other side sees this one.
    #[inline(always)]
    pub fn turn_round(&self, square: Square) -> Square {
        self.squares[self.area() - 1 - self.cell(square)]
    }

    /// Whether both mirror images have a row when sente's king is here.
    #[inline(always)]
    pub fn keeps_both_images(&self, king: Square) -> bool {
        self.mirrors && 2 * king.file() == self.files + 1
    }

    /// How many placements a row with sente's king here stands for.
    pub fn images(&self, king: Square) -> u64 {
        if self.mirrors && !self.keeps_both_images(king) { 2 } else { 1 }
    }

    #[inline(always)]
    pub fn start_of(&self, turn: Side, row: usize) -> u64 {
        (turn.index() * self.rows + row) as u64 * self.area() as u64
    }

    /// Two of its pieces may share a square; such a row has no valid entry.
    #[inline(always)]
    pub fn placement(&self, row: usize) -> Placement {
        let king = &self.groups[0];
        let mut placement = Placement::new(self.squares[row / king.stride], king.piece);
        let mut rest = row % king.stride;
        for group in &self.groups[1..] {
            let mut rank = rest / group.stride;
            rest %= group.stride;
            for count in (1..=group.count).rev() {
                let cell = greatest_choosing(count, rank);
                rank -= choose(cell, count);
                placement.push(self.squares[cell], group.piece);
            }
        }
        placement
    }

    /// The row of a placement after its piece `number` has gone to `to`, and whether it is the
    /// row of the mirror image.
    #[inline(always)]
    pub fn row_after(
        &self,
        row: usize,
        placement: &Placement,
        number: usize,
        to: Square,
    ) -> (usize, bool) {
        let group = &self.groups[self.group_at[number]];
        let (from, cell) = (self.cell(placement.men()[number].0), self.cell(to));
        if group.count == 1 && cell < group.combinations {
            return (row + cell * group.stride - from * group.stride, false);
        }
        let mut squares = squares_of(placement);
        squares[number] = to;
        if number > 0 {
            let (old, new) = (self.rank(group, &squares_of(placement)), self.rank(group, &squares));
            return (row + new * group.stride - old * group.stride, false);
        }
        (self.row(&squares.map(|square| self.mirror(square))), true)
    }

    /// The row of the mirror image of a placement whose king has gone to the middle file.
    pub fn twin_row(&self, placement: &Placement, king: Square) -> usize {
        let mut squares = squares_of(placement).map(|square| self.mirror(square));
        squares[0] = king;
        self.row(&squares)
    }

    /// Finds a position, if it has this ending's pieces for either side.
    #[inline(always)]
    pub fn find(&self, pieces: impl Iterator<Item = (Square, Piece)>, turn: Side) -> Option<Spot> {
        let mut found = [(self.squares[0], self.groups[0].piece); MOST_PIECES];
        let (mut count, mut signatures) = (0, [0, 0]);
        for (square, piece) in pieces {
            *found.get_mut(count)? = (square, piece);
            count += 1;
            signatures[0] += self.roles[piece.index()].weight;
            signatures[1] += self.roles[turned(piece).index()].weight;
        }
        let swapped = signatures.iter().position(|&signature| signature == self.signature)? == 1;

        let (mut squares, mut filled) = ([self.squares[0]; MOST_PIECES], [0; MOST_PIECES]);
        for &(square, piece) in &found[..count] {
            let (square, piece) =
                if swapped { (self.turn_round(square), turned(piece)) } else { (square, piece) };
            let place = usize::from(self.roles[piece.index()].place);
            squares[place + filled[place]] = square;
            filled[place] += 1;
        }
        let mirrored = self.cell(squares[0]) >= self.groups[0].combinations;
        if mirrored {
            squares = squares.map(|square| self.mirror(square));
        }
        let start = self.start_of(if swapped { !turn } else { turn }, self.row(&squares));
        Some(Spot { start, king: squares[count - 1], mirrored, swapped })
    }

    #[inline(always)]
    pub fn entry_at(&self, spot: &Spot) -> u64 {
        spot.start + self.cell(spot.king) as u64
    }

    #[inline(always)]
    fn row(&self, squares: &[Square; MOST_PIECES]) -> usize {
        self.groups.iter().map(|group| self.rank(group, squares) * group.stride).sum()
    }

    /// The number of a group's combination of squares.
    #[inline(always)]
    fn rank(&self, group: &Group, squares: &[Square; MOST_PIECES]) -> usize {
        let cell = |n: usize| self.cell(squares[group.first + n]);
        match group.count {
            1 => cell(0),
            2 => rank_of_pair(cell(0), cell(1)),
            _ => {
                let mut cells = [cell(0), cell(1), cell(2)];
                cells.sort_unstable();
                choose(cells[2], 3) + choose(cells[1], 2) + cells[0]
            }
        }
    }
}

impl Index for Layout {
    fn entries(&self) -> u64 {
        2 * self.rows as u64 * self.area() as u64
    }

    #[inline(always)]
    fn entry<B: Bits>(&self, board: &Board<B>) -> Option<u64> {
        Some(self.entry_at(&self.find(board.pieces_on(board.occupied()), board.turn())?))
    }

    #[inline(always)]
    fn board<B: Bits>(&self, tables: &Tables<B>, entry: u64) -> Option<Board<B>> {
        let area = self.area() as u64;
        let (row, king) = ((entry / area) as usize, self.squares[(entry % area) as usize]);
        let (turn, placement) = (Side::BOTH[row / self.rows], self.placement(row % self.rows));
        placement.valid(tables, turn).has(king).then(|| placement.board(tables, king, turn))
    }

    #[inline(always)]
    fn short_cut<B: Bits>(
        &self,
        entry: u64,
        board: &Board<B>,
        from: Square,
    ) -> impl Fn(Square) -> Option<u64> {
        let (turn, piece) = (board.turn(), board.piece_at(from));
        let place = piece.map_or(0, |piece| usize::from(self.roles[piece.index()].place));
        let twin = || {
            let mut others = board.pieces_on(board.side(turn) ^ B::of(from));
            others.find(|&(_, other)| Some(other) == piece).map(|(square, _)| self.cell(square))
        };
        // Sente's king leaves the cells below `reach` for a mirrored row.
        let (stride, reach, twin) = match self.groups.get(self.group_at[place]) {
            None => (1, self.area(), None),
            Some(group) => match group.count {
                1 => (group.stride * self.area(), group.combinations, None),
                2 => (group.stride * self.area(), self.area(), twin()),
                _ => (0, 0, None),
            },
        };
        let share =
            move |cell| twin.map_or(cell, |twin| rank_of_pair(cell, twin)) as u64 * stride as u64;
        let rest =
            entry + self.start_of(!turn, 0) - self.start_of(turn, 0) - share(self.cell(from));
        move |to| (self.cell(to) < reach).then(|| rest + share(self.cell(to)))
    }
}

#[inline(always)]
fn squares_of(placement: &Placement) -> [Square; MOST_PIECES] {
    let men = placement.men();
    std::array::from_fn(|number| men.get(number).unwrap_or(&men[0]).0)
}

#[inline(always)]
fn rank_of_pair(a: usize, b: usize) -> usize {
    choose(a.max(b), 2) + a.min(b)
}

/// The ways to choose `count` of `cells`, for a count of 1 to 3.
#[inline(always)]
fn choose(cells: usize, count: usize) -> usize {
    match count {
        1 => cells,
        2 => cells * cells.saturating_sub(1) / 2,
        _ => cells * cells.saturating_sub(1) * cells.saturating_sub(2) / 6,
    }
}

/// The most cells of which `count` can be chosen in at most `ways` ways.
#[inline(always)]
fn greatest_choosing(count: usize, ways: usize) -> usize {
    match count {
        1 => ways,
        2 => (8 * ways + 1).isqrt().div_ceil(2),
        _ => (2..).find(|&cells| choose(cells + 1, 3) > ways).unwrap_or_default(),
    }
}

#[cfg(test)]
mod tests {
    use kogoma_rules::raw::Raw;

    use super::*;

    /// The verifier trusts the short cut, so it must lead where a probe would look.
    #[test]
    fn the_short_cut_agrees_with_the_index() {
        let text = "extends = 'heian-9x9'\nstart = 'k2/3/3/3/2K b -'\nrules.promotion-zone = 1";
        let variant = Variant::from_toml(text).unwrap();
        let layout = Layout::new(&variant, &Material::parse(&variant, "KSSvKL").unwrap());
        let start = variant.start();
        let Raw::Narrow(tables, _) = start.raw() else { panic!("the board is narrow") };
        let (mut moves, mut short_cuts) = (Vec::new(), 0);
        for entry in 0..layout.entries() {
            let Some(board) = layout.board(tables, entry) else { continue };
            board.moves(tables, &mut moves);
            for mv in moves.drain(..) {
                let is_quiet = !mv.is_promotion() && board.piece_at(mv.to()).is_none();
                let short_cut = layout.short_cut(entry, &board, mv.from().unwrap());
                if is_quiet && let Some(next) = short_cut(mv.to()) {
                    assert_eq!(Some(next), layout.entry(&board.after(tables, mv)));
                    short_cuts += 1;
                }
            }
        }
        assert!(short_cuts > 100_000);
    }
}
