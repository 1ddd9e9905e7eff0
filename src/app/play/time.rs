//! What happens by itself: the clock, the celebration, and asking whoever is next.

use std::time::{Duration, Instant};

use super::{Flow, Link, Play};
use crate::app::{Context, Controller, Effect};
use crate::engine::Action;

const CELEBRATION_FRAME: Duration = Duration::from_millis(70);
const CELEBRATION_FRAMES: u32 = 14;

impl Play {
    pub(super) fn pause(&mut self, cx: &mut Context) {
        self.flow = Flow::Paused;
        self.save_clock(cx);
    }

    /// Lets time pass: the clock runs down, and a celebration ends.
    pub(in crate::app) fn tick(&mut self, cx: &mut Context) {
        if self.celebration_frame(cx.now).is_none() {
            self.won_at = None;
        }
        // A guest's clock is only a display. The host says when time is up.
        if let Some(seat) = self.table.charge_clock(cx.now)
            && !matches!(self.link, Link::Guest(_))
        {
            self.act(Action::Timeout(seat), cx);
        }
    }

    /// Follows every event: starts or stops the clock, and tells whoever must act next.
    pub(in crate::app) fn settle(&mut self, on_show: bool, cx: &mut Context) {
        let running = on_show && self.flow == Flow::Running && self.link.is_live();
        self.table.run_clock(running, cx.now);
        if !running {
            self.question.cancel(cx);
        } else if !self.question.is_live() {
            self.ask_machine(cx);
        }
        self.broadcast(cx);
        let our_turn = running && self.table.to_act() == Some(Controller::Keyboard);
        if our_turn && !self.was_our_turn && !self.link.is_local() && cx.prefs.bell {
            cx.run(Effect::Bell);
        }
        self.was_our_turn = our_turn;
    }

    pub(in crate::app) fn deadline(&self, now: Instant) -> Option<Instant> {
        let celebration = self.won_at.zip(self.celebration_frame(now));
        let next_frame = celebration.map(|(start, frame)| start + CELEBRATION_FRAME * (frame + 1));
        next_frame.or_else(|| self.table.clock()?.next_tick())
    }

    pub fn celebration_frame(&self, now: Instant) -> Option<u32> {
        let elapsed = now.saturating_duration_since(self.won_at?);
        let frame = u32::try_from(elapsed.as_millis() / CELEBRATION_FRAME.as_millis()).ok()?;
        (frame < CELEBRATION_FRAMES).then_some(frame)
    }
}
