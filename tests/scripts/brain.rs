//! `gomoku brain`, driven as a manager drives it.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

fn spawn(args: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gomoku"));
    command
        .arg("brain")
        .args(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap()
}

/// The answers to a whole script, without `MESSAGE` lines. The brain must exit happily.
fn answers_with(args: &[&str], script: impl AsRef<[u8]>) -> Vec<String> {
    let mut child = spawn(args);
    child
        .stdin
        .take()
        .unwrap()
        .write_all(script.as_ref())
        .unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    let text = String::from_utf8(output.stdout).unwrap();
    text.lines()
        .filter(|line| !line.starts_with("MESSAGE"))
        .map(str::to_owned)
        .collect()
}

/// The script's lines are separated by semicolons.
fn answers(script: &str) -> Vec<String> {
    answers_with(
        &[],
        format!("INFO timeout_turn 60;{script};").replace(';', "\r\n"),
    )
}

fn first_words(answers: &[String]) -> Vec<&str> {
    answers
        .iter()
        .map(|line| line.split(' ').next().unwrap())
        .collect()
}

#[test]
fn about_is_the_first_line_and_nothing_follows_end() {
    let lines = answers("ABOUT;START 15;INFO folder /a b;INFO nonsense;;BEGIN;END;ABOUT");
    assert!(lines[0].starts_with(r#"name="gomoku-tui", version=""#));
    assert_eq!(lines[1..], ["OK", "7,7"]);
}

#[test]
fn a_rectangle_has_its_origin_at_the_top_left_in_either_case() {
    let four = "board;15,0,2;14,0,1;16,0,2;0,5,1;17,0,2;3,5,1;18,0,2;done";
    assert_eq!(answers(&format!("rectstart 20,6;{four}")), ["OK", "19,0"]);
}

#[test]
fn takeback_and_restart_free_the_points() {
    let lines = answers("START 9;BEGIN;TURN 4,4;TAKEBACK 4,4;TAKEBACK 4,4;BEGIN;RESTART;BEGIN");
    assert_eq!(
        first_words(&lines),
        ["OK", "4,4", "ERROR", "OK", "ERROR", "4,4", "OK", "4,4"]
    );
}

#[test]
fn the_rule_decides_whether_six_wins_and_outlasts_start() {
    // The brain can make six at 3,0, and the opponent threatens five at 4,9.
    let board = "BOARD;0,0,1;1,0,1;2,0,1;4,0,1;5,0,1;0,9,2;1,9,2;2,9,2;3,9,2;12,12,2;DONE";
    for (rule, expected) in [(0, "3,0"), (1, "4,9"), (4, "4,9"), (8, "3,0"), (9, "4,9")] {
        assert_eq!(
            answers(&format!("INFO rule {rule};START 15;{board}")),
            ["OK", expected]
        );
    }
    // With one more stone for the opponent the brain is White, whose six wins under Renju.
    let as_white = board.replace("DONE", "14,14,2;DONE");
    assert_eq!(
        answers(&format!("START 15;INFO rule 4;{as_white}")),
        ["OK", "3,0"]
    );
}

#[test]
fn under_rule_8_an_overline_wins_even_if_shut_in_and_a_shut_in_five_does_not() {
    let answer = |stones: &[&str]| {
        let board = stones.join(";");
        answers(&format!("START 15;INFO rule 8;BOARD;{board};DONE")).remove(1)
    };
    // Each of these needs one more stone: at 4,0, at 4,2, at 5,4 and at 5,6.
    let own_six = "0,0,2;1,0,1;2,0,1;3,0,1;5,0,1;6,0,1;7,0,2";
    let their_six = "0,2,1;1,2,2;2,2,2;3,2,2;5,2,2;6,2,2;7,2,1";
    let own_five = "0,4,2;1,4,1;2,4,1;3,4,1;4,4,1;7,4,2";
    let own_shut_in_five = "0,6,2;1,6,1;2,6,1;3,6,1;4,6,1;6,6,2";
    assert_eq!(answer(&[own_six, their_six]), "4,0");
    assert_eq!(answer(&[their_six]), "4,2");
    assert_eq!(answer(&[their_six, own_five]), "5,4");
    assert_eq!(answer(&[their_six, own_shut_in_five]), "4,2");

    // A stone at 4,7 leaves two ways to make six, and no way to make five.
    let own = "1,7,1;2,7,1;5,7,1;6,7,1;4,4,1;4,5,1;4,8,1;4,9,1";
    let theirs = "0,7,2;7,7,2;4,3,2;4,10,2;12,12,2;12,2,2;14,0,2;0,14,2";
    assert_eq!(answer(&[own, theirs]), "4,7");
}

#[test]
fn forbidden_points_are_listed() {
    let board = "yxboard;5,7,1;0,0,2;6,7,1;0,2,2;7,5,1;0,4,2;7,6,1;0,6,2;done";
    assert_eq!(
        answers(&format!("start 15 15;info rule 2;{board};yxshowforbid")),
        ["OK", "FORBID 0707."]
    );
}

#[test]
fn swap2_is_offered_and_answered() {
    let swap2 = |stones: &str| answers(&format!("START 15;SWAP2BOARD;{stones};DONE")).remove(1);
    let points = |line: String| line.split(' ').filter(|word| word.contains(',')).count();
    assert_eq!(points(swap2("")), 3);
    assert_eq!(swap2("7,7;0,0;7,8"), "SWAP");
    assert_eq!(points(swap2("0,0;7,7;14,14")), 1);
    assert_eq!(swap2("7,7;0,0;7,8;14,0;8,8"), "SWAP");
    assert_eq!(points(swap2("0,0;7,7;14,14;7,8;0,14")), 1);
    assert!(swap2("7,7").starts_with("ERROR"));
}

#[test]
fn each_bad_request_gets_one_refusal_and_play_goes_on() {
    let bad = "BEGIN;START 4;START x;START 15;TURN 15,0;TURN 1;DONE;BOARD;1,1,1;1,1,2;2,2,3;DONE";
    let lines = answers(&format!("{bad};INFO rule 16;BEGIN;INFO rule 0;DANCE;BEGIN"));
    let errors = ["ERROR"; 5];
    assert_eq!(
        first_words(&lines),
        [&errors[..3], &["OK"], &errors, &["UNKNOWN", "7,7"]].concat()
    );
}

#[test]
fn a_refused_start_leaves_no_board_and_a_bad_position_gets_one_error() {
    let lines = answers("START 15;yxhashclear;BOARD;7,7,2;TURN x;8,8,1;DONE;START 99;TURN 7,7");
    assert_eq!(first_words(&lines), ["OK", "ERROR", "ERROR", "ERROR"]);
}

#[test]
fn a_finished_game_is_refused() {
    let lines = answers("START 15;BOARD;0,0,2;1,0,2;2,0,2;3,0,2;4,0,2;DONE");
    assert_eq!(lines, ["OK", "ERROR the game is over"]);
}

#[test]
fn binary_and_endless_lines_are_not_echoed() {
    let script = [&b"\x1b[2J\xff\x07\n"[..], &[b'x'; 20_000], b"\nSTART 5"].concat();
    let lines = answers_with(&[], script);
    assert_eq!(first_words(&lines), ["UNKNOWN", "UNKNOWN", "OK"]);
    assert!(
        lines
            .iter()
            .all(|line| line.len() < 80 && !line.contains(char::is_control))
    );
}

#[test]
fn a_seed_repeats_a_lower_level() {
    let game = |seed: &str| {
        answers_with(
            &["--level", "2", "--seed", seed],
            "START 20\nTURN 9,9\nTURN 3,3\nTURN 15,15\n",
        )
    };
    assert_eq!(game("1"), game("1"));
    assert!(
        ["2", "3", "4"]
            .into_iter()
            .any(|seed| game(seed) != game("1"))
    );
}

#[test]
fn a_day_long_search_ends_on_yxstop_on_a_spent_clock_and_at_the_end_of_input() {
    let mut child = spawn(&[]);
    let mut input = child.stdin.take().unwrap();
    let output = BufReader::new(child.stdout.take().unwrap());
    let mut moves = output
        .lines()
        .map(Result::unwrap)
        .filter(|line| line.contains(','));
    let ask = "START 15\nINFO timeout_turn 86400000\nINFO max_memory 1000000\n";
    write!(input, "{ask}TURN 7,7\nYXSTOP\n").unwrap();
    assert!(moves.next().is_some());
    write!(input, "{ask}INFO time_left -5\nTURN 7,7\n").unwrap();
    assert!(moves.next().is_some());
    writeln!(input, "{ask}TURN 7,7").unwrap();
    drop(input);
    assert!(child.wait().unwrap().success());
}

/// A brain whose input stays open, so that only a limit or a command can end its search.
fn search_report(settings: &str, afterwards: &str) -> Vec<u64> {
    let mut child = spawn(&[]);
    let script = format!(
        "START 15;INFO timeout_turn 1800000;{settings};BOARD;7,7,2;8,8,1;9,9,2;DONE;{afterwards};"
    );
    let input = child.stdin.as_mut().unwrap();
    input
        .write_all(script.replace(';', "\n").as_bytes())
        .unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let report = lines.nth(1).unwrap().unwrap();
    child.wait().unwrap();
    let after = |name| report.split(name).nth(1)?.split(' ').next()?.parse().ok();
    ["depth ", "nodes "].map(|name| after(name).unwrap()).into()
}

#[test]
fn limits_on_depth_and_nodes_and_stop_are_obeyed() {
    assert_eq!(search_report("INFO max_node -1;INFO max_depth 3", "")[0], 3);
    let nodes = search_report("INFO max_depth 0;INFO max_node 5000", "")[1];
    assert!((5000..5500).contains(&nodes), "{nodes}");
    assert!(search_report("", "stop")[0] >= 1);
}

/// The tables that a first move needs are memory, which shows whether they have been built.
#[cfg(target_os = "linux")]
#[test]
fn the_first_move_under_any_rule_has_nothing_left_to_build() {
    let mut child = spawn(&[]);
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut kilobytes_after = |script: &str| -> u64 {
        writeln!(child.stdin.as_mut().unwrap(), "{script}").unwrap();
        lines.next().unwrap().unwrap();
        let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
        let value = status
            .split("RssAnon:")
            .nth(1)
            .unwrap()
            .split_whitespace()
            .next();
        value.unwrap().parse().unwrap()
    };
    let started = kilobytes_after("START 15");
    let ruled = kilobytes_after("INFO rule 1\nINFO rule 4\nINFO rule 9\nABOUT");
    assert!(ruled < started + 1000, "{started} then {ruled}");
    child.wait().unwrap();
}

#[test]
fn the_best_moves_are_reported_as_yixin_clients_read_them() {
    let mut child = spawn(&[]);
    let script = "START 15\nINFO max_node 5000\nINFO show_detail 2\nYXBOARD\n7,7,1\n8,6,2\nDONE\nYXNBEST 3\n";
    child
        .stdin
        .as_ref()
        .unwrap()
        .write_all(script.as_bytes())
        .unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap())
        .lines()
        .map(Result::unwrap);
    let report: Vec<_> = lines
        .take_while(|line| !line.starts_with(char::is_numeric))
        .collect();
    for start in [
        "INFO NUMPV 3",
        "INFO WINRATE 0.",
        "INFO BESTLINE ",
        "MESSAGE (1) ",
        "MESSAGE (3) ",
    ] {
        assert!(
            report.iter().any(|line| line.starts_with(start)),
            "{start}: {report:?}"
        );
    }
    assert!(child.wait().unwrap().success());
}
