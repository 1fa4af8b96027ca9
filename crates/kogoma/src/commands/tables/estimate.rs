//! What a solve will take, said before it starts.

use std::fmt;

use indicatif::{DecimalBytes, HumanBytes, HumanCount};
use kogoma_rules::tr;
use kogoma_tables::{Cost, Table};
use serde::Serialize;

#[derive(Serialize)]
pub struct Estimate {
    tables: usize,
    positions: u64,
    memory_bytes: u64,
    disk_bytes: u64,
    seconds: u64,
    threads: usize,
}

impl Estimate {
    pub fn of(tables: &[Table], threads: usize) -> Self {
        let cost = Cost::of_all(tables);
        Self {
            tables: tables.len(),
            positions: cost.positions,
            memory_bytes: cost.memory,
            disk_bytes: cost.disk,
            seconds: cost.core_seconds.div_ceil(threads as u64),
            threads,
        }
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let positions = HumanCount(self.positions);
        let (memory, disk) = (HumanBytes(self.memory_bytes), DecimalBytes(self.disk_bytes));
        let tables = match self.tables {
            1 => String::new(),
            count => tr!(" in {count} tables", "{count}個の表の"),
        };
        let time = match self.seconds {
            ..10 => tr!("a few seconds", "数秒"),
            seconds @ ..120 => tr!("{seconds} seconds", "{seconds}秒"),
            seconds @ ..7200 => tr!("{} minutes", "{}分", seconds / 60),
            seconds => tr!("{} hours", "{}時間", HumanCount(seconds / 3600)),
        };
        f.write_str(&tr!(
            "Solving {positions} positions{tables} needs about {memory} of memory and {disk} of disk. It is likely to take {time}.",
            "{tables}{positions}局面の解析には、メモリが約{memory}、ディスクが約{disk}必要です。時間は{time}ほどの見込みです。"
        ))
    }
}
