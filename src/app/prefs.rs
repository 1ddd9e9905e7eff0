//! How the game looks and sounds, as opposed to what is played.

use crate::text::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prefs {
    pub lang: Lang,
    pub colors: Colors,
    pub ascii: bool,
    /// The terminal draws ambiguous-width glyphs two columns wide, so the board avoids them.
    pub wide_glyphs: bool,
    pub mouse: bool,
    pub animation: bool,
    pub bell: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Colors {
    #[value(name = "256")]
    Full,
    #[value(name = "16")]
    Basic,
    None,
}
