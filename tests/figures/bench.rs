//! `cargo bench`: the figures of docs/benchmarks.md, from the real program on pseudo-terminals.
#![cfg(test)]

#[cfg(target_os = "linux")]
#[path = "../program/account.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod account;
#[cfg(target_os = "linux")]
mod measure;
#[cfg(target_os = "linux")]
mod study;
#[cfg(target_os = "linux")]
#[path = "../program/window.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod window;

fn main() {
    #[cfg(target_os = "linux")]
    match std::env::args().any(|word| word == "study") {
        true => study::all(),
        false => [measure::all, study::all]
            .iter()
            .for_each(|figures| figures()),
    }
    #[cfg(not(target_os = "linux"))]
    println!("These figures are read from Linux's /proc.");
}
