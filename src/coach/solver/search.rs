//! Depth-first proof-number search: always work on the part of the proof that looks easiest to
//! finish, or for the defender, on the defence that looks hardest to beat.

use super::attacks::attacks;
use super::defences::Defences;
use super::fours::faces_four;
use super::memory::salted;
use super::zone::Proof;
use super::{Goal, Interrupted, Length, Solver, Win, one_fewer};
use crate::ai::board::Cell;

const NEVER: u32 = u32::MAX;
/// The first proof number of a defence.
const DEFENCE_COST: u32 = 3;
/// How many times harder a quiet move is to prove than the threat that it makes.
const QUIET_COST: u32 = 20;
/// A defender who wins by this many fours is not worth attacking further.
const COUNTER_ATTACK: Length = 4;

/// Estimates of the work left to prove a win, and to rule it out.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Numbers {
    proof: u32,
    disproof: u32,
    /// Means something only once the win is proved.
    length: Length,
}

impl Numbers {
    pub(super) const NO_LIMIT: Self = Self::open(NEVER, NEVER);
    const REFUTED: Self = Self::open(NEVER, 0);

    const fn open(proof: u32, disproof: u32) -> Self {
        let length = 0;
        Self {
            proof,
            disproof,
            length,
        }
    }

    const fn proved(length: Length) -> Self {
        Self {
            length,
            ..Self::open(0, NEVER)
        }
    }

    pub(super) fn length(self) -> Option<Length> {
        (self.proof == 0).then_some(self.length)
    }

    const fn reaches(self, limit: Self) -> bool {
        self.proof >= limit.proof || self.disproof >= limit.disproof
    }

    /// Swaps the two numbers for the defender, whose aim is the disproof. Both sides can then
    /// choose a move in the same way.
    const fn seen_by(self, is_attacker: bool) -> Self {
        match is_attacker {
            true => self,
            false => Self {
                proof: self.disproof,
                disproof: self.proof,
                ..self
            },
        }
    }
}

/// A sum that is `NEVER` only if a term is.
fn add(a: u32, b: u32) -> u32 {
    a.saturating_add(b).min(a.max(b).max(NEVER - 1))
}

struct Child {
    cell: Cell,
    numbers: Numbers,
}

impl Goal {
    fn key(self, hash: u64) -> u64 {
        let fields = [self.attacker as u8, self.length, self.quiet_moves, 0];
        salted(hash, u32::from_le_bytes(fields).into())
    }
}

