//! Screens as text, at 80x24 unless the name says otherwise.

use std::sync::OnceLock;
use std::sync::atomic::AtomicBool;

use insta::assert_snapshot;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use super::picture::CellSize;
use super::theme::Theme;
use crate::ai::Computer;
use crate::app::jobs::{JudgeMove, ReviewGame, Work};
use crate::app::testing::{Driver, rules};
use crate::app::{Destination, Event, Stored};
use crate::coach::{Care, Hint, Label, Review, Why};
use crate::engine::{Opening, Rule};
use crate::puzzle::{Pick, Puzzle};
use crate::settings::{Colors, Lang, Setup, Side};

const BLACK_WINS: &str = "h8 h9 i8 i9 j8 j9 k8 k9 l8";

fn drawn(driver: &Driver, columns: u16, rows: u16) -> Terminal<TestBackend> {
    let mut terminal = Terminal::new(TestBackend::new(columns, rows)).unwrap();
    terminal
        .draw(|frame| {
            let drawn = super::view(&driver.app, None, frame);
            drawn
                .cursor
                .into_iter()
                .for_each(|at| frame.set_cursor_position(at));
        })
        .unwrap();
    terminal
}

fn sized(driver: &Driver, columns: u16, rows: u16) -> String {
    let terminal = drawn(driver, columns, rows);
    let lines = terminal
        .backend()
        .buffer()
        .content
        .chunks(columns.into())
        .map(|cells| {
            let mut line = String::new();
            for (column, cell) in cells.iter().enumerate() {
                // A wide character covers the cell after it.
                line.extend((line.width() <= column).then(|| cell.symbol()));
            }
            line.trim_end().to_owned()
        });
    lines.collect::<Vec<_>>().join("\n")
}

fn screen(driver: &Driver) -> String {
    sized(driver, 80, 24)
}

fn game(moves: &str) -> Driver {
    Driver::new(Setup::default(), moves)
}

/// White ignores an open three. The opinions are set here, so that they outlive a change of
/// the computer's weights.
fn reviewed() -> Driver {
    let mut driver = game(BLACK_WINS);
    let game = driver.press("v").play().table().game();
    static REVIEW: OnceLock<Review> = OnceLock::new();
    let make = || {
        crate::coach::review(
            game,
            Care::Usual,
            &mut Computer::new(),
            &AtomicBool::new(false),
            &mut |_| {},
        )
    };
    let mut review = REVIEW.get_or_init(make).clone();
    let hint = |point: &str, why, wins_in| {
        Some(Hint {
            point: point.parse().unwrap(),
            why,
            wins_in,
        })
    };
    for (entry, points) in review
        .moves
        .iter_mut()
        .zip([0, 100, 150, 200, 250, 2000, 2000, 2000, 2000])
    {
        (entry.score, entry.label) = (Some(crate::ai::Score(points)), Some(Label::Good));
        entry.cost = Some(0.05);
    }
    let line = crate::record::from_moves("h8 h9 i8 i9 j8 j9 k8 l8 g8", game.rules())
        .game
        .moves()
        .skip(6)
        .collect();
    let losing = &mut review.moves[5];
    (losing.label, losing.line) = (
        Some(Label::LostGame),
        Some(crate::coach::ShownLine {
            is_proved: true,
            actions_before: 6,
            moves: line,
        }),
    );
    (losing.better, losing.allowed) = (
        hint("k8", Why::BlocksOpenThree, None),
        hint("k8", Why::MakesOpenFour, Some(2)),
    );
    review.decisive = Some(6);
    driver.answer::<ReviewGame>(review);
    driver
}

fn puzzles() -> Driver {
    let mut driver = game("");
    driver.press("z").send(Event::Storage(Stored::Learner(
        Box::default(),
        Destination::Puzzles(Pick::default()),
    )));
    driver
}

