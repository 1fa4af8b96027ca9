//! Mutation by words. Changing bytes alone seldom turns one Japanese word into another.

/// What positions, moves and records are made of.
pub const RECORDS: &str = "▲|△|☗|○|同|同　|成|不成|打|生|左|右|直|上|引|寄|行|１|２|３|７|９|一|二|三|四|六|九|十|十八|\
    歩|香|桂|銀|金|角|飛|玉|と|馬|龍|成銀|杏|象|ひよこ|ぞう|きりん|ライオン|にわとり|A1|B2|C3|(77)|(00)|(23)|\
    ( 0:03/00:00:03)|+|\n|\n*|\n&|\n#|\n変化：1手\n|\n変化：3手\n|投了|中断|千日手|反則勝ち|詰み|トライ|入玉勝ち|\
    \nまで3手で|先手の勝ち|\n手合割：|平手|香落ち|二枚落ち|角得|どうぶつしょうぎ|平安将棋|五々将棋|\n先手の持駒：|\
    \n上手の持駒：|なし|残り全部|\n後手番\n|\n手数＝|\n手数----指手--\n|\n先手：|\nvariant：|\nrules：|\ndefinition：|\
    \x20・|v歩|heian-dai|heian-8x8-drops|sho|try=off|drops=on|bare-king=counter|\nPI|\nP+00AL|\nP-|\n+7776FU|\
    \n-3334FU|00KA|\nT1.5|\n%TORYO|\n%KACHI|\n%+ILLEGAL_ACTION|\n/\n|\n$NOTE:|\nN+|\n'*|,|\"forks\":[[|]]|\
    {\"special\":\"TORYO\"}|\"same\":true,|\"promote\":true,|\"relative\":\"LU\",|\"comments\":[\"\"],|null|\
    position |sfen |startpos| moves |2c2b |1a2b |7g7f |P*1b |C@c3 |b2b3 |win|resign| b | w |[-]|+P|13|255|\
    4294967295|18446744073709551616|Cb3xb2 |+B3B2HI |-00C2HI |　|\u{feff}";

/// What variant files are made of.
pub const VARIANTS: &str = "\nextends = \"shogi\"\n|\nextends = \"dobutsu\"\n|\nextends = \"heian-dai\"\n|\n[rules]\n|\
    \n[pieces.K]\n|\n[pieces.\"+P\"]\n|\n[pieces.Z]\n|\nroyal = true\n|\npromotes-to = \"K\"\n|\
    \npromotes-to = \"G\"\n|\njumps = [[-12, 12]]\n|\nslides = [\"all\"]\n|\none-per-file = true\n|\
    \nother-letter = \"P\"\n|\npoints = 255\n|\nwithout-pieces = [\"K\"]\n|\naliases = [\"同\"]\n|\
    \ncoordinates = \"letters\"\n|\npawn-rank = 2\n|\npromotion-zone = 13\n|\ndrops = \"on\"\n|\
    \ntry = \"survive\"\n|\nimpasse = \"on\"\n|\nroyalty = \"capture\"\n|\"back\", |-128|13|/|+P|k|K";

/// What a GUI says.
pub const USI: &str = "\nusi\n|\nisready\n|\nusinewgame\n|\nstop\n|\nponderhit\n|\ngameover\n|\ngo |\nposition |startpos|\
    sfen | moves |7g7f |2c2b |C*1b |win |ponder |infinite |mate |btime |wtime |byoyomi |binc |movetime |depth |\
    nodes |searchmoves |movestogo |0 |-1 |18446744073709551615 |\nsetoption name |USI_Variant |Rules |MultiPV |\
    Skill_Level |MoveOverhead |Evaluation |value |dobutsu|heian-dai|try=off|derived";

/// What the page asks.
pub const REQUESTS: &str = "\"game\":{\"variant\":\"heian-dai\"},|\"rules\":[\"try=off\"],|\"start\":|\"moves\":[|\
    \"2c2b\",|\"P*1b\",|\"7g7f\",|\"win\"|\"language\":\"en\",|\"solo\":true,|\"exact\":true,|\"best\"|gorogoro|\
    heian-9x8-drops|gote|kif|ki2|csa|jkf|pgn|null|[]|{}|\"\"|0|-1|13|65535|4294967296|18446744073709551615|\\u0000";

/// Half the time, puts one of the `|`-parted `words` in place of up to three characters.
pub fn mutate(words: &str, data: &mut [u8], size: usize, room: usize, seed: u32) -> usize {
    let mut state = u64::from(seed);
    let mut below = |bound: usize| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) as usize % bound
    };
    let text = str::from_utf8(&data[..size]).ok().filter(|_| below(2) == 0);
    if let Some(mut text) = text.map(str::to_owned) {
        let word = words.split('|').nth(below(words.split('|').count())).unwrap_or_default();
        let start = text.floor_char_boundary(below(size + 1));
        let replaced: usize = text[start..].chars().take(below(4)).map(char::len_utf8).sum();
        text.replace_range(start..start + replaced, word);
        if text.len() <= room {
            data[..text.len()].copy_from_slice(text.as_bytes());
            return text.len();
        }
    }
    libfuzzer_sys::fuzzer_mutate(data, size, room)
}

/// Makes a target mutate by these words.
#[macro_export]
macro_rules! mutate_by {
    ($words:ident) => {
        libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, room: usize, seed: u32| {
            $crate::words::mutate($crate::words::$words, data, size, room, seed)
        });
    };
}
