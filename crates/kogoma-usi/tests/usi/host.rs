use std::sync::Mutex;

use kogoma_engine::Engine;
use kogoma_rules::Variant;
use kogoma_usi::Host;

fn replies(host: &dyn Host, commands: &[u8]) -> String {
    let mut replies = Vec::new();
    kogoma_usi::serve(Engine::new(), host, commands, &mut replies);
    String::from_utf8(replies).unwrap()
}

#[derive(Default)]
struct Paths(Mutex<Vec<String>>);

impl Host for Paths {
    fn variant(&self, name: &str) -> Result<Variant, String> {
        self.0.lock().unwrap().push(name.to_owned());
        ().variant("dobutsu")
    }
}

#[test]
fn a_path_may_come_in_shift_jis() {
    let paths: [(&[u8], _); 4] = [
        (b"C:\\\x8f\xab\x8a\xfb\\a.toml", "C:\\将棋\\a.toml"),
        // The second byte of each of these is a backslash.
        (b"\x83\\\x83t\x83g\\\x95\\.toml", "ソフト\\表.toml"),
        (b"\x95\xbd\x88\xc0.toml", "平安.toml"),
        ("将棋.toml".as_bytes(), "将棋.toml"),
    ];
    for (bytes, path) in paths {
        let host = Paths::default();
        replies(&host, &[b"setoption name USI_Variant value ", bytes, b"\r\n"].concat());
        assert_eq!(*host.0.lock().unwrap(), [path]);
    }
}

struct Troubled;

impl Host for Troubled {
    fn warnings(&self) -> Box<dyn Fn() -> Vec<String> + Send + Sync> {
        let untold = Mutex::new(vec!["the table is\ndamaged".to_owned()]);
        Box::new(move || std::mem::take(&mut untold.lock().unwrap()))
    }
}

#[test]
fn a_warning_is_one_line_and_comes_before_the_last_score() {
    let replies = replies(&Troubled, b"go depth 1\n");
    let lines: Vec<_> = replies.lines().collect();
    assert!(lines.len() == 3 && lines[1].starts_with("info depth 1 "), "{lines:?}");
    assert_eq!(lines[0], "info string the table is damaged");
}
