//! Text in both languages.

use kogoma_records::Language;
use serde::Serialize;

/// The same words in each language.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Text {
    en: String,
    ja: String,
}

impl Text {
    pub(crate) fn new(write: impl Fn(Language) -> String) -> Self {
        Self { en: write(Language::English), ja: write(Language::Japanese) }
    }

    /// The words in one language.
    pub fn get(&self, language: Language) -> &str {
        language.pick(&self.en, &self.ja)
    }
}