fn try_point<'a>(driver: &'a mut Driver, point: &str) -> &'a mut Driver {
    let (_, Work::JudgeMove(job)) = driver.place(point).job() else {
        panic!()
    };
    let mut attempt = job.attempt.clone();
    let judgement = attempt.play(job.point, &AtomicBool::new(false));
    driver.answer::<JudgeMove>((attempt, judgement))
}

#[test]
fn first_screen() {
    assert_snapshot!(screen(&game("")));
}

#[test]
fn a_win() {
    assert_snapshot!(screen(&game(BLACK_WINS)));
}

#[test]
fn nineteen_lines_and_the_panel_fit() {
    let setup = Setup {
        clock: Some("5+3".parse().unwrap()),
        computer: Some(Side::White),
        ..rules("19", Rule::Standard, Opening::None)
    };
    assert_snapshot!(screen(&Driver::new(setup, "j10 a1 s19")));
}

#[test]
fn the_large_board_at_120x40() {
    assert_snapshot!(sized(game("h8 i9 a1 o15").press("#"), 120, 40));
}

#[test]
fn a_board_that_scrolls_at_30x12() {
    assert_snapshot!(sized(
        &Driver::new(rules("26", Rule::Freestyle, Opening::None), "n14 m13"),
        30,
        12
    ));
}

#[test]
fn forbidden_points_and_threats() {
    assert_snapshot!(screen(
        Driver::new(
            rules("15", Rule::Renju, Opening::None),
            "h8 g6 f6 g5 f7 g4 h7 g3 g2 a1"
        )
        .press("m")
    ));
}

#[test]
fn the_third_stone_of_pro() {
    assert_snapshot!(screen(&Driver::new(
        rules("15", Rule::Caro, Opening::Pro),
        "h8 h9"
    )));
}

#[test]
fn a_swap2_choice() {
    assert_snapshot!(screen(&Driver::new(
        rules("15", Rule::Standard, Opening::Swap2),
        "h8 h9 a1"
    )));
}

#[test]
fn an_openings_guide_does_not_cover_the_board_at_40x20() {
    assert_snapshot!(sized(
        &Driver::new(rules("15", Rule::Standard, Opening::Swap2), "h8 h9 a1"),
        40,
        20
    ));
}

#[test]
fn help() {
    assert_snapshot!(screen(
        Driver::new(rules("15", Rule::Renju, Opening::Swap2), "").press("?")
    ));
}

#[test]
fn the_new_game_dialog() {
    assert_snapshot!(screen(game("").press("n→↓")));
}

#[test]
fn the_settings() {
    assert_snapshot!(screen(game("h8").press("S")));
}

#[test]
fn progress() {
    let mut driver = game("");
    driver.app.cx.history = include_str!("../../tests/formats/rating-v1.txt")
        .parse()
        .unwrap();
    assert_snapshot!(screen(driver.press("P")));
}

#[test]
fn a_review_opens_at_the_losing_move() {
    assert_snapshot!(screen(&reviewed()));
}

#[test]
fn a_forced_win_in_chinese_and_ascii() {
    let mut driver = reviewed();
    (
        driver.app.cx.settings.look.lang,
        driver.app.cx.settings.look.ascii,
    ) = (Lang::Chinese, true);
    assert_snapshot!(screen(driver.press("ff→")));
}

#[test]
fn a_narrow_review_keeps_its_numbers_whole_and_its_own_keys() {
    let text = sized(&reviewed(), 60, 20);
    assert!(
        text.contains("Move 6 of 9") && text.contains("a try again"),
        "{text}"
    );
}

#[test]
fn esc_closes_a_forced_win_and_try_again_goes_back_before_the_mistake() {
    let mut driver = reviewed();
    let before = screen(&driver);
    assert_eq!(screen(driver.press("ff⎋")), before);
    assert_eq!(screen(driver.press("<↓")), before);
    assert_eq!(driver.press("a").place("k8").moves(), "h8 h9 i8 i9 j8 k8");
    assert!(matches!(driver.job().1, Work::FindMove(_)));
}

