//! Reading shards back into studies.

use std::fs::File;
use std::path::{Path, PathBuf};

use kogoma_rules::tr;

use super::shard::Played;
use super::store::{self, Beginning, Reader};
use super::{Error, Report, Settings, Shard, Summary, Tally};

/// How far below a given folder studies are looked for.
const DEEPEST: u32 = 3;
const GAPS_NAMED: usize = 20;

/// The studies in some folders.
///
/// ```
/// use std::ops::ControlFlow;
///
/// use kogoma_lab::study::{Merged, Strength, Study};
/// use kogoma_rules::{Game, Variant};
///
/// let folder = tempfile::tempdir()?;
/// let study = Study::new(Game::new(&Variant::builtin("dobutsu")?), Strength::Random, 10);
/// study.run(folder.path(), "1/2".parse()?, 1, |_| ControlFlow::Continue(()))?;
///
/// let merged = Merged::read(&[folder.path()])?;
/// assert_eq!(merged.report.studies()[0].games, 5);
/// assert_eq!(merged.gaps, ["dobutsu, random: shard 2/2 is missing"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Merged {
    /// One study for each set of settings, in the order in which they were met.
    pub report: Report,
    /// For each study that lacks games, which of its shards are missing or unfinished.
    pub gaps: Vec<String>,
}

struct Gathered {
    settings: Settings,
    planned: u64,
    shards: Vec<Shard>,
    played: Played,
    tally: Tally,
}

impl Merged {
    /// Reads the shards in these folders and the folders within them. A game that is stored
    /// twice counts once.
    pub fn read(folders: &[impl AsRef<Path>]) -> Result<Self, Error> {
        let mut studies = Vec::new();
        for folder in folders.iter().map(AsRef::as_ref) {
            let mut found = false;
            for path in shard_files(folder, DEEPEST)? {
                found |= gather(&path, &mut studies)?;
            }
            if !found {
                let cause = tr!(
                    "it holds no study; name the folder that the study was written to",
                    "実験の結果がありません。実験を書き出したフォルダを指定してください"
                );
                return Err(Error::stored(folder, cause));
            }
        }
        let summary = |it: &Gathered| Summary::new(it.settings.clone(), it.planned, &it.tally);
        let report = Report::new(studies.iter().map(summary).collect());
        let gap = |((label, _), study): (_, &Gathered)| Some(format!("{label}: {}", study.gaps()?));
        let gaps = report.labelled().into_iter().zip(&studies).filter_map(gap).collect();
        Ok(Self { report, gaps })
    }
}

fn shard_files(path: &Path, depth: u32) -> Result<Vec<PathBuf>, Error> {
    if path.is_file() {
        return Ok(vec![path.to_owned()]);
    }
    let (mut files, folders) = store::list(path)?;
    for folder in folders.iter().filter(|_| depth > 0) {
        files.extend(shard_files(folder, depth - 1)?);
    }
    Ok(files)
}

/// Whether the file had begun to be written.
fn gather(path: &Path, studies: &mut Vec<Gathered>) -> Result<bool, Error> {
    let file = File::open(path).map_err(Error::file(path))?;
    let mut reader = match Beginning::of(&file, path)? {
        Beginning::Unwritten => return Ok(false),
        Beginning::Header(header) => Reader::new(&file, path, *header)?,
        Beginning::Unreadable => {
            let cause = tr!(
                "line 1 is damaged, or this is no shard of a study; run the shard's command again, \
                 which keeps its games, or move the file away",
                "1行目が壊れているか、実験のシャードではありません。同じコマンドをもう一度実行する\
                 （対局は残ります）か、ファイルをほかへ移してください"
            );
            return Err(Error::stored(path, cause));
        }
    };
    let known = studies.iter().position(|study| study.settings == reader.header.settings);
    let index = known.unwrap_or_else(|| {
        let (settings, played, tally) =
            (reader.header.settings.clone(), Played::default(), Tally::default());
        studies.push(Gathered { settings, planned: 0, shards: Vec::new(), played, tally });
        studies.len() - 1
    });
    let study = &mut studies[index];
    while let Some(game) = reader.next_game()? {
        if study.played.insert(game.game) {
            study.tally.add(&game);
        }
    }
    study.planned = study.planned.max(reader.header.games);
    study.shards.push(reader.header.shard);
    Ok(true)
}

impl Gathered {
    fn gaps(&self) -> Option<String> {
        if self.tally.games() == self.planned {
            return None;
        }
        let gap = |shard: Shard| {
            let games = shard.games(self.planned);
            match games.clone().filter(|game| !self.played.has(*game)).count() {
                0 => None,
                lacking if self.shards.contains(&shard) => Some(tr!(
                    "shard {shard} lacks {lacking} of its {} games",
                    "シャード {shard} は{}局のうち{lacking}局が足りません",
                    games.count()
                )),
                _ => Some(tr!("shard {shard} is missing", "シャード {shard} がありません")),
            }
        };
        let mut gaps: Vec<_> =
            self.shards[0].siblings().filter_map(gap).take(GAPS_NAMED + 1).collect();
        if let Some(last) = gaps.get_mut(GAPS_NAMED) {
            *last = tr!("and more", "ほか多数");
        }
        Some(gaps.join(", "))
    }
}
