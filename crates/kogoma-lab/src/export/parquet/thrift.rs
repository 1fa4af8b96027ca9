//! Thrift's compact encoding, in which Parquet keeps its metadata.

pub(super) enum Value<'a> {
    I32(i32),
    I64(i64),
    Text(&'a str),
    /// Items of one type.
    List(Vec<Value<'a>>),
    /// Fields by number, rising by at most 15 at a time.
    Struct(Vec<(u8, Value<'a>)>),
}

impl Value<'_> {
    pub(super) fn write(&self, out: &mut Vec<u8>) {
        let zigzag = |number: i64| ((number << 1) ^ (number >> 63)) as u64;
        match self {
            Self::I32(number) => varint(out, zigzag(i64::from(*number))),
            Self::I64(number) => varint(out, zigzag(*number)),
            Self::Text(text) => {
                varint(out, text.len() as u64);
                out.extend(text.as_bytes());
            }
            Self::List(items) => {
                let tag = items.first().unwrap_or(&Self::Struct(Vec::new())).tag();
                out.push((items.len().min(15) as u8) << 4 | tag);
                if items.len() >= 15 {
                    varint(out, items.len() as u64);
                }
                items.iter().for_each(|item| item.write(out));
            }
            Self::Struct(fields) => {
                let mut previous = 0;
                for (number, value) in fields {
                    out.push((number - previous) << 4 | value.tag());
                    value.write(out);
                    previous = *number;
                }
                out.push(0);
            }
        }
    }

    fn tag(&self) -> u8 {
        match self {
            Self::I32(_) => 5,
            Self::I64(_) => 6,
            Self::Text(_) => 8,
            Self::List(_) => 9,
            Self::Struct(_) => 12,
        }
    }
}

pub(super) fn varint(out: &mut Vec<u8>, mut number: u64) {
    while number >= 0x80 {
        out.push(number as u8 | 0x80);
        number >>= 7;
    }
    out.push(number as u8);
}

#[cfg(test)]
mod tests {
    use super::Value::*;

    #[test]
    fn encodes_nested_values() {
        let mut bytes = Vec::new();
        Struct(vec![(1, I32(-1)), (3, I64(300)), (4, List(vec![Text("ab")]))]).write(&mut bytes);
        assert_eq!(bytes, [0x15, 1, 0x26, 0xd8, 4, 0x19, 0x18, 2, b'a', b'b', 0]);
    }
}