#[test]
fn a_wrong_move_in_a_puzzle_is_refuted() {
    let mut driver = puzzles();
    assert!(screen(try_point(&mut driver, "l8")).contains("Solved!"));
    let count = format!("of {}", Puzzle::all().len());
    assert_snapshot!(screen(try_point(driver.press("n"), "a1")).replace(&count, "of ALL"));
    assert!(screen(try_point(driver.press("r"), "l9")).contains("2 of "));
}

fn every_screen() -> Vec<Driver> {
    let pressed = |moves, keys| {
        let mut driver = Driver::new(rules("26x19", Rule::Renju, Opening::None), moves);
        driver.press(keys);
        driver
    };
    let mut screens: Vec<_> = [
        "LLLLKKK#", "?jj", "n↑→", "gh8", "x", "o", "ga1⏎", "S", "P", "f",
    ]
    .map(|keys| pressed("a1 z19", keys))
    .into();
    screens.extend([game(BLACK_WINS), reviewed(), puzzles()]);
    screens
}

#[test]
fn every_screen_is_drawn_at_every_small_size_and_keeps_to_ascii() {
    let sides = |large: [u16; 4]| (1..=13).chain(large);
    for mut driver in every_screen() {
        for (lang, ascii) in [(Lang::English, true), (Lang::Chinese, false)] {
            let look = &mut driver.app.cx.settings.look;
            (look.lang, look.ascii, look.colors) = (lang, ascii, Colors::Full);
            for (columns, rows) in sides([30, 58, 80, 150])
                .flat_map(|columns| sides([18, 21, 24, 45]).map(move |rows| (columns, rows)))
            {
                // Before `view` replaces whatever is not ASCII.
                let mut buffer = Buffer::empty(Rect::new(0, 0, columns, rows));
                super::draw(
                    &driver.app,
                    &Theme::new(driver.app.cx.settings.look, None),
                    &mut buffer,
                );
                let is_ascii = buffer.content.iter().all(|cell| cell.symbol().is_ascii());
                assert!(!ascii || is_ascii, "{buffer:?}");
            }
        }
    }
}

#[test]
fn the_terminals_cursor_is_on_the_point_and_a_click_there_finds_it() {
    let mut driver = Driver::new(rules("26x19", Rule::Freestyle, Opening::None), "");
    for key in "LLLLKKKhjHHHHHHHJJJJJlk".chars() {
        driver.press(&key.to_string());
        for (columns, rows) in [(1, 1), (5, 3), (20, 9), (80, 24), (160, 50)] {
            let position = drawn(&driver, columns, rows).get_cursor_position().unwrap();
            let point =
                super::point_at(&driver.app, None, Rect::new(0, 0, columns, rows), position);
            assert_eq!(point, Some(driver.play().cursor), "{columns}x{rows}");
        }
    }
}

#[test]
fn stones_of_blocks_at_120x40() {
    let mut driver = game(BLACK_WINS);
    driver.app.cx.settings.look.colors = Colors::Full;
    assert_snapshot!(sized(&driver, 120, 40));
}

#[test]
fn the_panel_goes_under_the_board_at_45x30() {
    assert_snapshot!(sized(&game("h8 i9"), 45, 30));
}

#[test]
fn pictures_never_touch_the_last_row_or_lie_under_text() {
    let cell = Some(CellSize {
        width: 9,
        height: 20,
    });
    for mut driver in every_screen() {
        driver.app.cx.settings.look.colors = Colors::Full;
        for (columns, rows) in [20, 31, 58, 80, 200]
            .into_iter()
            .flat_map(|columns| [9, 10, 13, 18, 24, 55].map(|rows| (columns, rows)))
        {
            let (mut terminal, mut tiles) = (
                Terminal::new(TestBackend::new(columns, rows)).unwrap(),
                Vec::new(),
            );
            let frame = terminal
                .draw(|frame| tiles = super::view(&driver.app, cell, frame).tiles)
                .unwrap();
            for at in tiles.iter().flat_map(|tile| tile.area.positions()) {
                assert!(
                    at.y + 1 < rows && frame.buffer[at].symbol() == " ",
                    "{columns}x{rows}"
                );
            }
        }
    }
}

