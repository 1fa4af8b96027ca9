//! The file format that nets and training games share: a list of integers.
//!
//! Four bytes name the kind of file and one its version. Eight hold a fingerprint of
//! the rules. Then come the integers, zigzagged into LEB128, and a CRC-32 of all before it.

use kogoma_rules::tr;

const HEAD: usize = 13;

/// Why a net's or a training file was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FileError {
    /// It is some other kind of file.
    #[error("{}", tr!("this is not a Kogoma {} file", "Kogoma の{}のファイルではありません", spoken(_0)))]
    Foreign(&'static str),
    /// Another release wrote it.
    #[error("{}", tr!(
        "this {} file has format version {_1}, which this release cannot read; make it again",
        "この{}のファイルは形式 {_1} で、このバージョンでは読めません。作り直してください",
        spoken(_0)
    ))]
    Version(&'static str, u8),
    /// It is cut off or altered.
    #[error("{}", tr!(
        "this {} file is damaged; delete it and make it again",
        "この{}のファイルは壊れています。削除して作り直してください",
        spoken(_0)
    ))]
    Damaged(&'static str),
    /// It belongs to another game.
    #[error("{}", tr!(
        "this {} file was made under other rules; choose the game that it was made for",
        "この{}のファイルは別のルールで作られています。作ったときのゲームを選んでください",
        spoken(_0)
    ))]
    OtherRules(&'static str),
}

fn spoken(kind: &str) -> String {
    if kind == "net" { tr!("{kind}", "評価関数") } else { tr!("{kind}", "学習用の棋譜") }
}

pub(crate) struct Format {
    pub magic: [u8; 4],
    pub version: u8,
    pub name: &'static str,
}

impl Format {
    pub(crate) fn write(&self, fingerprint: u64, numbers: impl Iterator<Item = i32>) -> Vec<u8> {
        let mut bytes = [&self.magic[..], &[self.version], &fingerprint.to_le_bytes()].concat();
        for number in numbers {
            let mut rest = (number << 1 ^ number >> 31) as u32;
            while rest >= 0x80 {
                bytes.push(rest as u8 | 0x80);
                rest >>= 7;
            }
            bytes.push(rest as u8);
        }
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    /// The fingerprint and the integers.
    pub(crate) fn read(&self, bytes: &[u8]) -> Result<(u64, Vec<i32>), FileError> {
        let &[version, ..] =
            bytes.strip_prefix(&self.magic).ok_or(FileError::Foreign(self.name))?
        else {
            return Err(self.damaged());
        };
        if version != self.version {
            return Err(FileError::Version(self.name, version));
        }
        let (content, checksum) = bytes.split_last_chunk().ok_or(self.damaged())?;
        let is_whole = crc32fast::hash(content) == u32::from_le_bytes(*checksum);
        let fingerprint = self.fingerprint(content).filter(|_| is_whole).ok_or(self.damaged())?;
        let numbers = content[HEAD..].split_inclusive(|&byte| byte < 0x80).map(|digits| {
            let zigzag =
                digits.iter().rev().fold(0, |number, &digit| number << 7 | u32::from(digit & 0x7f));
            (zigzag >> 1) as i32 ^ -((zigzag & 1) as i32)
        });
        Ok((fingerprint, numbers.collect()))
    }

    /// The fingerprint, unchecked.
    pub(crate) fn fingerprint(&self, bytes: &[u8]) -> Option<u64> {
        bytes.get(..HEAD)?.last_chunk().copied().map(u64::from_le_bytes)
    }

    pub(crate) fn damaged(&self) -> FileError {
        FileError::Damaged(self.name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FORMAT: Format = Format { magic: *b"TEST", version: 1, name: "test" };
    const NUMBERS: [i32; 7] = [0, -1, 63, -64, 64, i32::MAX, i32::MIN];

    #[test]
    fn numbers_come_back() {
        assert_eq!(FORMAT.read(&FORMAT.write(7, NUMBERS.into_iter())), Ok((7, NUMBERS.to_vec())));
    }

    #[test]
    fn every_cut_and_every_flipped_bit_is_noticed() {
        let file = FORMAT.write(7, NUMBERS.into_iter());
        for end in 0..file.len() {
            assert!(FORMAT.read(&file[..end]).is_err());
            for bit in 0..8 {
                let mut flipped = file.clone();
                flipped[end] ^= 1 << bit;
                assert!(FORMAT.read(&flipped).is_err());
            }
        }
    }
}
