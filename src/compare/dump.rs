//! A program's value for every state, in the `--table` form, held against the right ones.

use std::collections::{BTreeMap, HashMap};

use super::answers::keeping_name;
use crate::{
    games::{Claim, PartLook, Solved, StateLook},
    model::{Nimber, PartId, Split, StateId, Value},
    playback::{search::SearchRun, table::TableRun},
    scene::Item,
    solve::{Halt, Monitor},
    text::{Line, TextError, all_lines, check_line_lengths, shortened, t},
};

pub struct Dump {
    /// How many different states the dump has a value for.
    compared: usize,
    /// What it says of each state that it has wrong.
    wrong: HashMap<Item, String>,
    /// Why lines were passed over, and how many.
    skipped: BTreeMap<&'static str, usize>,
    /// A number of its items, in words.
    amount: Amount,
    pub culprit: Option<Culprit>,
}

/// The shallowest wrong state whose moves are not to blame.
pub struct Culprit {
    pub item: Item,
    pub name: String,
    pub right: String,
    pub given: String,
    /// Why there is no move, if there is none.
    pub ending: Option<String>,
    pub moves: Vec<Onward>,
}

pub struct Onward {
    pub step: String,
    /// What the move leaves, with its right value.
    pub leaves: String,
    /// What the dump has for that instead.
    pub given: Option<String>,
}

/// A value for each code that has a wrong one.
type Wrong<V> = HashMap<u32, V>;

type Amount = fn(usize) -> String;

impl Dump {
    pub(super) fn compare(solved: &Solved, text: &str, monitor: &Monitor) -> Result<Self, Halt> {
        check_line_lengths(text).map_err(|error| Halt::Refused(error.to_string()))?;
        match solved {
            Solved::Search(run, look) => Self::of_search(run, &**look, text, monitor),
            Solved::Table(run, look) => Self::of_table(run, &**look, text, monitor),
            Solved::Labels(..) => Err(Halt::Refused(t!("dump-usual-method").to_owned())),
        }
    }

    /// `read` gives a line's code and value, or why it is skipped, or why it cannot be read.
    fn read<V: PartialEq>(
        text: &str,
        (codes, noun, amount): (u32, &str, Amount),
        read: impl Fn(&Line<'_>) -> Result<Result<(u32, V), &'static str>, String>,
        right: impl Fn(u32) -> V,
        monitor: &Monitor,
    ) -> Result<(Self, Wrong<V>), Halt> {
        let mut dump = Self {
            compared: 0,
            wrong: HashMap::new(),
            skipped: BTreeMap::new(),
            amount,
            culprit: None,
        };
        let (mut is_seen, mut wrong) = (vec![false; codes as usize], Wrong::new());
        for line in all_lines(text).filter(|line| !line.is_blank()) {
            monitor.check()?;
            match read(&line) {
                Ok(Ok((code, value))) => {
                    dump.compared +=
                        usize::from(!std::mem::replace(&mut is_seen[code as usize], true));
                    if value != right(code) {
                        wrong.entry(code).or_insert(value);
                    }
                }
                Ok(Err(reason)) => *dump.skipped.entry(reason).or_default() += 1,
                Err(_) if dump.compared == 0 && line.is_heading() => {}
                Err(cause) => {
                    let cause =
                        if dump.compared > 0 { t!("dump-one-case", cause = cause) } else { cause };
                    return Err(Halt::Refused(line.error_at_start(cause).to_string()));
                }
            }
        }
        if dump.compared == 0 {
            let cause = t!("dump-empty", noun = noun, skipped = dump.findings()[1..].join(" "));
            return Err(Halt::Refused(
                TextError::new(1, 1, cause.trim_end_matches([' ', '.', '。'])).to_string(),
            ));
        }
        Ok((dump, wrong))
    }

    fn of_search(
        run: &SearchRun,
        look: &dyn StateLook,
        text: &str,
        monitor: &Monitor,
    ) -> Result<Self, Halt> {
        let codes = run.graph().code_count();
        let by_name = (0..codes).filter(|_| look.notation().is_none());
        let by_name: HashMap<_, _> = by_name
            .map(|code| (look.name(StateId(code)).replace('\n', "\\n").trim().to_owned(), code))
            .collect();
        let read = |line: &Line<'_>| {
            if let Some(notation) = look.notation() {
                return Ok(match notation.read_claim(&line.plain())? {
                    Claim::Value(state, value) => Ok((state.0, value)),
                    Claim::Skipped(reason) => Err(reason),
                });
            }
            let text = keeping_name(line);
            let (name, value) = Value::at_end_of(&text).ok_or(t!("dump-expected-state"))?;
            let code = by_name.get(name).ok_or_else(|| {
                t!("dump-unknown-state", name = format!("{:?}", shortened(name, 40)))
            })?;
            Ok(Ok((*code, value)))
        };
        let right = |code| run.value(StateId(code));
        let (mut dump, wrong) = Self::read(
            text,
            (codes, t!("dump-state"), |count| t!("dump-states", count = count)),
            read,
            right,
            monitor,
        )?;

        let verdict = |code, value| look.answer(StateId(code), value).verdict;
        // A state is not to blame if its value follows from what the dump says of its moves.
        let blame = |&(&code, &given): &(&u32, &Value)| {
            let moves = run.moves(StateId(code));
            let held = moves
                .iter()
                .map(|next| wrong.get(&next.0).copied().unwrap_or_else(|| right(next.0)));
            let is_inherited =
                held.min_by_key(|value| value.as_target()).map(Value::one_ply_earlier)
                    == Some(given);
            let depth = right(code).distance().unwrap_or(u32::MAX);
            (is_inherited, depth, moves.iter().any(|next| wrong.contains_key(&next.0)), code)
        };
        dump.culprit = wrong.iter().min_by_key(blame).map(|(&code, &given)| {
            let (state, moves) = (StateId(code), run.moves(StateId(code)));
            let onward = |&next: &StateId| Onward {
                step: look.describe_move(state, next).unwrap_or_else(|| t!("dump-move").to_owned()),
                leaves: format!("{} {}", look.name(next), verdict(next.0, right(next.0))),
                given: wrong.get(&next.0).map(|&value| verdict(next.0, value)),
            };
            Culprit {
                item: state.into(),
                name: look.name(state),
                right: verdict(code, right(code)),
                given: verdict(code, given),
                ending: moves.is_empty().then(|| look.why_over(state)),
                moves: moves.iter().map(onward).collect(),
            }
        });
        dump.wrong = wrong
            .iter()
            .map(|(&code, &value)| (StateId(code).into(), verdict(code, value)))
            .collect();
        Ok(dump)
    }