#[test]
fn chinese_footers_have_no_english_words() {
    for mut driver in every_screen() {
        let look = &mut driver.app.cx.settings.look;
        (look.lang, look.wide_glyphs) = (Lang::Chinese, true);
        let text = screen(&driver);
        let footer = text
            .trim_end()
            .lines()
            .last()
            .unwrap()
            .replace("Esc", "")
            .replace("Ctrl", "");
        assert!(
            footer
                .split(|c: char| !c.is_ascii_alphabetic())
                .all(|word| word.len() < 2),
            "{footer}"
        );
    }
}

fn study(sgf: &str) -> Driver {
    let mut driver = game("");
    driver.send(Event::Paste(sgf.into()));
    driver
}

const TREE: &str = "(;RU[renju]PB[Ann]PW[Bo];B[hh];W[hg];B[ig]C[A strong opening.]LB[gi:A](;W[gi];B[if])(;W[jf])(;W[hh]))";

#[test]
fn a_study_with_variations_a_label_and_a_comment() {
    assert_snapshot!(screen(study(TREE).press("→→→")));
}

#[test]
fn an_illegal_move_spoils_only_its_branch_and_every_edit_is_undone() {
    let mut driver = study(TREE);
    assert!(screen(driver.press("→→→→↑")).contains("cannot be played, but is kept"));
    driver.press("↑MCnote⏎AX⏎Bb⇥⎋←D");
    assert!(screen(&driver).contains("Study *"));
    let tree = |driver: &Driver| driver.app.screen().study().unwrap().tree().to_sgf();
    assert_eq!(tree(driver.press("uuuuu")), tree(&study(TREE)));
}

#[test]
fn a_square_and_then_offers_are_marked() {
    let mut driver = Driver::new(rules("15", Rule::Renju, Opening::Taraguchi10), "");
    assert_snapshot!(screen(driver.place("h8").press("w").place("h9").press("b")));
    assert_snapshot!(screen(
        driver
            .place("h7")
            .press("w")
            .place("h6")
            .press("0")
            .place("i8 j9 g7")
    ));
}

#[test]
fn no_key_of_the_study_panics_at_any_size() {
    let (mut rng, keys) = (
        fastrand::Rng::with_seed(1),
        Vec::from_iter("←→↑↓⏎⏎⏎⎋,.[]<>nCAMDBOurtwd=+1eGpTvxioy#bX-".chars()),
    );
    for _ in 0..25 {
        let mut driver = study(TREE);
        for _ in 0..80 {
            driver.press(&keys[rng.usize(..keys.len())].to_string());
            let (columns, rows) = (rng.u16(1..120), rng.u16(1..50));
            assert!(
                sized(&driver, columns, rows)
                    .lines()
                    .all(|line| line.width() <= columns.into())
            );
        }
    }
}

#[test]
fn the_course() {
    let mut driver = game("");
    driver.send(Event::Storage(Stored::Learner(
        Box::default(),
        Destination::Course,
    )));
    assert_snapshot!(screen(driver.press("↓↓↓↓")));
}

#[test]
fn a_review_is_written_into_the_tree_and_undone_at_once() {
    let tree = |driver: &Driver| driver.app.screen().study().unwrap().tree().to_sgf();
    let mut driver = reviewed();
    let before = tree(&driver);
    let written = tree(driver.press("W"));
    assert!(
        written.contains("C[Accuracy: ")
            && written.contains("lost the game.")
            && written.contains(")(;"),
        "{written}"
    );
    assert_eq!(tree(driver.press("W")), written);
    assert_eq!(tree(driver.press("u")), before);
}
