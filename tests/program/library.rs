//! A coach's work with the real program: an opponent's games, a repertoire, a merge and a drill.

use std::fs;

use serde_json::{Value, json};

use super::account::Account;

const GAMES: &str = "\
(;PB[Ann]PW[Bo]DT[2021-03-01]RE[B+R];B[hh];W[hg];B[ig];W[aa])
(;PB[Cy]PW[Ann]DT[2022-05-01]RE[B+R];B[hh];W[ig];B[ii];W[ab])
(;PB[Bo]PW[Ann]DT[2022-06-01]RE[B+R];B[hh];W[gi];B[gg];W[ac])
(;PB[Bo]PW[Cy]RE[W+R];B[aa];W[bb])";
const LIBRARY: &str = "(;;B[hh](;W[gg];B[gi]C[浦月]LB[aa:A])(;W[hg];B[ig]))";

fn account() -> Account {
    let account = Account::new();
    fs::write(account.home().join("games.sgf"), GAMES).unwrap();
    fs::write(account.home().join("library.sgf"), LIBRARY).unwrap();
    account
}

fn read(account: &Account, name: &str) -> String {
    fs::read_to_string(account.home().join(name)).unwrap()
}

fn find(account: &Account, args: &[&str]) -> Value {
    let said = account.pipe(&[&["find", "--json"], args].concat(), "");
    serde_json::from_str(&said.out).expect(&said.err)
}

#[test]
fn a_coach_prepares_against_a_player_merges_a_library_and_drills() {
    let account = account();
    let mut window = account.play(&["study", "games.sgf"]);
    window.run("player ann").see("3 of 3 games");
    window.run("only white lost").see("2 of 2 games");
    window.run("profile").see("Where the losses begin");
    window.press("jjj\r").see("Move 3 of 3").see_no("Study *");
    window.run("comment Ann loses here").see("Study *");
    window.run("save plan.sgf").see("Saved to");
    window.run("merge library.sgf").see("New positions: 2");
    window.see("浦月").run("save").see_no("Study *");
    window.press("<").run("drill black").see("3 left");
    window
        .place("h8")
        .see("1 found")
        .place("a1")
        .see("1 missed");
    window.quit();

    assert_eq!(read(&account, "games.sgf"), GAMES);
    let plan = read(&account, "plan.sgf");
    assert!(
        plan.contains("Ann loses here\n浦月") && !plan.contains("PB["),
        "{plan}"
    );
    let mut window = account.play(&[]);
    window.see("A drill is due").run("due").see("1 left");
}

#[test]
fn a_drill_works_line_by_line_and_outlives_an_edit_and_a_new_name() {
    let account = Account::new();
    let write = |name, text| fs::write(account.home().join(name), text).unwrap();
    let drill = |name, input| {
        let args = ["drill", name, "--side", "black", "--plain"];
        account.pipe(&args, input).out
    };
    write("a.sgf", "(;;B[hh]C[The centre])");
    let said = drill("a.sgf", "a1\n");
    assert!(
        said.contains("has h8 here") && said.contains("The centre"),
        "{said}"
    );
    assert!((account.pipe(&["--plain"], "").out).contains("Drills that are due: 1."));

    fs::remove_file(account.home().join("a.sgf")).unwrap();
    assert!((account.pipe(&["--plain"], "due\n").out).contains("Its schedule is kept"));
    write("b.sgf", "(;C[Edited];B[hh];W[aa])");
    assert!(drill("b.sgf", "h8\n").contains("1 found at the first try"));
    assert!(drill("b.sgf", "").contains("Nothing here is due"));
    assert!(!(account.pipe(&["--plain"], "").out).contains("due"));
}

#[test]
fn a_damaged_schedule_is_reported_and_left_alone() {
    let (account, damaged) = (account(), "gomoku drills 1\nnonsense\n");
    let path = account.data_folder().join("drills.txt");
    fs::create_dir_all(account.data_folder()).unwrap();
    fs::write(&path, damaged).unwrap();
    let args = ["drill", "library.sgf", "--side", "black", "--plain"];
    let said = account.pipe(&args, "h8\n").out;
    assert!(
        said.contains("line 2 is damaged") && said.contains("Right."),
        "{said}"
    );
    assert_eq!(fs::read_to_string(path).unwrap(), damaged);
}

