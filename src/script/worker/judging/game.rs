//! A script's game under one choice of parameters, as far as a judge has asked about it.

use std::{
    collections::{HashMap, HashSet},
    ops::BitXor,
    sync::Arc,
};

use indexmap::IndexSet;
use rhai::AST;

use crate::{
    contract::{Asked, Bug, Codes, Parameter, Rating, Settings, Shape, Start},
    methods::solve_for_nimbers,
    model::{Digraph, Halt, Monitor, Nimber, StateId, Value},
    script::{
        position::ScriptPosition,
        valuation::{Combine, Reach, Valuation},
        worker::{
            engine::CompiledScript,
            exploring::{Explorer, Found, Helper},
            fast,
            message::Script,
            meter::Meter,
            targets::Targets,
        },
    },
    text::{Message, m, shortened},
};

/// Each is solved on its own when a dump is compared.
const MOST_STARTS: usize = 1000;

pub struct AskedGame {
    source: Script,
    script: CompiledScript,
    helpers: Vec<Helper>,
    found: Found,
    valuation: Valuation,
    /// Smith's values, where a cycle is in reach.
    cyclic: HashMap<u32, Option<Nimber>>,
    /// The Grundy values of a program that adds wherever it should xor.
    added: Valuation,
    /// What a flawed search holds, for the input in hand.
    pub believed: HashMap<u32, Value>,
}

/// What `solve` has been given.
pub struct Position {
    codes: Codes,
    is_sum: bool,
}

impl AskedGame {
    /// The first of `meters` is for this thread.
    pub fn new(source: Script, ast: Arc<AST>, meters: &[Arc<Meter>]) -> Result<Self, Halt> {
        let script = CompiledScript::compile_like(&source, Some(ast), &meters[0])?;
        Ok(Self {
            source,
            script,
            helpers: meters[1..].iter().map(Helper::new).collect(),
            found: Found::default(),
            valuation: Valuation::default(),
            cyclic: HashMap::new(),
            added: Valuation::default(),
            believed: HashMap::new(),
        })
    }

    pub fn check_parameter(&self, name: &str) -> Result<(), Message> {
        Parameter::check_among(&self.script.parameters, name, &self.source.parameters[name])
    }

    /// Explores and solves whatever is new.
    pub fn reach(&mut self, position: &fast::Value, monitor: &Monitor) -> Result<Position, Halt> {
        let mut target = Targets::default();
        target.add(position, self.script.limits.size).map_err(Halt::Refused)?;
        let codes = self.found.add_start(&target).unwrap_or_default();
        let Self { script, source, helpers, found, .. } = self;
        Explorer { script, source, helpers, monitor }.follow_moves(found)?;
        self.valuation.extend(&self.found.moves, Nimber::bitxor);
        let is_sum = target.has_sums || self.within_reach(&codes).sum;
        Ok(Position { codes, is_sum })
    }

    fn within_reach(&self, codes: &[u32]) -> Reach {
        let reaches = codes.iter().map(|&code| self.valuation.0[code as usize].reach);
        reaches.fold(Reach::default(), Reach::or)
    }

    /// Smith's values cost a pass of their own, so they are found only if `wants_grundy`.
    pub fn value(
        &mut self,
        position: &Position,
        wants_grundy: bool,
        monitor: &Monitor,
    ) -> Result<Rating, Halt> {
        if position.is_sum {
            return self.sum_value(position, &self.valuation, Nimber::bitxor);
        }
        let code = position.codes[0];
        let own = self.valuation.0[code as usize];
        if wants_grundy && own.grundy.is_none() && !self.cyclic.contains_key(&code) {
            let (codes, graph) = self.subgraph(code, usize::MAX)?;
            let run = solve_for_nimbers(&Shape::numbered(Arc::new(graph)), monitor)?;
            let nimber = |place| run.as_ref()?.rating(&[place])?.grundy;
            self.cyclic.extend(codes.into_iter().zip((0..).map(nimber)));
        }
        let grundy = own.grundy.or_else(|| *self.cyclic.get(&code)?);
        let (outcome, distance) = (own.value.outcome(), own.value.distance());
        Ok(Rating { outcome, distance, grundy: grundy.filter(|_| !own.reach.abnormal) })
    }

    fn sum_value(
        &self,
        position: &Position,
        valuation: &Valuation,
        combine: Combine,
    ) -> Result<Rating, Halt> {
        let with = |total, &code: &u32| Some(combine(total, valuation.0[code as usize].grundy?));
        let total = position.codes.iter().try_fold(Nimber::ZERO, with);
        let total =
            total.filter(|_| !self.within_reach(&position.codes).result).ok_or_else(|| {
                Halt::Refused(m!("judge-sum-undecided", position = self.name(position)))
            })?;
        Ok(Rating { outcome: total.outcome(), distance: None, grundy: Some(total) })
    }

