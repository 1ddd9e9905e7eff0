//! Flags, environment variables and help.

use crate::account::{Account, finish};

#[test]
fn a_bad_flag_is_a_usage_error_that_names_the_cause() {
    let account = Account::new();
    for (flags, cause) in [
        ("--size 4", "5 to 26"),
        ("--size 27x15", "5 to 26"),
        ("--size -3", "5 to 26"),
        ("--size big", "5 to 26"),
        ("judge --size 15x", "5 to 26"),
        ("--size 5 --opening pro", "too small"),
        ("--level 9", "1 to 8"),
        ("--clock 0+3", "5+3"),
        ("--moves h8h8", "h8 is already occupied"),
        ("--size 19 judge", "go after it"),
    ] {
        let said = account.pipe(&flags.split(' ').collect::<Vec<_>>(), "");
        assert_eq!(said.status, Some(2), "{flags}");
        assert!(said.err.contains(cause), "{flags}: {}", said.err);
    }
}

#[test]
fn a_flag_outranks_its_variable() {
    let account = Account::new();
    let variables = [
        ("GOMOKU_PLAIN", "1"),
        ("GOMOKU_SIZE", "9"),
        ("GOMOKU_RULE", "caro"),
        ("GOMOKU_LANG", "zh"),
    ];
    let said = finish(account.command(&["--size", "11"]).envs(variables), "");
    assert!(said.out.starts_with("五子棋，Caro，11x11"), "{}", said.out);
}

#[test]
fn help_has_examples_and_shells_have_completions() {
    let account = Account::new();
    assert!(account.pipe(&["--help"], "").out.contains("Examples:"));
    for shell in ["bash", "zsh", "fish"] {
        assert!(
            account
                .pipe(&["completions", shell], "")
                .out
                .contains("long-pro"),
            "{shell}"
        );
    }
}
