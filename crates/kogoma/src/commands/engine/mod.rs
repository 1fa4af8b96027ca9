//! The commands that run or train the engine.

mod analyse;
mod bench;
mod train;

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use clap::builder::RangedU64ValueParser;
use kogoma_api::files;
use kogoma_engine::{Engine, Evaluation};
use kogoma_rules::{Variant, tr};

use crate::arguments::thread_count;

#[derive(clap::Subcommand)]
pub enum Command {
    Analyse(analyse::Args),
    Bench(bench::Args),
    Train(train::Args),
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Analyse(args) => args.run(),
            Self::Bench(args) => args.run(),
            Self::Train(args) => args.run(),
        }
    }
}

/// The arguments that set up an engine.
#[derive(clap::Args)]
struct EngineArgs {
    /// The threads that search
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = thread_count())]
    threads: usize,

    /// The size of the hash table
    #[arg(long, value_name = "MIB", default_value_t = 16, value_parser = up_to(Engine::MAX_HASH_SIZE as u64))]
    hash: u64,

    /// The built-in net if the game has one, the evaluation derived from the rules, or a net's file
    #[arg(long, value_name = "best|derived|FILE", default_value = "best")]
    evaluation: String,
}

impl EngineArgs {
    /// An engine that is ready to search this game.
    fn engine(&self, variant: &Variant) -> Result<Engine> {
        let mut engine = Engine::new();
        self.set_up(&mut engine, variant)?;
        engine.prepare(variant);
        Ok(engine)
    }

    fn set_up(&self, engine: &mut Engine, variant: &Variant) -> Result<()> {
        engine.set_threads(self.threads);
        engine.set_hash_size(self.hash as usize);
        engine.set_evaluation(match self.evaluation.as_str() {
            "best" => Evaluation::Best,
            "derived" => Evaluation::Derived,
            path => {
                let net = files::net(Path::new(path)).context(tr!("--evaluation takes best, derived or a net's file", "--evaluation には best、derived、ネットのファイルのどれかを指定します"))?;
ensure!(
                    net.fits(variant),
                    tr!("{path} is not a net for {variant}; name its game with --variant", "{path} は {variant} のネットではありません。--variant でそのゲームを指定してください")
                );
                Evaluation::Net(Arc::new(net))
            }
        });
        Ok(())
    }
}

fn up_to(most: u64) -> RangedU64ValueParser<u64> {
    RangedU64ValueParser::new().range(1..=most)
}