    fn of_table(
        run: &TableRun,
        look: &dyn PartLook,
        text: &str,
        monitor: &Monitor,
    ) -> Result<Self, Halt> {
        let (table, codes) = (run.table(), run.rows() * run.columns());
        let by_name: HashMap<_, _> =
            (0..codes).map(|code| (look.name(PartId(code)).to_lowercase(), code)).collect();
        // A name with its size left out, which is the same for the parts of any size.
        let kind = |name: &str| {
            name.split(' ')
                .map(|word| if word.parse::<u64>().is_ok() { "#" } else { word })
                .collect::<Vec<_>>()
                .join(" ")
        };
        let kinds: Vec<_> =
            (0..run.rows()).map(|row| kind(&look.name(PartId(row)).to_lowercase())).collect();
        let read = |line: &Line<'_>| {
            let plain = line.plain().to_lowercase();
            let mut words: Vec<_> = plain.split_whitespace().collect();
            let (value, name) = (words.pop().and_then(|word| word.parse().ok()), words.join(" "));
            match (by_name.get(&name), value) {
                (Some(&code), Some(value)) => Ok(Ok((code, Nimber(value)))),
                (None, Some(_)) if kinds.contains(&kind(&name)) => {
                    Ok(Err(t!("dump-skipped-sizes")))
                }
                _ => Err(t!(
                    "dump-expected-entry",
                    noun = look.noun(),
                    name = look.name(PartId(codes - 1)),
                    value = (table.value(PartId(codes - 1))).to_string()
                )),
            }
        };
        let (mut dump, wrong) = Self::read(
            text,
            (codes, t!("dump-entry"), |count| t!("dump-entries", count = count)),
            read,
            |code| table.value(PartId(code)),
            monitor,
        )?;

        // A move leaves only parts with lower numbers, so all that the lowest one needs is right.
        dump.culprit = wrong.iter().min().map(|(&code, given)| {
            let (part, splits) = (PartId(code), run.splits(PartId(code)));
            let onward = |split| {
                let sides = split_sides(run, look, split);
                Onward {
                    step: look.describe_split(split),
                    leaves: format!("{sides} = {}", table.value_after(split)),
                    given: None,
                }
            };
            Culprit {
                item: part.into(),
                name: look.name(part),
                right: table.value(part).to_string(),
                given: given.to_string(),
                ending: splits
                    .is_empty()
                    .then(|| t!("dump-no-move", part = look.describe_part(part))),
                moves: splits.iter().map(onward).collect(),
            }
        });
        dump.wrong =
            wrong.iter().map(|(&code, value)| (PartId(code).into(), value.to_string())).collect();
        Ok(dump)
    }

    /// What the dump says of `item`, if that is wrong.
    pub fn wrong_value(&self, item: Item) -> Option<&str> {
        self.wrong.get(&item).map(String::as_str)
    }

    /// The count of wrong states, and then of the lines that were passed over.
    pub fn findings(&self) -> Vec<String> {
        let compared = (self.amount)(self.compared);
        let tally = match (self.wrong.len(), self.compared) {
            (0, 1) => t!("dump-one-right", compared = &compared),
            (0, _) => t!("dump-all-right", compared = &compared),
            (1, _) => t!("dump-one-wrong", compared = &compared),
            (wrong, _) => t!("dump-some-wrong", wrong = wrong, compared = &compared),
        };
        let skipped = self
            .skipped
            .iter()
            .map(|(reason, &count)| t!("dump-skipped", count = count, reason = *reason));
        std::iter::once(tally).chain(skipped).collect()
    }
}

/// Such as `[1 X O] 0 ⊕ [2 O -] 2`.
fn split_sides(run: &TableRun, look: &dyn PartLook, split: &Split) -> String {
    let side = |part: Option<PartId>| {
        part.map_or("0".to_owned(), |part| {
            format!("[{}] {}", look.name(part), run.table().value(part))
        })
    };
    split.parts.map(side).join(" ⊕ ")
}

impl Culprit {
    /// Where the fault must lie.
    pub fn reading(&self) -> String {
        match &self.ending {
            Some(why) => t!("dump-culprit-terminal", why = why),
            None if self.moves.iter().all(|onward| onward.given.is_none()) => {
                t!("dump-culprit-own").to_owned()
            }
            None => t!("dump-culprit-shallowest").to_owned(),
        }
    }
}
