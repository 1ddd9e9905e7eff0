//! Serves the app's requests. What must be on disk before the next frame is done at once, and
//! what is slow goes to a worker.

use std::io;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Context;

use super::workers::Outbox;
use super::{Services, random_codes, records, store};
use crate::ai::Computer;
use crate::app::Listing;
use crate::app::requests::{
    Analyse, Answer, DeleteGame, Export, FileName, FindMove, FindUnfinished, ListGames,
    LoadLearner, MakeCodes, Mover, OpenFile, Rate, ReadGames, Reading, Request, RestoreDraft,
    ResumeGame, ReviewGame, Save, Ticket,
};
use crate::coach;
use crate::record::ReadError;
use crate::sanitize::cause;
use crate::study::{Collection, Document};

/// A game older than this many is not offered, so that a start does not read every file.
const OFFER_DEPTH: usize = 100;

/// Returns the answer if there is one at once. It fails only if a thread cannot be started.
pub fn serve(
    ticket: Ticket,
    request: Request,
    services: &mut Services,
) -> io::Result<Option<Answer>> {
    let answer = match request {
        Request::Save(request) => {
            let result = services.store.save(request.change);
            Answer::new::<Save>(
                ticket,
                result.map_err(|error| services.access.explain(&error)),
            )
        }
        Request::Rate(request) => {
            Answer::new::<Rate>(ticket, services.store.rate(request.game).ok())
        }
        Request::LoadLearner(_) => Answer::new::<LoadLearner>(ticket, store::load_learner()),
        Request::ResumeGame(request) => {
            Answer::new::<ResumeGame>(ticket, in_words(services.resume(&request.path)))
        }
        Request::DeleteGame(request) => {
            let result = services.store.delete(&request.path).map(|()| request.path);
            Answer::new::<DeleteGame>(ticket, in_words(result))
        }
        Request::OpenFile(request) => {
            Answer::new::<OpenFile>(ticket, in_words(open_file(*request)))
        }
        Request::Export(request) => Answer::new::<Export>(ticket, in_words(store::export(request))),
        Request::RestoreDraft(request) => {
            Answer::new::<RestoreDraft>(ticket, in_words(services.store.drafts.restore(request.id)))
        }
        Request::MakeCodes(_) => Answer::new::<MakeCodes>(ticket, in_words(random_codes())),
        slow => return start_worker(ticket, slow, services).map(|()| None),
    };
    Ok(Some(answer))
}

fn start_worker(ticket: Ticket, request: Request, services: &mut Services) -> io::Result<()> {
    let workers = &mut services.workers;
    let order = workers.order(ticket, &services.mailbox);
    match request {
        Request::FindMove(request) => match request.mover.clone() {
            Mover::Computer { pace, repeatable } => {
                workers
                    .search
                    .run(*request, order, move |computer, request, out| {
                        find_move(computer, &request, pace, repeatable, out);
                    })
            }
            Mover::Known { action, pace } => {
                workers.search.run(*request, order, move |_, _, out| {
                    out.wait_until(Instant::now() + pace);
                    out.send(Ok(action));
                })
            }
            Mover::Brain { command } => {
                workers
                    .brain
                    .run(*request, order, move |brain, request, out| {
                        out.send(brain.ask(&command, &request.game, &request.limits, out.stop()));
                    })
            }
        },
        Request::WeighDraw(request) => {
            workers
                .search
                .run(*request, order, |computer, request, out| {
                    out.send(coach::accepts_draw(&request.game, computer, out.stop()));
                })
        }
        Request::FindHint(request) => {
            workers
                .search
                .run(*request, order, |computer, request, out| {
                    out.send(coach::hint(&request.game, computer, out.stop()));
                })
        }
        Request::ReviewGame(request) => workers.search.run(*request, order, review),
        Request::Analyse(request) => workers.search.run(*request, order, analyse),
        Request::JudgeMove(request) => {
            workers.search.run(*request, order, |_, mut request, out| {
                let judgement = request.attempt.play(request.point, out.stop());
                out.send((request.attempt, judgement));
            })
        }
        Request::ReadGames(request) => workers.files.run(*request, order, |(), request, out| {
            read_games(request.path.as_deref(), out)
        }),
        Request::FindDraft(request) => workers.files.run(*request, order, |(), request, out| {
            out.send(store::find_draft(request.file.as_deref()));
        }),
        Request::ListGames(request) => workers
            .files
            .run(*request, order, |(), _, out| list_games(out)),
        Request::FindUnfinished(request) => workers
            .files
            .run(*request, order, |(), _, out| find_unfinished(out)),
        _ => unreachable!("`serve` answers the rest at once"),
    }
}

