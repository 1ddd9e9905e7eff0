//! What a runtime may do for the person at the keyboard. This is the one place that enforces it.

use crate::app::Effect;
use crate::app::requests::{Change, FileName, Mover, Request};
use crate::sanitize::cause;
use crate::session::LinkEffect;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Owner,
    /// Whoever runs `gomoku join`, who may have been let into the account by a forced command.
    Guest,
    /// Anybody at all, at a club. Their own folder is all that they have of the machine.
    Visitor,
}

impl Access {
    /// Anything that is not listed is refused, including whatever is added later.
    pub fn allows(self, effect: &Effect) -> bool {
        match effect {
            _ if self == Self::Owner => true,
            Effect::Request(_, request) if self == Self::Guest => allows_guest(request),
            Effect::Request(_, request) => allows_visitor(request),
            Effect::Link(effect) => matches!(effect, LinkEffect::TellHost(_) | LinkEffect::Close),
            Effect::Join(_) => self == Self::Guest,
            Effect::Club(_) => self == Self::Visitor,
            Effect::Cancel(_)
            | Effect::Copy(_)
            | Effect::Bell
            | Effect::Suspend { .. }
            | Effect::Quit => true,
        }
    }

    /// An error in words. Only the owner is told the path, which names the account.
    pub(super) fn explain(self, error: &anyhow::Error) -> String {
        match (self, error.downcast_ref::<std::io::Error>()) {
            (Self::Owner, _) => cause(error),
            (_, Some(error)) => error.kind().to_string(),
            (_, None) => String::new(),
        }
    }
}

/// A guest reviews and analyses, and keeps their own copy of the game.
fn allows_guest(request: &Request) -> bool {
    match request {
        Request::Save(request) => match &request.change {
            Change::Game(saved) => saved.is_guests(),
            Change::OpenGames(_) => true,
            _ => false,
        },
        Request::ReviewGame(_) | Request::Analyse(_) => true,
        _ => false,
    }
}

/// A visitor has the computer and their own store. No path here is one that they typed.
fn allows_visitor(request: &Request) -> bool {
    match request {
        Request::FindMove(request) => {
            matches!(request.mover, Mover::Computer { .. } | Mover::Known { .. })
        }
        Request::Save(request) => matches!(
            request.change,
            Change::Game(_)
                | Change::OpenGames(_)
                | Change::Progress(_)
                | Change::MissedWins(_)
                | Change::Settings(_)
                | Change::LastGame(_)
        ),
        Request::OpenFile(request) => matches!(request.file, FileName::PastGame(_)),
        Request::ReadGames(request) => request.path.is_none(),
        Request::WeighDraw(_)
        | Request::FindHint(_)
        | Request::ReviewGame(_)
        | Request::Analyse(_)
        | Request::JudgeMove(_)
        | Request::Rate(_)
        | Request::LoadLearner(_)
        | Request::ListGames(_)
        | Request::FindUnfinished(_)
        | Request::ResumeGame(_)
        | Request::DeleteGame(_) => true,
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::Learner;
    use crate::app::requests::LoadLearner;
    use crate::app::testing::{Driver, Monkey, club, guest, study};
    use crate::puzzle::Day;
    use crate::settings::Setup;

    #[test]
    fn a_guests_app_asks_for_nothing_that_its_runtime_refuses() {
        for seed in 0..20 {
            let mut driver = guest("15");
            let mut monkey = Monkey(fastrand::Rng::with_seed(seed));
            for _ in 0..200 {
                monkey.act(&mut driver);
            }
            let refused = driver
                .effects
                .iter()
                .find(|effect| !Access::Guest.allows(effect));
            assert!(refused.is_none(), "{refused:?}");
        }
    }

    #[test]
    fn a_guests_runtime_refuses_what_an_owners_app_asks_for() {
        for keys in [
            ":save x⏎",
            ":open x⏎",
            ":games⏎",
            ":settings⏎→",
            ":host⏎",
            "c3⏎",
            ":study⏎:explorer⏎",
            ":study⏎;note⏎",
            ":empty⏎",
            "⎋",
        ] {
            let mut driver = Driver::new(Setup::default(), "a1 b2");
            driver.effects.clear();
            driver.press(keys);
            assert!(
                driver
                    .effects
                    .iter()
                    .all(|effect| Access::Owner.allows(effect))
            );
            let last = driver
                .effects
                .iter()
                .rfind(|effect| matches!(effect, Effect::Request(..)));
            assert!(
                last.is_some_and(|effect| !Access::Guest.allows(effect)),
                "{keys}: {last:?}"
            );
        }
    }

    #[test]
    fn a_visitors_app_asks_for_nothing_that_its_runtime_refuses() {
        for seed in 0..20 {
            let mut driver = if seed % 4 == 0 {
                club::crowded()
            } else {
                club::alone()
            };
            let mut monkey = Monkey(fastrand::Rng::with_seed(seed));
            for _ in 0..300 {
                monkey.act(&mut driver);
            }
            let mut effects = driver.effects.iter();
            let refused = effects.find(|effect| !Access::Visitor.allows(effect));
            assert!(refused.is_none(), "{refused:?}");
        }
    }

    #[test]
    fn a_visitors_runtime_refuses_named_files_sockets_and_brains() {
        let with_brain = Setup {
            brain: Some("sh".into()),
            ..Setup::default()
        };
        for (setup, keys) in [
            (Setup::default(), ":save x⏎"),
            (Setup::default(), ":open x⏎"),
            (Setup::default(), ":study⏎:explore x⏎"),
            (Setup::default(), ":study⏎:merge x⏎"),
            (Setup::default(), ":study⏎;note⏎"),
            (Setup::default(), ":host⏎"),
            (Setup::default(), ":join 1111-2222-3333-4444⏎"),
            (with_brain, "c3⏎"),
        ] {
            let mut driver = Driver::new(setup, "a1 b2");
            assert!(
                driver
                    .effects
                    .iter()
                    .all(|effect| Access::Visitor.allows(effect))
            );
            driver.press(keys);
            assert!(
                driver
                    .effects
                    .iter()
                    .any(|effect| !Access::Visitor.allows(effect)),
                "{keys}"
            );
        }
    }

    #[test]
    fn a_visitors_runtime_keeps_no_drills_and_opens_no_file_that_a_schedule_names() {
        let mut driver = study();
        driver.play_keys(":drill black⏎a1⏎");
        let is_refused = |effect: &Effect| !Access::Visitor.allows(effect);
        assert!(driver.effects.iter().any(is_refused));

        driver.press(":due⏎").answer::<LoadLearner>(Learner {
            schedule: include_str!("../../tests/formats/drills-v1.txt")
                .parse()
                .unwrap(),
            today: Day(30_000),
            ..Learner::default()
        });
        assert!(matches!(driver.request().1, Request::OpenFile(_)));
        assert!(!allows_visitor(driver.request().1));
    }

    #[test]
    fn a_guest_is_told_no_path() {
        let error = anyhow::Error::from(std::io::Error::from(std::io::ErrorKind::StorageFull))
            .context("/home/ann/games");
        assert!(Access::Owner.explain(&error).contains("ann"));
        assert_eq!(Access::Guest.explain(&error), "no storage space");
    }
}
