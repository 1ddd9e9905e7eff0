//! `gomoku judge` and `gomoku convert`, run as scripts run them.

use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::{fs, thread};

use serde_json::{Value, json};

const WIN: &str = "h8 a1 i8 a2 j8 a3 k8 a4 l8";

fn start(args: &[&str]) -> io::Result<Child> {
    Command::new(env!("CARGO_BIN_EXE_gomoku"))
        .args(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
}

/// The exit status, standard output and standard error.
fn run(args: &[&str], input: impl AsRef<[u8]>) -> io::Result<(Option<i32>, String, String)> {
    let mut child = start(args)?;
    // A run that fails early, or reads a file, may leave its input unread.
    _ = child
        .stdin
        .take()
        .map(|mut stdin| stdin.write_all(input.as_ref()));
    let output = child.wait_with_output()?;
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    Ok((
        output.status.code(),
        text(&output.stdout),
        text(&output.stderr),
    ))
}

fn verdicts(args: &[&str], input: impl AsRef<[u8]>) -> io::Result<Vec<Value>> {
    let (_, out, _) = run(&[&["judge", "--json"], args].concat(), input)?;
    out.lines()
        .map(|line| Ok(serde_json::from_str(line)?))
        .collect()
}

#[test]
fn json_has_every_field() {
    let expected = json!({
        "size": "20x15", "rule": "freestyle", "moves": 9, "result": "black", "reason": "five",
        "line": ["h8", "i8", "j8", "k8", "l8"], "forbidden": [], "recorded": "white", "opening_code": null,
    });
    let found = verdicts(&["--size", "20x15"], format!("white {WIN}")).unwrap();
    assert_eq!(found, [expected]);
}

#[test]
fn renju_reports_forbidden_points_fouls_and_passes() {
    let trap = "h8 g6 f6 g5 f7 g4 h7 g3 g2 a1";
    let input = format!("{trap}\n{trap} g7\nh8 -- --\n");
    let found = verdicts(&["--rule", "renju"], input).unwrap();
    assert_eq!(found[0]["result"], "ongoing");
    assert_eq!(found[0]["forbidden"], json!(["g7"]));
    assert_eq!(found[1]["result"], "white");
    assert_eq!(found[1]["reason"], "double-three");
    assert_eq!(found[2]["result"], "draw");
}

#[test]
fn a_resignation_is_recorded_but_the_board_shows_none() {
    let found = verdicts(&[], "(;RE[B+R];B[hh]XGA[second-resigns])").unwrap();
    assert_eq!(found[0]["result"], "ongoing");
    assert_eq!(found[0]["recorded"], "black");
}

#[test]
fn a_bad_game_or_file_stops_nothing_and_exits_1() {
    let input = format!("h8\n\nh8 h8\n{WIN}\n");
    let (code, out, err) = run(&["judge", "no\x1bsuch", "-"], &input).unwrap();
    assert_eq!(code, Some(1));
    assert_eq!(
        out,
        "ongoing after 1 move\n\
         error: stdin: line 3: move 2: h8 is already occupied\n\
         black wins after 9 moves: five h8 i8 j8 k8 l8\n"
    );
    assert!(err.starts_with("gomoku: nosuch: "), "{err}");
    let found = verdicts(&[], &input).unwrap();
    assert_eq!(
        found[1]["error"],
        "stdin: line 3: move 2: h8 is already occupied"
    );
    assert_eq!(run(&["judge"], "").unwrap().0, Some(0));
    assert_eq!(run(&["judge", "--size", "4"], "").unwrap().0, Some(2));
}

#[test]
fn every_format_is_read_from_a_pipe() {
    let utf16 = "\u{feff}h8\r\ni9 j9\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes);
    for (input, moves) in [
        (utf16.collect(), [1, 2]),
        (b"\n(;B[hh])\n(;B[hh]\n;W[ii])".to_vec(), [1, 2]),
        (b"Piskvorky 9x9,\n1,1,0\n".repeat(2), [1, 1]),
        ((".....\n".repeat(5) + "\n").repeat(2).into(), [0, 0]),
    ] {
        let found = verdicts(&[], input).unwrap();
        let found: Vec<_> = found.iter().map(|game| game["moves"].clone()).collect();
        assert_eq!(found, moves);
    }
}

#[test]
fn a_gomocup_file_name_gives_the_result_and_a_huge_file_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("3_0_1_2.psq");
    fs::write(&path, "Piskvorky 15x15, 11:11, 0\n8,8,0\n").unwrap();
    let args = [path.to_str().unwrap()];
    assert_eq!(verdicts(&args, "").unwrap()[0]["recorded"], "white");

    let file = fs::File::options().write(true).open(&path).unwrap();
    file.set_len(65 << 20).unwrap();
    let error = verdicts(&args, "").unwrap()[0]["error"].to_string();
    assert!(error.contains("3_0_1_2.psq: it is larger than the limit of 64 MiB"));
}

