//! Threads that do jobs. Each starts when it is first needed, and sleeps between.

use std::io;
use std::marker::PhantomData;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::brain::Brain;
use super::{Mailbox, cause, records, store};
use crate::ai::Computer;
use crate::app::jobs::{Answer, FindMove, Job, ListGames, Mover, ReadGames, Reading, Ticket, Work};
use crate::app::{Event, Listing};
use crate::coach;

/// What a main thread has, on which `gomoku solve` runs the same deep searches.
const STACK: usize = 8 << 20;
/// The most that quitting waits for a brain to be told so. The screen is already back.
const FAREWELL: Duration = Duration::from_millis(500);
/// A game older than this many is not offered, so that a start does not read every file.
const OFFER_DEPTH: usize = 100;

#[derive(Default)]
pub struct Workers {
    live: Vec<(Ticket, Arc<AtomicBool>)>,
    /// One thread does all searching, so there is one set of tables and one core in use.
    search: Worker<Computer>,
    brain: Worker<Brain>,
    files: Worker<()>,
}

/// A thread that keeps a state from one task to the next.
#[derive(Default)]
struct Worker<S>(Option<(Sender<Task<S>>, JoinHandle<()>)>);

type Task<S> = Box<dyn FnOnce(&mut S) + Send>;

/// Where one job's answers go, and the flag that calls it off.
struct Order {
    ticket: Ticket,
    stop: Arc<AtomicBool>,
    mailbox: Mailbox,
}

/// An order that takes only the answers of its own kind of job.
struct Outbox<J>(Order, PhantomData<J>);

impl<J: Job> Outbox<J> {
    fn send(&self, answer: J::Answer) {
        let answer = Answer::new::<J>(self.0.ticket, answer);
        self.0.mailbox.send(Event::Answer(answer));
    }

    fn stop(&self) -> &AtomicBool {
        &self.0.stop
    }

    fn wait_until(&self, moment: Instant) {
        while Instant::now() < moment && !self.is_stopped() {
            thread::sleep(Duration::from_millis(5));
        }
    }

    fn is_stopped(&self) -> bool {
        self.stop().load(Ordering::Relaxed)
    }
}

impl Workers {
    pub fn start(&mut self, ticket: Ticket, work: Work, mailbox: Mailbox) -> io::Result<()> {
        let stop = Arc::new(AtomicBool::new(false));
        self.live.push((ticket, stop.clone()));
        let order = Order {
            ticket,
            stop,
            mailbox,
        };
        match work {
            Work::FindMove(job) => match job.mover.clone() {
                Mover::Computer { pace, repeatable } => {
                    self.search.run(*job, order, move |computer, job, out| {
                        find_move(computer, &job, pace, repeatable, out);
                    })
                }
                Mover::Brain { command } => self.brain.run(*job, order, move |brain, job, out| {
                    out.send(brain.ask(&command, &job.game, &job.request, out.stop()));
                }),
            },
            Work::WeighDraw(job) => self.search.run(*job, order, |computer, job, out| {
                out.send(coach::accepts_draw(&job.game, computer, out.stop()));
            }),
            Work::FindHint(job) => self.search.run(*job, order, |computer, job, out| {
                out.send(coach::hint(&job.game, computer, out.stop()));
            }),
            Work::ReviewGame(job) => self.search.run(*job, order, |computer, job, out| {
                let mut report = |review: &coach::Review| out.send(review.clone());
                out.send(coach::review(
                    &job.game,
                    job.care,
                    computer,
                    out.stop(),
                    &mut report,
                ));
            }),
            Work::Analyse(job) => self.search.run(*job, order, |computer, job, out| {
                let mut last = None;
                let findings =
                    coach::analyse(&job.inquiry, computer, out.stop(), &mut |findings| {
                        out.send(findings);
                        last = Some(Instant::now());
                    });
                last.into_iter()
                    .for_each(|last| out.wait_until(last + coach::REPORT_PAUSE));
                out.send(findings);
            }),
            Work::ReadGames(job) => self.files.run(*job, order, |(), job, out| {
                read_games(job.path.as_deref(), out)
            }),
            Work::FindDraft(job) => self.files.run(*job, order, |(), job, out| {
                out.send(store::find_draft(job.file.as_deref()))
            }),
            Work::JudgeMove(job) => self.search.run(*job, order, |_, mut job, out| {
                let judgement = job.attempt.play(job.point, out.stop());
                out.send((job.attempt, judgement));
            }),
            Work::ListGames(job) => self.files.run(*job, order, |(), _, out| list_games(out)),
            Work::FindUnfinished(job) => self.files.run(*job, order, |(), _, out| {
                store::clear_leftovers();
                let recent = store::listings().take(OFFER_DEPTH);
                out.send(
                    recent
                        .take_while(|_| !out.is_stopped())
                        .find(Listing::is_unfinished),
                );
            }),
        }
    }

    pub fn cancel(&mut self, ticket: Ticket) {
        for (_, stop) in self.live.extract_if(.., |(live, _)| *live == ticket) {
            stop.store(true, Ordering::Relaxed);
        }
    }
}

impl Drop for Workers {
    fn drop(&mut self) {
        for (_, stop) in &self.live {
            stop.store(true, Ordering::Relaxed);
        }
        if let Some((tasks, thread)) = self.brain.0.take() {
            drop(tasks);
            let deadline = Instant::now() + FAREWELL;
            while !thread.is_finished() && Instant::now() < deadline {
                thread::sleep(Duration::from_millis(1));
            }
        }
    }
}

impl<S: Default + 'static> Worker<S> {
    fn run<J: Job + Send + 'static>(
        &mut self,
        job: J,
        order: Order,
        work: impl FnOnce(&mut S, J, &Outbox<J>) + Send + 'static,
    ) -> io::Result<()> {
        let (tasks, _) = match &mut self.0 {
            Some(running) => running,
            idle => {
                let (tasks, queue) = mpsc::channel::<Task<S>>();
                let serve = move || {
                    let mut state = S::default();
                    queue.iter().for_each(|task| task(&mut state));
                };
                idle.insert((
                    tasks,
                    thread::Builder::new().stack_size(STACK).spawn(serve)?,
                ))
            }
        };
        let outbox = Outbox(order, PhantomData);
        let task = move |state: &mut S| {
            if !outbox.is_stopped() {
                work(state, job, &outbox);
            }
        };
        tasks.send(Box::new(task)).ok();
        Ok(())
    }
}

fn find_move(
    computer: &mut Computer,
    job: &FindMove,
    pace: Duration,
    repeatable: bool,
    out: &Outbox<FindMove>,
) {
    let earliest = Instant::now() + pace;
    let action = match repeatable {
        true => Computer::repeatable().act(&job.game, &job.request, out.stop()),
        false => computer.act(&job.game, &job.request, out.stop()),
    };
    out.wait_until(earliest);
    action.into_iter().for_each(|action| out.send(Ok(action)));
}

/// Without a typed path, they are the player's own.
fn read_games(path: Option<&str>, out: &Outbox<ReadGames>) {
    let mut progress = |count| {
        out.send(Reading::SoFar(count));
        !out.is_stopped()
    };
    let path = path.map_or_else(store::games_dir, |path| Ok(store::typed_path(path)));
    let games = path.and_then(|path| records::collect(&[path], Default::default(), &mut progress));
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
