//! Threads that answer slow questions. Each starts when it is first needed, and sleeps between.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::brain::Seated;
use super::{Mailbox, store};
use crate::ai::Computer;
use crate::app::{Answer, Event, Listing, Question, Ticket};
use crate::coach;

/// The searches recurse deeply. A stack costs memory only as far as it is used.
const STACK: usize = 64 << 20;
/// The most that quitting waits for a brain to be ended and reaped. The screen is already back.
const FAREWELL: Duration = Duration::from_millis(500);

pub struct Workers {
    mailbox: Mailbox,
    live: Vec<(Ticket, Arc<AtomicBool>)>,
    /// One thread does all searching, so there is one set of tables and one core in use.
    thinker: Option<Worker>,
    brain: Option<Worker>,
    librarian: Option<Worker>,
}

struct Worker {
    jobs: Sender<(Question, Job)>,
    thread: JoinHandle<()>,
}

/// The way back for one question's answers.
struct Job {
    ticket: Ticket,
    stop: Arc<AtomicBool>,
    mailbox: Mailbox,
}

impl Job {
    fn answer(&self, answer: Answer) {
        self.mailbox.send(Event::Answer(self.ticket, answer));
    }

    fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }
}

impl Workers {
    pub const fn new(mailbox: Mailbox) -> Self {
        Self {
            mailbox,
            live: Vec::new(),
            thinker: None,
            brain: None,
            librarian: None,
        }
    }

    pub fn ask(&mut self, ticket: Ticket, question: Question) -> std::io::Result<()> {
        let worker = match question {
            Question::Brain { .. } => started(&mut self.brain, Seated::default, consult_brain),
            Question::Games | Question::Unfinished => started(&mut self.librarian, || (), look_up),
            _ => started(&mut self.thinker, Computer::new, think),
        }?;
        let stop = Arc::new(AtomicBool::new(false));
        self.live.push((ticket, stop.clone()));
        worker
            .jobs
            .send((
                question,
                Job {
                    ticket,
                    stop,
                    mailbox: self.mailbox.clone(),
                },
            ))
            .ok();
        Ok(())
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
        if let Some(Worker { jobs, thread }) = self.brain.take() {
            drop(jobs);
            let deadline = Instant::now() + FAREWELL;
            while !thread.is_finished() && Instant::now() < deadline {
                thread::sleep(Duration::from_millis(1));
            }
        }
    }
}

fn started<S: 'static>(
    slot: &mut Option<Worker>,
    state: fn() -> S,
    work: fn(&mut S, Question, &Job),
) -> std::io::Result<&Worker> {
    if let Some(worker) = slot {
        return Ok(worker);
    }
    let (jobs, queue) = mpsc::channel::<(Question, Job)>();
    let thread = thread::Builder::new().stack_size(STACK).spawn(move || {
        let mut state = state();
        for (question, job) in queue.iter().filter(|(_, job)| !job.is_stopped()) {
            work(&mut state, question, &job);
        }
    })?;
    Ok(slot.insert(Worker { jobs, thread }))
}

fn think(computer: &mut Computer, question: Question, job: &Job) {
    let stop = &*job.stop;
    let answer = match question {
        Question::Computer {
            game,
            request,
            pace,
            repeatable,
        } => {
            let earliest = Instant::now() + pace;
            let action = if repeatable {
                Computer::repeatable().act(&game, &request, stop)
            } else {
                computer.act(&game, &request, stop)
            };
            while Instant::now() < earliest && !job.is_stopped() {
                thread::sleep(Duration::from_millis(10));
            }
            action.map(Answer::Action)
        }
        Question::Draw(game) => Some(Answer::Draw {
            accepted: coach::accepts_draw(&game, computer, stop),
        }),
        Question::Hint(game) => Some(Answer::Hint(coach::hint(&game, computer, stop))),
        Question::Review(game) => {
            let mut report = |review: &coach::Review| job.answer(Answer::Review(review.clone()));
            Some(Answer::Review(coach::review(
                &game,
                computer,
                stop,
                &mut report,
            )))
        }
        Question::Puzzle(mut attempt, point) => {
            let judgement = attempt.play(point, stop);
            Some(Answer::Puzzle(attempt, judgement))
        }
        Question::Brain { .. } | Question::Games | Question::Unfinished => None,
    };
    if let Some(answer) = answer {
        job.answer(answer);
    }
}

fn consult_brain(seated: &mut Seated, question: Question, job: &Job) {
    if let Question::Brain {
        game,
        request,
        command,
    } = question
    {
        job.answer(
            seated
                .ask(&command, &game, &request, &job.stop)
                .map_or_else(Answer::BrainFailed, Answer::Action),
        );
    }
}

fn look_up((): &mut (), question: Question, job: &Job) {
    /// The first screenful goes at once; the rest in few enough batches to redraw cheaply.
    const BATCHES: (usize, usize) = (100, 2500);
    /// A game older than this many is not offered, so that a start does not read every file.
    const OFFER_DEPTH: usize = 100;
    let mut listings = store::listings().take_while(|_| !job.is_stopped());
    if matches!(question, Question::Unfinished) {
        return job.answer(Answer::Unfinished(
            listings.take(OFFER_DEPTH).find(Listing::is_unfinished),
        ));
    }
    let mut size = BATCHES.0;
    loop {
        let batch: Vec<_> = listings.by_ref().take(size).collect();
        let done = batch.len() < size;
        job.answer(Answer::Games {
            listings: batch,
            done,
        });
        if done {
            return;
        }
        size = BATCHES.1;
    }
}