    /// The value as a program with the bug has it. The moves that this takes are deducted from
    /// `budget`, and past that it is refused.
    pub fn value_with(
        &mut self,
        bug: Bug,
        position: &Position,
        budget: &mut usize,
        monitor: &Monitor,
    ) -> Result<Rating, Halt> {
        let add = |a: Nimber, b: Nimber| Nimber(a.0.saturating_add(b.0));
        let right = self.value(position, false, monitor)?;
        let value = match bug.id {
            "sum-for-xor" if position.is_sum => {
                return self.sum_value(position, &self.valuation, add);
            }
            "sum-in-table" if position.is_sum => {
                self.added.extend(&self.found.moves, add);
                return self.sum_value(position, &self.added, add);
            }
            "sum-for-xor" | "sum-in-table" => return Ok(right),
            _ if !position.is_sum => self.believed(bug, position.codes[0], budget, monitor)?,
            _ => return Ok(right),
        };
        Ok(Rating { outcome: value.outcome(), distance: value.distance(), ..right })
    }

    fn believed(
        &mut self,
        bug: Bug,
        code: u32,
        budget: &mut usize,
        monitor: &Monitor,
    ) -> Result<Value, Halt> {
        if !self.believed.contains_key(&code) {
            let (codes, graph) = self.subgraph(code, *budget)?;
            *budget -= graph.move_count();
            let beliefs = bug.beliefs(&Shape::numbered(Arc::new(graph)), monitor)?;
            for (code, belief) in codes.into_iter().zip(beliefs) {
                self.believed.entry(code).or_insert(belief);
            }
        }
        Ok(self.believed[&code])
    }

    /// All that play can reach from a position with no sum in reach, and the codes of its states.
    fn subgraph(&self, start: u32, most_moves: usize) -> Result<(IndexSet<u32>, Digraph), Halt> {
        let (mut codes, mut results, mut moves) = (IndexSet::from([start]), Vec::new(), Vec::new());
        while let Some(&code) = codes.get_index(results.len()) {
            let from = StateId(results.len() as u32);
            let targets = self.found.moves.of(code).flatten();
            moves.extend(targets.map(|&to| [from, StateId(codes.insert_full(to).0 as u32)]));
            results.push(self.found.moves.results[code as usize]);
            if moves.len() > most_moves {
                return Err(Halt::Refused(m!("graph-bug-limit", most = most_moves)));
            }
        }
        Ok((codes, Digraph::new(results, &moves)))
    }

    fn name(&self, position: &Position) -> String {
        let names = position.codes.iter().map(|&code| &self.found.positions[code as usize]);
        shortened(&names.collect::<Vec<_>>().join(" + "), 60)
    }

    pub fn asked(&self, position: &Position, value: Rating) -> Asked {
        let settings = self.starting_from(position);
        Asked { settings, name: self.name(position), value, is_of_letter: false }
    }

    fn starting_from(&self, position: &Position) -> Settings {
        let parts = position.codes.iter().map(|&code| self.found.positions.position(code as usize));
        let start = match &parts.collect::<Vec<_>>()[..] {
            [only] if !position.is_sum => only.as_start(),
            parts => Start::Parts(parts.iter().map(ScriptPosition::as_json).collect()),
        };
        Settings { parameters: self.source.parameters.clone(), start: Some(start), input: None }
    }

    /// Few starts from which play reaches all of the `positions`. A sum has them all as its parts.
    pub fn starts_reaching(
        &self,
        positions: &[Position],
        as_sum: bool,
    ) -> Result<Vec<Settings>, Halt> {
        let codes: Vec<_> = positions.iter().flat_map(|position| position.codes.clone()).collect();
        // One pass in each direction, since a judge may ask in either order.
        let roots = self.not_reached_from_later(&self.not_reached_from_later(&codes));
        if as_sum || positions.iter().any(|position| position.is_sum) {
            let sum = Position { codes: roots.into_iter().collect(), is_sum: true };
            return Ok(vec![self.starting_from(&sum)]);
        }
        if roots.len() > MOST_STARTS {
            return Err(Halt::Refused(m!("dump-too-many-games", most = MOST_STARTS)));
        }
        let alone = |code| Position { codes: [code].into_iter().collect(), is_sum: false };
        Ok(roots.into_iter().map(|code| self.starting_from(&alone(code))).collect())
    }

    /// Those of `codes` that play cannot reach from a later one, from last to first.
    fn not_reached_from_later(&self, codes: &[u32]) -> Vec<u32> {
        let mut reached = HashSet::new();
        let mut roots = Vec::new();
        for &root in codes.iter().rev() {
            if !reached.insert(root) {
                continue;
            }
            roots.push(root);
            let mut open = vec![root];
            while let Some(code) = open.pop() {
                let targets = self.found.moves.of(code).flatten();
                open.extend(targets.filter(|&&target| reached.insert(target)));
            }
        }
        roots
    }
}
