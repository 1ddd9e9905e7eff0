//! Two logins, one game.

use rustix::process::Signal;

use super::GAME;
use super::account::{Account, PROGRAM};
use super::window::{Window, eventually};

fn join(account: &Account, code: &str) -> Window {
    account.play(&["join", code, "--name", "Bob"])
}

/// The players take turns, `first` first, and each waits to see the other's move.
fn exchange<'a>(mut first: &'a mut Window, mut second: &'a mut Window, moves: &str) {
    for point in moves.split(' ') {
        first.place(point);
        second.see(&format!("last {point}"));
        first.see(&format!("last {point}"));
        std::mem::swap(&mut first, &mut second);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_guests_command_line_does_not_show_the_code() {
    let ann = Account::new();
    let bob = ann.neighbour();
    let (mut hosting, code, _) = ann.host(&[]);
    let guest = join(&bob, &code);
    hosting.see("Bob");
    let line = std::fs::read_to_string(format!("/proc/{}/cmdline", guest.id())).unwrap();
    assert!(line.ends_with("join\0--name\0Bob\0"), "{line:?}");
}

#[test]
fn a_whole_game_survives_the_death_of_each_side() {
    let ann = Account::new();
    let bob = ann.neighbour();
    let (mut hosting, code, _) = ann.host(&["--clock", "60+0"]);
    let mut guest = join(&bob, &code);
    hosting.see("connected");
    exchange(&mut hosting, &mut guest, "h8 h9 i8");

    guest.signal(Signal::KILL).ended();
    hosting.see("Your friend is away");
    let mut guest = join(&bob, &code);
    exchange(guest.see("last i8"), &mut hosting, "i9 j8 j9");

    hosting.signal(Signal::KILL).ended();
    guest.see("The host is away");
    let mut hosting = ann.play(&["resume"]);
    guest.see_no("The host is away");
    exchange(hosting.see("connected"), &mut guest, "k8 k9");

    hosting.place("l8").see("Black wins");
    guest.see("Black wins").run("review").see("Move ");
    assert_eq!([hosting.quit(), guest.quit()], [GAME; 2]);
    assert_eq!([ann.saved_moves(), bob.saved_moves()], [[GAME]; 2]);
    assert_eq!(ann.sockets().len(), 0);
}

#[test]
fn undo_and_draws_need_consent_and_a_rematch_swaps_colours() {
    let ann = Account::new();
    let bob = ann.neighbour();
    let (mut hosting, code, _) = ann.host(&[]);
    let mut guest = join(&bob, &code);
    guest.place("a1").see("not your turn");
    exchange(&mut hosting, &mut guest, "h8 h9");
    guest.press("u");
    hosting
        .see("Bob asks to take back")
        .press("y")
        .see("last h8")
        .run("draw");
    guest.see("Ann offers a draw").run("no");
    hosting.see("declined");
    guest
        .run("resign")
        .press("y")
        .see("White resigned")
        .run("rematch");
    hosting
        .see("1 win")
        .see("Bob asks for a rematch")
        .press("y");
    exchange(guest.see("Black to move"), &mut hosting, "c3 d4");
    guest.see("1 win");
    assert_eq!(bob.saved_moves(), ["c3 d4", "h8"]);
}

#[test]
fn swap2_is_played_across_the_link() {
    let ann = Account::new();
    let bob = ann.neighbour();
    let (mut hosting, code, _) = ann.host(&["--opening", "swap2", "--color", "white"]);
    let mut guest = join(&bob, &code);
    for point in ["h8", "h9", "i8"] {
        guest.place(point).see(&format!("last {point}"));
    }
    hosting.see("Ann: choose a colour").press("b\r");
    exchange(guest.see("Ann took Black"), &mut hosting, "a1 j8");
}

#[test]
fn the_bell_rings_on_your_turn_unless_it_is_off() {
    let ann = Account::new();
    let bob = ann.neighbour();
    let (mut hosting, code, _) = ann.host(&["--no-bell"]);
    let mut guest = join(&bob, &code);
    assert!(!guest.has_written("\x07"));
    exchange(&mut hosting, &mut guest, "h8 h9");
    assert!(guest.has_written("\x07") && !hosting.has_written("\x07"));
}

#[test]
fn a_watcher_sees_the_game_and_cannot_play() {
    let ann = Account::new();
    let (bob, cat) = (ann.neighbour(), ann.neighbour());
    let (mut hosting, code, watch) = ann.host(&[]);
    let (mut guest, mut watcher) = (join(&bob, &code), join(&cat, &watch));
    watcher.press("\r").run("resign");
    exchange(hosting.see("1 watching"), &mut guest, "a1 a2");
    assert_eq!(watcher.see("Bob").see("last a2").quit(), "a1 a2");
    assert_eq!(cat.games().len(), 0);
}

#[test]
fn resume_takes_over_from_a_host_whose_link_died_unnoticed() {
    let ann = Account::new();
    let bob = ann.neighbour();
    let (mut old, code, _) = ann.host(&[]);
    let mut guest = join(&bob, &code);
    exchange(&mut old, &mut guest, "h8 h9");
    let mut hosting = ann.play(&["resume"]);
    assert!(old.see("resumed in another window").ended().success());
    exchange(hosting.see("connected"), &mut guest, "i8 i9");
    assert_eq!(ann.saved_moves(), ["h8 h9 i8 i9"]);
}

#[test]
fn a_wrong_or_stale_code_fails_at_once_and_the_socket_gives_none_away() {
    let ann = Account::new();
    let (mut hosting, code, _) = ann.host(&[]);
    let names = format!(
        "{:?}",
        ann.sockets()
            .iter()
            .map(|path| path.file_name())
            .collect::<Vec<_>>()
    );
    assert!(names.contains("gomoku-") && !names.contains(|c: char| c.is_ascii_digit()));
    hosting.signal(Signal::KILL).ended();
    for (code, message) in [
        (code.as_str(), "No game is being hosted"),
        ("1234", "16 digits"),
    ] {
        assert_eq!(
            Window::start(&ann, PROGRAM, &["join", code])
                .see(message)
                .ended()
                .code(),
            Some(1)
        );
    }
}

#[test]
fn a_guest_is_asked_for_the_code_and_can_reach_nothing_of_the_account() {
    let ann = Account::new();
    let (mut hosting, code, _) = ann.host(&["--moves", "h8 h9 i8 i9 j8 j9 k8 k9"]);
    let mut guest = Window::shell(&ann, "USER=Ann exec $0 join");
    guest
        .see("Code: ")
        .press(&format!("{code}\r"))
        .see("q quit");
    hosting.see("connected").see("Friend").place("l8");
    let tries = [
        "save file",
        "open kept.txt",
        "settings",
        "games",
        "stats",
        "new",
        "host",
        "puzzles",
        "explorer",
        "explore .",
        "retry",
    ];
    guest.see("Black wins");
    for screen in ["Black wins", "Move "] {
        for line in tries {
            guest
                .see(screen)
                .run(line)
                .see("A guest cannot")
                .run("board")
                .see_no("A guest cannot");
        }
        guest.press("\x1b[200~a1 b2\x1b[201~\x1a").run("study");
    }
    guest.press("<").see("Move 0 of 9");
    assert_eq!(guest.quit(), GAME);
    assert!(!ann.home().join("file.sgf").exists());
    assert!(!ann.data_folder().join("drafts").exists());
}

#[test]
fn someone_who_joins_from_the_menu_keeps_their_name_and_commands() {
    let ann = Account::new();
    let bob = ann.neighbour();
    let (mut hosting, code, _) = ann.host(&["--moves", "h8"]);
    let mut guest = bob.play(&["--name", "Bob", "--moves", "a1 a2"]);
    guest.run(&format!("join {code}")).see("last h8");
    hosting.see("Bob");
    guest.run("save ours.txt").see("Saved to");
    assert_eq!(
        std::fs::read_to_string(bob.home().join("ours.txt")).unwrap(),
        "h8\n"
    );
    assert_eq!(bob.saved_moves(), ["a1 a2", "h8"]);
}

#[test]
fn a_guest_who_missed_the_end_can_still_fetch_it() {
    let ann = Account::new();
    let bob = ann.neighbour();
    let (mut hosting, code, _) = ann.host(&["--moves", "h8 h9 i8 i9 j8 j9 k8 k9"]);
    join(&bob, &code).signal(Signal::KILL).ended();
    hosting.see("is away").place("l8").quit();
    assert!(hosting.text().contains("has not seen the end"));
    let _hosting = ann.play(&["resume"]);
    join(&bob, &code).see("Black wins").quit();
    assert_eq!(bob.saved_moves(), [GAME]);
    eventually("nothing left to resume", || {
        !std::fs::read_to_string(&ann.games()[0])
            .unwrap()
            .contains("GTUS")
    });
}

#[test]
fn an_unused_code_outlives_a_drop_but_not_a_quit() {
    let ann = Account::new();
    ann.host(&[]).0.quit();
    assert_eq!(ann.games().len(), 0);
    let (mut hosting, code, _) = ann.host(&[]);
    hosting.hang_up().ended();
    ann.play(&["resume"]).see(&code);
}

#[test]
fn a_suspended_player_is_away_until_fg() {
    let ann = Account::new();
    let bob = ann.neighbour();
    let job = |account, command: &str| {
        Window::shell(
            account,
            &format!("set -m; $0 {command}; echo stopped; read line; fg"),
        )
    };
    let (mut first, code, _) = ann.host(&["--moves", "a1 a2"]);
    first.quit();
    let mut hosting = job(&ann, "resume");
    hosting.see("q quit");
    let mut guest = job(&bob, &format!("join {code}"));
    guest.see("connected").press("\x1a").see("stopped");
    hosting.see("Your friend is away");
    guest.press("\r");
    hosting.see("connected").press("\x1a").see("stopped");
    guest.see("The host is away");
    hosting.press("\r").see("connected");
    exchange(&mut hosting, &mut guest, "h8 h9");
}

#[test]
fn a_plain_guest_is_told_its_colour_and_that_its_move_was_made() {
    let ann = Account::new();
    let (_hosting, code, _) = ann.host(&["--moves", "h8"]);
    let said = ann
        .neighbour()
        .pipe(&["join", &code, "--plain"], "i9\n")
        .out;
    assert!(
        said.contains("Ann is connected. You have White.") && said.ends_with("\nh8 i9\n"),
        "{said}"
    );
}

/// ssh joins its arguments with spaces and hands them to a shell that has a bare `PATH`.
#[test]
fn the_ssh_line_joins_without_the_program_on_the_path() {
    let ann = Account::new();
    let mut hosting = Window::shell(
        &ann,
        "SSH_CONNECTION='10.0.0.9 5 10.0.0.1 2222' exec $0 host",
    );
    let find = |window: &Window| {
        let is_whole = |line: &&str| line.contains("ssh -t");
        window.text().lines().find(is_whole).map(str::to_owned)
    };
    hosting
        .see("q quit")
        .resize(300, 24)
        .press("\x0c")
        .written
        .clear();
    hosting.until("the wide frame", |window| {
        window.has_written("\x1b[2J") && window.text().contains("q quit")
    });
    let line = find(&hosting).unwrap();
    let ssh = r#"ssh() { [ "$1 $2 $3 $4" = "-t -p 2222 10.0.0.1" ] && shift 4 && PATH=/nowhere /bin/sh -c "$*"; }"#;
    // Other accounts on the friend's machine can read the command with `ps`.
    assert!(line.trim_end().ends_with(" join"), "{line}");
    let text = hosting.text();
    let code = &text.split("asks for the code:  ").nth(1).unwrap()[..19];
    let bob = ann.neighbour();
    let mut guest = Window::shell(&bob, &format!("{ssh}; {line}"));
    guest.press(&format!("{code}\r")).see("connected");
}

#[test]
fn a_forced_command_finds_the_code_among_flags() {
    let ann = Account::new();
    let (mut hosting, code, _) = ann.host(&[]);
    let line =
        format!("SSH_ORIGINAL_COMMAND='gomoku join {code} --name X' exec $0 join --name Bob");
    let bob = ann.neighbour();
    let _guest = Window::shell(&bob, &line);
    hosting.see("connected").see("Bob");
}