#[test]
fn each_line_is_answered_before_the_next_is_sent() {
    let mut child = start(&["judge"]).unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (game, answer) in [("?", "error"), ("h8", "ongoing"), (WIN, "black")] {
        writeln!(stdin, "{game}").unwrap();
        assert!(answers.next().unwrap().unwrap().starts_with(answer));
    }
    drop(stdin);
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn a_closed_output_ends_the_run_quietly() {
    let mut child = start(&["judge"]).unwrap();
    drop(child.stdout.take());
    let mut stdin = child.stdin.take().unwrap();
    thread::spawn(move || while writeln!(stdin, "{WIN}").is_ok() {});
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn convert_goes_round_the_formats() {
    let convert = |to, input: &str| run(&["convert", "-", "--to", to], input).unwrap();
    let (_, sgf, _) = convert("sgf", WIN);
    assert!(sgf.contains("RE[B+]\n;B[hh];W[ao]"), "{sgf}");
    let (_, psq, _) = convert("psq", &sgf);
    assert!(psq.starts_with("Piskvorky 15x15, 11:11, 0\n8,8,0\n1,15,0\n"));
    assert_eq!(
        convert("moves", &psq),
        (Some(0), format!("{WIN}\n"), String::new())
    );
}

#[test]
fn convert_gives_no_code_away_and_writes_what_renlib_reads() {
    let convert = |input: &str| run(&["convert", "-", "--to", "sgf"], input).unwrap().1;
    let hosted = convert(include_str!("../formats/game-v1-hosted.sgf"));
    assert!(hosted.contains("GTID[") && !hosted.contains("GTHC") && !hosted.contains("1111"));
    assert!(!convert("(;B[hh]gthc[1111])").contains("1111"));
    assert!(convert("h8 pass i9").contains(";W[tt];"));
    assert!(convert("(;SZ[20];B[hh];W[])").contains(";W[])"));
    let game = r#"<game bresult="1" swap="R" alt="g7"><move>h8</move><info>x</info></game>"#;
    assert!(convert(game).contains("GC[swap: R, alt: g7, x]"));
}

#[test]
fn what_is_not_sure_gets_one_warning() {
    let gbk = |text: &str| encoding_rs::GBK.encode(text).0.into_owned();
    let diagram = "X . . . .\n".to_owned() + &". . . . .\n".repeat(4);
    for (input, warning) in [
        (
            gbk("(;PB[王];B[hh])"),
            "a guess from a few bytes; if it is garbled, name its encoding with --encoding",
        ),
        (
            gbk("(;CA[utf-8]PB[曹冬]PW[曹冬];B[hh])"),
            "read as UTF-8, which some bytes do not fit",
        ),
        (
            gbk("(;CA[cp936]PB[曹冬];B[hh])(;CA[Big5]PB[曹冬];B[hh])"),
            "read as GBK, which some bytes do not fit",
        ),
        (
            "(;RU[Japanese];B[hh])(;RU[Ing])".into(),
            "the rule \"Japanese\" is not known",
        ),
        (
            "(;GN[a-b : Lasker rule];B[hh])".into(),
            "the rule \"Lasker rule\" is not known",
        ),
        (
            "[Rule \"Omok\"]\nh8 i9".into(),
            "the rule \"Omok\" is not known",
        ),
        (
            "[Site \"PlayOK\"]\n1. a1 h8 2. a2 white 3. -- h9 4. a3 i1 5. a4 -- 6. a5 b1".into(),
            "play went on after a five",
        ),
        (
            "h8 – i9 – j10".into(),
            "line 1: each dash was read as a pass",
        ),
        ("(;B[hh])\n\nh8 i9 j10\n".into(), "line 3 may hold moves"),
        (
            (diagram + "Solution: b2 c3").into(),
            "line 6 may hold moves",
        ),
        (
            "<game><move>h8</move><size>19</size></game>".into(),
            "have no <size>",
        ),
    ] {
        let (code, _, err) = run(&["judge"], &input).unwrap();
        assert_eq!((code, err.lines().count()), (Some(0), 1), "{err}");
        assert!(err.contains(warning), "{err}");
    }
}

#[test]
fn the_flag_and_the_locale_say_what_short_text_is_in() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("short.lib");
    let header = b"\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff";
    let library = [&header[..], b"\0\0\x78\x41\0\x01\xca\xa4\0\0"].concat();
    fs::write(&path, &library).unwrap();
    let convert = |locale: &str, args: &[&str]| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gomoku"));
        command
            .env("LC_ALL", locale)
            .arg("convert")
            .arg(&path)
            .args(args);
        command.output().unwrap()
    };
    let unsure = convert("C", &["--to=sgf"]);
    assert!(String::from_utf8_lossy(&unsure.stderr).contains("a guess from a few bytes"));
    let flagged = convert("C", &["--to=sgf", "--encoding=gb2312"]);
    assert!(String::from_utf8_lossy(&flagged.stdout).contains("LB[hh:胜]"));
    assert_eq!(flagged.stderr, b"");
    assert_eq!(
        convert("C", &["--to=lib", "--encoding=gbk"]).stdout,
        library
    );
    assert_eq!(
        convert("C", &["--to=sgf", "--encoding=klingon"])
            .status
            .code(),
        Some(2)
    );
    fs::write(&path, encoding_rs::GBK.encode("(;PB[曹冬])").0).unwrap();
    assert!(
        String::from_utf8_lossy(&convert("zh_CN.UTF-8", &["--to=sgf"]).stdout).contains("曹冬")
    );
}