impl Solver<'_> {
    /// Works on the position until it is settled or one of its numbers reaches the limit.
    pub(super) fn search(&mut self, goal: Goal, limit: Numbers) -> Result<Numbers, Interrupted> {
        let (key, nodes_before) = (goal.key(self.board.hash()), self.nodes);
        let numbers = match self.memory.numbers(key) {
            Some(known) if known.reaches(Numbers::NO_LIMIT) => return Ok(known),
            _ if goal.length == 0 => Numbers::REFUTED,
            _ if self.board.to_move() == goal.attacker => self.attack(goal, limit)?,
            _ => self.defend(goal, limit)?,
        };
        self.memory
            .note_numbers(key, numbers, self.nodes - nodes_before);
        Ok(numbers)
    }

    /// A win for the side to move that needs no search: a stored one, or one by fours.
    pub(super) fn known_win(&mut self, limit: Length) -> Result<Option<Win>, Interrupted> {
        match self.memory.win(self.board.hash()) {
            Some(win) if win.length <= limit => Ok(Some(win)),
            _ => self.win_by_fours(limit),
        }
    }

    fn attack(&mut self, goal: Goal, limit: Numbers) -> Result<Numbers, Interrupted> {
        if let Some(win) = self.known_win(goal.length)? {
            return Ok(Numbers::proved(win.length));
        }
        // Any shorter win is one by fours.
        if goal.length < 3 {
            return Ok(Numbers::REFUTED);
        }
        let next = goal.within(one_fewer(goal.length));
        let [last, before] = [0, 1].map(|back| self.board.recent_move(back));
        let contexts = [[before, last], [before, None]];
        let favourites = contexts.map(|moves| *self.memory.reply(moves));
        let mut children: Vec<_> = attacks(&self.board, &mut self.evaluator)
            .into_iter()
            .map(|(cell, proof)| {
                if favourites.contains(&cell) {
                    (cell, 1)
                } else {
                    (cell, proof)
                }
            })
            .map(|(cell, proof)| self.child(cell, next, Numbers::open(proof, 1)))
            .collect();
        let numbers = self.choose_among(&mut children, next, limit)?;
        let wins = children.iter().filter_map(|child| {
            let length = child.numbers.length()?.saturating_add(1);
            Some(Win {
                cell: child.cell,
                length,
            })
        });
        let Some(win) = wins.min_by_key(|win| win.length) else {
            return Ok(numbers);
        };
        self.memory.note_win(self.board.hash(), win)?;
        for moves in contexts {
            *self.memory.reply(moves) = win.cell;
        }
        Ok(Numbers::proved(win.length))
    }

    fn defend(&mut self, goal: Goal, limit: Numbers) -> Result<Numbers, Interrupted> {
        let key = goal.key(self.board.hash());
        let defences = match self.memory.defences(key) {
            Some(defences) => defences,
            None => match self.find_defences(goal, limit)? {
                Ok(defences) => {
                    self.memory.note_defences(key, &defences);
                    defences
                }
                Err(numbers) => return Ok(numbers),
            },
        };
        let is_quiet = goal.quiet_moves > 0
            && !faces_four(&self.board)
            && self.after_pass(|s| s.win_by_fours(goal.length))?.is_none();
        let next = goal.with_quiet_moves(goal.quiet_moves - u8::from(is_quiet));
        let guess = Numbers::open(DEFENCE_COST, 1);
        let mut children: Vec<_> = defences
            .cells
            .iter()
            .map(|&cell| self.child(cell, next, guess))
            .collect();
        let numbers = self.choose_among(&mut children, next, limit)?;
        let lengths = children.iter().map(|child| child.numbers.length);
        let length = lengths.fold(defences.others_last, Length::max);
        Ok(Numbers { length, ..numbers })
    }

    /// The defences to search, or else how the position stands without a list of them.
    fn find_defences(
        &mut self,
        goal: Goal,
        limit: Numbers,
    ) -> Result<Result<Defences, Numbers>, Interrupted> {
        if self.win_by_fours(COUNTER_ATTACK)?.is_some() {
            return Ok(Err(Numbers::REFUTED));
        }
        if let Some(defences) = self.forced_defences(goal.length)? {
            return Ok(Ok(defences));
        }
        let Some(quiet_moves) = goal.quiet_moves.checked_sub(1) else {
            return Ok(Err(Numbers::REFUTED));
        };
        // First see whether even a pass loses. Dozens of real moves will need much the same proof.
        let limit = Numbers::open(
            if limit.proof == NEVER {
                NEVER
            } else {
                limit.proof.div_ceil(QUIET_COST)
            },
            limit.disproof,
        );
        let goal = goal.with_quiet_moves(quiet_moves);
        let passed = self.after_pass(|s| s.search(goal, limit))?;
        Ok(match passed.length() {
            Some(length) => Ok(self.defences_to(Proof::Threats, length, goal.length)?),
            None if passed.disproof == 0 => Err(passed),
            None => Err(Numbers::open(
                passed.proof.saturating_mul(QUIET_COST).min(NEVER - 1),
                passed.disproof,
            )),
        })
    }

    fn child(&self, cell: Cell, goal: Goal, guess: Numbers) -> Child {
        let known = self.memory.numbers(goal.key(self.board.hash_after(cell)));
        let numbers = known.unwrap_or(guess);
        Child { cell, numbers }
    }

    /// Searches the mover's most promising child, again and again, until the limit is reached.
    fn choose_among(
        &mut self,
        children: &mut [Child],
        goal: Goal,
        limit: Numbers,
    ) -> Result<Numbers, Interrupted> {
        let is_attacker = self.board.to_move() == goal.attacker;
        let limit = limit.seen_by(is_attacker);
        loop {
            let (mut total, mut best, mut second) = (Numbers::REFUTED, 0, NEVER);
            for (index, child) in children.iter().enumerate() {
                let numbers = child.numbers.seen_by(is_attacker);
                second = second.min(numbers.proof.max(total.proof));
                if numbers.proof < total.proof {
                    (total.proof, best) = (numbers.proof, index);
                }
                total.disproof = add(total.disproof, numbers.disproof);
            }
            if total.reaches(limit) {
                return Ok(total.seen_by(is_attacker));
            }
            let child = &mut children[best];
            // Going a little past the runner-up saves switching back and forth between the two.
            let child_limit = Numbers::open(
                limit.proof.min(add(second, second / 4 + 1)),
                add(
                    limit.disproof - total.disproof,
                    child.numbers.seen_by(is_attacker).disproof,
                ),
            );
            child.numbers = self.after(child.cell, |s| {
                s.search(goal, child_limit.seen_by(is_attacker))
            })?;
        }
    }
}