fn in_words<T>(result: anyhow::Result<T>) -> Result<T, String> {
    result.map_err(|error| cause(&error))
}

fn open_file(request: OpenFile) -> anyhow::Result<Document> {
    let path = match &request.file {
        FileName::PastGame(path) => path.clone(),
        // As a path, a dash is not standard input, which is the keyboard here.
        FileName::Typed(name) if name == "-" => "./-".into(),
        FileName::Typed(name) => store::typed_path(name),
    };
    // A pipe or a device could keep the loop waiting for ever.
    anyhow::ensure!(
        path.is_file() || !path.exists(),
        "{} is not a file",
        records::name(&path)
    );
    let games = records::collect(&[path], request.overrides, &mut |_| true)?;
    let mut document = Document::new(Arc::new(games)).context(ReadError::Empty)?;
    if matches!(request.file, FileName::PastGame(_)) {
        document.leave_file();
    }
    Ok(document)
}

fn find_move(
    computer: &mut Computer,
    request: &FindMove,
    pace: Duration,
    repeatable: bool,
    out: &Outbox<FindMove>,
) {
    let earliest = Instant::now() + pace;
    computer.is_repeatable = repeatable;
    let action = computer.act(&request.game, &request.limits, out.stop());
    out.wait_until(earliest);
    if let Some(action) = action {
        out.send(Ok(action));
    }
}

fn review(computer: &mut Computer, request: ReviewGame, out: &Outbox<ReviewGame>) {
    let mut report = |review: &coach::Review| out.send(review.clone());
    out.send(coach::review(
        &request.game,
        request.care,
        computer,
        out.stop(),
        &mut report,
    ));
}

fn analyse(computer: &mut Computer, request: Analyse, out: &Outbox<Analyse>) {
    let mut last_report = None;
    let mut report = |findings| {
        out.send(findings);
        last_report = Some(Instant::now());
    };
    let findings = coach::analyse(&request.inquiry, computer, out.stop(), &mut report);
    if let Some(last_report) = last_report {
        out.wait_until(last_report + coach::REPORT_PAUSE);
    }
    out.send(findings);
}

fn find_unfinished(out: &Outbox<FindUnfinished>) {
    store::clear_leftovers();
    let mut recent = store::listings()
        .take(OFFER_DEPTH)
        .take_while(|_| !out.is_stopped());
    out.send(recent.find(Listing::is_unfinished));
}

/// Without a typed path, they are the player's own, of which there may be none.
fn read_games(path: Option<&str>, out: &Outbox<ReadGames>) {
    let mut progress = |count| {
        out.send(Reading::SoFar(count));
        !out.is_stopped()
    };
    let mut collect = |path| records::collect(&[path], Default::default(), &mut progress);
    let games = match path {
        Some(path) => collect(store::typed_path(path)),
        None => store::games_dir().and_then(|folder| {
            // The folder is made with the first game.
            let has_games = folder
                .read_dir()
                .is_ok_and(|mut files| files.next().is_some());
            if has_games {
                collect(folder)
            } else {
                Ok(Collection::default())
            }
        }),
    };
    out.send(Reading::Done(
        games.map(Arc::new).map_err(|error| cause(&error)),
    ));
}

/// The first screenful goes at once; the rest in few enough batches to redraw cheaply.
fn list_games(out: &Outbox<ListGames>) {
    let mut listings = store::listings().take_while(|_| !out.is_stopped());
    for size in [100].into_iter().chain(std::iter::repeat(2500)) {
        let batch: Vec<_> = listings.by_ref().take(size).collect();
        let is_last = batch.is_empty();
        out.send(batch);
        if is_last {
            return;
        }
    }
}
