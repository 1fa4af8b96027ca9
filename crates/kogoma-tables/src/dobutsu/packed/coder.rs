//! Entropy coding with fixed odds: range asymmetric numeral systems, a byte at a time.

/// How many symbols every context has.
pub(super) const SYMBOLS: usize = 16;
/// The frequencies of a context add up to 2 to this power.
const PRECISION: u32 = 15;
/// The coder's state stays between this and 256 times as much.
const FLOOR: u32 = 1 << 23;

/// How often each symbol occurs in each context.
pub(super) struct Model {
    /// For each context, the sum of the frequencies up to each symbol's own.
    ends: Vec<[u16; SYMBOLS]>,
}

impl Model {
    /// Scales counts so that every symbol that occurs keeps a share.
    pub fn from_counts(counts: &[[u32; SYMBOLS]]) -> Self {
        let scale = |counts: &[u32; SYMBOLS]| {
            let total: u64 = counts.iter().copied().map(u64::from).sum();
            let shared = (1 << PRECISION) - SYMBOLS as u64;
            let mut shares = counts.map(|count| match count {
                0 => 0,
                _ => (u64::from(count) * shared / total) as u16 + 1,
            });
            let rest = (1 << PRECISION) - shares.iter().sum::<u16>();
            if let Some(commonest) = shares.iter_mut().filter(|share| **share > 0).max() {
                *commonest += rest;
            }
            running_sums(shares)
        };
        Self { ends: counts.iter().map(scale).collect() }
    }

    /// For each context, a bit for each symbol that occurs, then their frequencies.
    pub fn to_numbers(&self) -> Vec<u16> {
        let mut numbers = Vec::new();
        for context in 0..self.ends.len() {
            let shares = (0..SYMBOLS).map(|symbol| self.range(context, symbol).1 as u16);
            numbers.push(shares.clone().rfold(0, |bits, share| bits << 1 | u16::from(share > 0)));
            numbers.extend(shares.filter(|&share| share > 0));
        }
        numbers
    }

    pub fn from_numbers(contexts: usize, mut numbers: impl Iterator<Item = u16>) -> Option<Self> {
        let mut context = || {
            let (occurring, mut shares) = (numbers.next()?, [0; SYMBOLS]);
            for symbol in (0..SYMBOLS).filter(|symbol| occurring >> symbol & 1 != 0) {
                shares[symbol] = numbers.next()?;
            }
            let total: u32 = shares.into_iter().map(u32::from).sum();
            (total == 0 || total == 1 << PRECISION).then(|| running_sums(shares))
        };
        Some(Self { ends: (0..contexts).map(|_| context()).collect::<Option<_>>()? })
    }

    /// Where a symbol's share starts, and its size.
    #[inline]
    fn range(&self, context: usize, symbol: usize) -> (u32, u32) {
        let ends = &self.ends[context];
        let start = symbol.checked_sub(1).map_or(0, |previous| ends[previous]);
        (start.into(), (ends[symbol] - start).into())
    }

    /// Codes pairs of a context and a symbol, all of which the model has counted.
    pub fn encode(&self, symbols: &[(usize, u8)]) -> Vec<u8> {
        let (mut state, mut bytes) = (FLOOR, Vec::new());
        for &(context, symbol) in symbols.iter().rev() {
            let (start, share) = self.range(context, symbol.into());
            while state >= (FLOOR >> PRECISION << 8) * share {
                bytes.push(state as u8);
                state >>= 8;
            }
            state = ((state / share) << PRECISION) + state % share + start;
        }
        bytes.extend(state.to_le_bytes());
        bytes.reverse();
        bytes
    }
}

fn running_sums(shares: [u16; SYMBOLS]) -> [u16; SYMBOLS] {
    let mut sum = 0;
    shares.map(|share| {
        sum += share;
        sum
    })
}

/// Reads back what [`Model::encode`] wrote. Other bytes give nonsense, but no panic.
pub(super) struct Decoder<'a> {
    model: &'a Model,
    state: u32,
    bytes: std::slice::Iter<'a, u8>,
}

impl<'a> Decoder<'a> {
    pub fn new(model: &'a Model, bytes: &'a [u8]) -> Self {
        let mut decoder = Self { model, state: 0, bytes: bytes.iter() };
        decoder.refill();
        decoder
    }

    #[inline]
    pub fn next(&mut self, context: usize) -> u8 {
        let slot = self.state % (1 << PRECISION);
        let passed = self.model.ends[context].iter().map(|&end| u16::from(end <= slot as u16));
        let symbol = usize::from(passed.sum::<u16>()) % SYMBOLS;
        let (start, share) = self.model.range(context, symbol);
        self.state = share * (self.state >> PRECISION) + slot - start;
        self.refill();
        symbol as u8
    }

    #[inline]
    fn refill(&mut self) {
        while self.state < FLOOR
            && let Some(&byte) = self.bytes.next()
        {
            self.state = self.state << 8 | u32::from(byte);
        }
    }
}