#[cfg(target_os = "linux")]
#[test]
fn too_little_memory_is_an_error() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("large.sgf");
    fs::write(&path, format!("(;{})", ";".repeat(4_900_000))).unwrap();
    let script = r#"ulimit -v 100000 && exec "$0" convert "$1" --to sgf"#;
    let mut command = Command::new("sh");
    command
        .args(["-c", script, env!("CARGO_BIN_EXE_gomoku")])
        .arg(path);
    let output = command.output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("not enough memory"));
}

#[test]
fn convert_never_drops_part_of_a_game_in_silence() {
    for (to, input, complaint) in [
        ("psq", "h8\ni9", "pick one with --game"),
        ("psq", "(;RU[renju];B[hh];W[])", "has a pass"),
        ("moves", "(;AB[hh];W[ii])", "set-up position"),
        ("sgf", "h8 h8", "line 1: move 2"),
    ] {
        let (code, out, err) = run(&["convert", "-", "--to", to], input).unwrap();
        assert_eq!((code, out.as_str()), (Some(1), ""));
        assert!(err.contains(complaint), "{err}");
    }
    let second = run(&["convert", "-", "--to=moves", "--game=2"], "h8\ni9").unwrap();
    assert_eq!(second.1, "i9\n");
}

#[test]
fn an_overline_under_rule_8_is_an_error_and_never_a_wrong_verdict() {
    let start = "(;GM[4]SZ[15]RU[8];B[aa];W[ao];B[ba];W[co];B[ca];W[eo];B[ea];W[go]";
    let won = format!("{start};B[fa];W[io];B[da])");
    let played_on = format!("{start};B[fa];W[io];B[da];W[ko])");
    let tagged = "[Rule \"8\"]\na15 a1 b15 c1 c15 e1 e15 g1 f15 i1 d15";
    for record in [&won, &played_on, tagged] {
        let error = verdicts(&[], record).unwrap()[0]["error"].to_string();
        assert!(error.contains("move 11 (d15): an overline wins"), "{error}");
        let as_ours = verdicts(&["--rule", "caro"], record).unwrap();
        assert_eq!(as_ours[0]["result"], "ongoing");
    }
    let (status, merged, _) = run(&["merge", "-"], &won).unwrap();
    assert!(status != Some(0) && merged.is_empty(), "{merged}");
    let five = verdicts(&[], format!("{start};B[da])")).unwrap();
    assert_eq!(five[0]["result"], "black");
}
