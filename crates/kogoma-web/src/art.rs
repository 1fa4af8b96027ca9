//! The pictures, from Twemoji (CC BY 4.0). Only those named here are linked into the program.

use twemoji_assets::svg::SvgTwemojiAsset;
use twemoji_assets::svg::codes::*;

/// The pieces' own animals are those of the diagrams.
static PICTURES: &[(&str, &SvgTwemojiAsset)] = &[
    ("crown", &U_1F451),
    // Opponents
    ("bear", &U_1F43B),
    ("dragon", &U_1F432),
    ("fox", &U_1F98A),
    ("frog", &U_1F438),
    ("hedgehog", &U_1F994),
    ("owl", &U_1F989),
    ("raccoon", &U_1F99D),
    ("snail", &U_1F40C),
    ("turtle", &U_1F422),
    // Children
    ("bee", &U_1F41D),
    ("butterfly", &U_1F98B),
    ("cow", &U_1F42E),
    ("dolphin", &U_1F42C),
    ("duck", &U_1F986),
    ("hamster", &U_1F439),
    ("koala", &U_1F428),
    ("ladybird", &U_1F41E),
    ("monkey", &U_1F435),
    ("mouse", &U_1F42D),
    ("octopus", &U_1F419),
    ("panda", &U_1F43C),
    ("penguin", &U_1F427),
    ("pig", &U_1F437),
    ("sheep", &U_1F411),
    ("tiger", &U_1F42F),
    ("whale", &U_1F433),
    // More children, for a club of forty
    ("crab", &U_1F980),
    ("crocodile", &U_1F40A),
    ("dinosaur", &U_1F995),
    ("fish", &U_1F41F),
    ("flamingo", &U_1F9A9),
    ("horse", &U_1F434),
    ("otter", &U_1F9A6),
    ("parrot", &U_1F99C),
    ("squirrel", &U_1F43F),
    ("unicorn", &U_1F984),
    ("zebra", &U_1F993),
    // Stickers, and games with people elsewhere
    ("clap", &U_1F44F),
    ("globe", &U_1F30F),
    ("handshake", &U_1F91D),
    ("hello", &U_1F44B),
    ("letter", &U_1F48C),
    ("school", &U_1F3EB),
    ("surprise", &U_1F62E),
    ("thanks", &U_1F490),
    ("think", &U_1F914),
    // The course
    ("balloon", &U_1F388),
    ("barrier", &U_1F6A7),
    ("bell", &U_1F514),
    ("brick", &U_1F9F1),
    ("castle", &U_1F3EF),
    ("finish", &U_1F3C1),
    ("gift", &U_1F381),
    ("halt", &U_270B),
    ("house", &U_1F3E1),
    ("map", &U_1F5FA),
    ("mountain", &U_1F3D4),
    ("parachute", &U_1FA82),
    ("scissors", &U_2702),
    ("shoe", &U_1F45F),
    ("target", &U_1F3AF),
    ("tulip", &U_1F337),
    ("two", &U_270C),
    ("umbrella", &U_2602),
    // Lessons and menus
    ("brush", &U_1F58C),
    ("flag", &U_1F6A9),
    ("hand", &U_1F932),
    ("hatching", &U_1F423),
    ("lens", &U_1F50D),
    ("paws", &U_1F43E),
    ("pencil", &U_1F4DD),
    ("puzzle", &U_1F9E9),
    ("scroll", &U_1F4DC),
    ("seedling", &U_1F331),
    ("shield", &U_1F6E1),
    ("spiral", &U_1F300),
    ("star", &U_2B50),
    ("tree", &U_1F333),
    ("trophy", &U_1F3C6),
];

/// Each picture's name and SVG.
pub(crate) fn pictures() -> impl Iterator<Item = (&'static str, &'static str)> {
    let others = PICTURES.iter().map(|&(name, asset)| (name, asset.data.0));
    kogoma_coach::ANIMALS.into_iter().chain(others)
}
