//! From SGF's tokens to trees.

use super::syntax::{Damage, Property, Token, Tokens, split_at_game};
use crate::record::error::ReadError;
use crate::record::limits::{MAX_LINE_BYTES, MAX_NESTING, MAX_NODES};
use crate::record::memory::ensure_room;
use crate::record::moves::is_move_list;
use crate::record::sink::{Entry, Sink};
use crate::record::text::{excerpt, is_blank, lines, narrow};
use crate::record::tree::{Content, NodeId, Place, Step, Tree, property};
use crate::record::warning::Warning;

/// The games of a file. Text around them, such as a mail's header, is passed over.
pub(crate) fn read(text: &str, sink: &mut Sink) -> Result<(), ReadError> {
    let (before, mut rest) = split_at_game(text);
    let mut outside = Outside {
        text,
        has_warned: false,
    };
    outside.pass_over(before, rest, sink);
    while !rest.is_empty() && sink.is_open() {
        let mut parser = Parser::new();
        let after = parser.read_game(rest)?;
        let (between, next) = split_at_game(after.unwrap_or_default());
        if after.is_none() {
            parser.damage_the_end(Damage::CutShort);
        } else if between.contains(";B[") || between.contains(";W[") {
            // Moves after the end mean that a stray `)` has closed the game early.
            parser.damage_the_end(Damage::Stray(between));
        }
        parser.hand_over(sink);
        outside.pass_over(between, next, sink);
        rest = next;
    }
    Ok(())
}

/// Accounts for the text of a file that is outside its games.
struct Outside<'a> {
    text: &'a str,
    has_warned: bool,
}

impl Outside<'_> {
    /// `rest` is all that follows the part.
    fn pass_over(&mut self, part: &str, rest: &str, sink: &mut Sink) {
        if is_blank(part) {
            return;
        }
        sink.note_loss();
        let has_moves = |line: &str| line.len() <= MAX_LINE_BYTES && is_move_list(&narrow(line));
        if !self.has_warned
            && let Some(index) = lines(part).position(has_moves)
        {
            let before = &self.text[..self.text.len() - rest.len() - part.len()];
            sink.warn(Warning::Unread(before.matches('\n').count() + index + 1));
            self.has_warned = true;
        }
    }
}

/// Builds one game's tree. The root gets no move, and no other node gets two. A draft numbers
/// nodes in the order in which this adds them.
struct Parser<'a> {
    tree: Tree,
    /// The node that the next one follows, and its last continuation so far.
    last: NodeId,
    elder: Option<NodeId>,
    /// Whether `last` still takes properties, and whether it takes no more moves.
    is_open: bool,
    has_move: bool,
    /// The nodes at which the open variations branch off.
    forks: Vec<NodeId>,
    is_on_main_line: bool,
    /// The first damage to the main line, and the first node that has a move after it.
    damage: Option<(Damage<'a>, NodeId)>,
    is_whole: bool,
}

impl<'a> Parser<'a> {
    fn new() -> Self {
        let tree = Tree::empty();
        Self {
            last: tree.root(),
            tree,
            elder: None,
            is_open: true,
            has_move: true,
            forks: Vec::new(),
            is_on_main_line: true,
            damage: None,
            is_whole: true,
        }
    }