#[test]
fn find_narrows_to_a_player_and_reads_variations() {
    let account = account();
    let found = find(&account, &["--player", "ann", "games.sgf"]);
    let player = &found["player"];
    assert_eq!(
        (&found["games"], &player["name"]),
        (&json!(3), &json!("Ann"))
    );
    assert_eq!(player["openings"][0]["moves"], "h8 i9 i7");
    assert_eq!(
        player["losses"],
        json!([{ "moves": "h8 i9 i7", "color": "white", "games": 2, "won": 0, "drawn": 0, "lost": 2 }])
    );
    for (condition, games) in [
        (["--color", "black"], 1),
        (["--result", "lost"], 2),
        (["--since", "2022-06"], 1),
        (["--until", "2020"], 0),
    ] {
        let args = [&["--player", "Ann", "games.sgf"], &condition[..]].concat();
        assert_eq!(find(&account, &args)["games"], games, "{condition:?}");
    }
    let said = account.pipe(&["find", "--player", "Di", "games.sgf"], "");
    assert!(said.out.is_empty() && said.err.contains("Nobody here is called 'Di'"));

    let found = find(&account, &["--moves", "h8 h7", "library.sgf"]);
    assert_eq!((&found["games"], &found["lines"]), (&json!(1), &json!(1)));
    let found = find(&account, &["--moves", "i7 i9 h8", "library.sgf"]);
    assert_eq!(found["comments"], json!(["浦月"]));
}

#[test]
fn merge_prints_one_tree_that_reads_back_in_either_format() {
    let account = account();
    for format in ["sgf", "lib"] {
        let args = ["merge", "library.sgf", "games.sgf", "--to", format];
        let output = account.command(&args).output().unwrap();
        assert!(output.status.success());
        fs::write(account.home().join("merged"), output.stdout).unwrap();
        let found = find(&account, &["--moves", "h8 i9 i7", "merged"]);
        assert_eq!((&found["games"], &found["lines"]), (&json!(1), &json!(2)));
        assert_eq!(found["comments"], json!(["浦月"]));
    }
    let said = account.pipe(&["merge", "-"], "(;RU[renju];B[hh])(;RU[caro];B[aa])");
    assert!(said.out.contains("RU[renju]") && said.out.contains("B[aa]"));
    assert!(said.err.contains("--rule"), "{}", said.err);
    let said = account.pipe(&["merge", "library.sgf", "-"], "(;SZ[9];B[aa])");
    assert!(said.out.is_empty() && said.err.contains("9x9"));
}

#[test]
fn the_explorer_says_so_if_there_are_no_games_yet() {
    let said = Account::new().pipe(&["study", "--plain"], "explorer\n").out;
    assert!(said.contains("no games of your own yet"), "{said}");
}

#[test]
fn find_searches_the_commonest_board_and_names_the_others() {
    let account = Account::new();
    let write = |name, text| fs::write(account.home().join(name), text).unwrap();
    write("a.sgf", "(;SZ[20];B[hh])");
    write("b.sgf", "(;SZ[15];B[hh])(;SZ[15];B[hh])");
    write("c.txt", "h8 i9");
    write("d.sgf", "(;;B[hh])");
    let games = |args: &[&str]| find(&account, args)["games"].clone();
    assert_eq!(games(&["a.sgf", "b.sgf"]), 2);
    assert_eq!(games(&["--size", "15", "a.sgf", "b.sgf"]), 2);
    assert_eq!(games(&["--size", "20", "a.sgf", "b.sgf"]), 1);
    assert_eq!(games(&["--size", "20", "b.sgf", "c.txt", "d.sgf"]), 2);
    let said = account.pipe(&["find", "a.sgf", "b.sgf"], "").err;
    assert!(said.contains("on 20x20, not 15x15: 1"), "{said}");
}

#[test]
fn due_reads_a_file_as_it_was_drilled() {
    let account = Account::new();
    fs::write(account.home().join("d.txt"), "h8 i9 j10 k11").unwrap();
    let args = [
        "drill", "d.txt", "--size", "19", "--side", "white", "--plain",
    ];
    account.pipe(&args, "a2\n");
    let said = account.pipe(&["--plain"], "due\n").out;
    assert!(!said.contains("Nothing here is due"), "{said}");
    assert!((account.pipe(&["--plain"], "").out).contains("Drills that are due: 1."));
}

#[test]
fn a_folders_tables_are_read_and_its_other_files_are_counted() {
    let account = Account::new();
    let folder = account.home().join("club");
    fs::create_dir(&folder).unwrap();
    let write = |name, text| fs::write(folder.join(name), text).unwrap();
    write("a.csv", "black,white,moves\nAnn,Bo,h8 i9\n");
    write("b.tsv", "black\twhite\tmoves\nAnn\tBo\th8 h9\n");
    write("c.md", "| black | moves |\n|---|---|\n| Ann | h8 g9 |\n");
    write(
        "README.md",
        "# Our club\n\nThese are the games of the winter.\n",
    );
    write("d.games", "h8 i9");
    assert_eq!(find(&account, &["club"])["games"], 3);
    let said = account.pipe(&["merge", "club"], "");
    assert_eq!(said.status, Some(0), "{}", said.err);
    assert!(said.err.contains("1, such as d.games"), "{}", said.err);
}