    /// Reads the game that a text starts with, and returns what follows it; `None` if it never ends.
    fn read_game(&mut self, text: &'a str) -> Result<Option<&'a str>, ReadError> {
        let mut tokens = Tokens::new(text);
        // The game's own bracket, and then the `;` of its root, which may be missing.
        tokens.next();
        let mut is_at_start = true;
        while let Some(token) = tokens.next() {
            match token {
                Token::Node if is_at_start => {}
                Token::Node => self.start_node()?,
                Token::Value(property) => self.add(property)?,
                Token::Open if self.forks.len() + 1 == MAX_NESTING => {
                    return Err(ReadError::TooDeep);
                }
                Token::Open => {
                    self.is_open = false;
                    self.forks.push(self.last);
                }
                Token::Close => match self.forks.pop() {
                    Some(fork) => self.return_to(fork),
                    None => return Ok(Some(tokens.rest())),
                },
                Token::Damage(damage) => {
                    self.note_damage(damage);
                    continue;
                }
            }
            is_at_start = false;
        }
        Ok(None)
    }

    fn start_node(&mut self) -> Result<(), ReadError> {
        if self.tree.node_count() > MAX_NODES {
            return Err(ReadError::TooManyNodes);
        }
        self.tree.reserve_nodes(1)?;
        self.last = self.tree.push(self.last, self.elder.take());
        self.is_open = true;
        self.has_move = false;
        Ok(())
    }

    fn return_to(&mut self, fork: NodeId) {
        while self.last != fork
            && let Some(parent) = self.tree.parent(self.last)
        {
            self.elder = Some(self.last);
            self.last = parent;
        }
        self.is_open = false;
        self.is_on_main_line = false;
    }

    fn add(&mut self, property: Property) -> Result<(), ReadError> {
        // A long value is copied a few times on its way in and out.
        ensure_room(3 * property.length())?;
        let (name, mut value) = (property.name(), property.value());
        let mover = property::mover(&name);
        if !self.is_open || mover.is_some() && self.has_move {
            self.start_node()?;
        }
        self.has_move |= mover.is_some();
        if let Some(step) = step_of(&name, &value) {
            self.tree.set_step(self.last, Some(step));
        } else {
            // A tree drops control characters, and a damaged move must not become a pass by that.
            if mover.is_some() && value.contains(char::is_control) {
                value = value.replace(char::is_control, "?").into();
                self.is_whole = false;
            }
            self.tree.reserve_property(name.len() + value.len())?;
            self.is_whole &= self.tree.push_property(self.last, &name, &value);
        }
        Ok(())
    }

    fn note_damage(&mut self, damage: Damage<'a>) {
        self.is_whole = false;
        if self.is_on_main_line && self.damage.is_none() {
            let awaits_move = self.is_open && !self.has_move && !self.tree.has_setup(self.last);
            let next = if awaits_move {
                self.last
            } else {
                self.next_id()
            };
            self.damage = Some((damage, next));
        }
    }

    /// Damage after the main line may yet mean that the main line is not whole.
    fn damage_the_end(&mut self, damage: Damage<'a>) {
        self.is_whole = false;
        let end = self.next_id();
        self.damage.get_or_insert((damage, end));
    }

    const fn next_id(&self) -> NodeId {
        NodeId::at(self.tree.node_count() as u32)
    }

    fn hand_over(mut self, sink: &mut Sink) {
        self.tree.read_rules();
        if sink.overrides.rule.is_none()
            && let Some(warning) = self.tree.rule_warning()
        {
            sink.warn(warning);
        }
        for label in self.tree.values(self.tree.root(), property::ENCODING) {
            sink.note_declared(label);
        }
        for game in self.tree.values(self.tree.root(), property::GAME) {
            // Gomoku is 4, but real files say 1 and 5 too.
            if !matches!(&*narrow(game), "" | "1" | "4" | "5") {
                sink.warn(Warning::OtherGame(excerpt(game)));
                // It would be written back as 4.
                self.is_whole = false;
            }
        }
        let mut overrides = sink.overrides;
        let usual_size = overrides.usual_size.filter(|_| !self.tree.states_size());
        overrides.size = overrides.size.or(usual_size);
        self.is_whole &= self.tree.override_rules(overrides);
        if !self.is_whole {
            sink.note_loss();
        }
        let mut record = self
            .tree
            .main_line_before(self.damage.map(|(_, node)| node));
        if let Some((damage, _)) = self.damage {
            record.fault.get_or_insert(damage.fault(&record.game));
        }
        sink.entry(Entry::of_parts(record, self.tree));
    }
}

/// `None` unless the property is a move, to a point or a pass.
fn step_of(name: &str, value: &str) -> Option<Step> {
    let color = property::mover(name)?;
    let place = Place::parse(value).or_else(|| Place::parse(&narrow(value)));
    let is_pass = || is_blank(value) || narrow(value).eq_ignore_ascii_case("pass");
    (place.is_some() || is_pass()).then_some(Step { color, place })
}

impl Content {
    /// Undoes [`Self::to_sgf`], and passes over whatever is not a property.
    pub(crate) fn from_sgf(text: &str) -> Self {
        let mut content = Self::default();
        for token in Tokens::new(text) {
            let Token::Value(property) = token else {
                continue;
            };
            let (name, value) = (property.name(), property.value());
            match step_of(&name, &value) {
                Some(step) => content.step = Some(step),
                None => content.properties.push((name.into(), value.into())),
            }
        }
        content
    }
}
