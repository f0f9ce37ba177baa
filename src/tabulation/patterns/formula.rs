//! Formulas, which evaluate and print as Rhai does. Truth is 1 and falsehood 0.

use super::{
    evidence::Kind,
    functions::{Binary, Test, Unary},
};

#[derive(Clone)]
pub enum Formula {
    Literal(Kind, i64),
    Axis(usize),
    Unary(Function, Box<Self>),
    Binary(Operator, Box<[Self; 2]>),
    Lookup { kind: Kind, list: Vec<i64>, index: Box<Self> },
    Member { item: Box<Self>, list: Vec<i64>, is_negated: bool },
    If(Box<[Self; 3]>),
}

#[derive(Clone, Copy)]
pub enum Function {
    Abs,
    Helper(Unary),
    Is(Test),
    IsNot(Test),
}

#[derive(Clone, Copy)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Xor,
    BitAnd,
    BitOr,
    Min,
    Max,
    Helper(Binary),
    Equal,
    Unequal,
    Less,
    Greater,
    AtMost,
    AtLeast,
    And,
    Or,
}

/// How tightly a formula holds together, loosest first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Binding {
    /// Rhai ranks `^` with `||` and `&` with `&&`, so bit operators always get parentheses.
    Doubtful,
    Logic,
    Comparison,
    Sum,
    Product,
    Atom,
}

impl Function {
    pub fn apply(self, x: i64) -> Option<i64> {
        match self {
            Self::Abs => x.checked_abs(),
            Self::Helper((_, function)) => Some(function(x)),
            Self::Is((_, test)) => Some(test(x).into()),
            Self::IsNot((_, test)) => Some((!test(x)).into()),
        }
    }

    pub fn of(self, argument: Formula) -> Formula {
        Formula::Unary(self, Box::new(argument))
    }
}

impl Operator {
    /// `None` where Rhai would raise an error.
    pub fn apply(self, x: i64, y: i64) -> Option<i64> {
        Some(match self {
            Self::Add => x.checked_add(y)?,
            Self::Subtract => x.checked_sub(y)?,
            Self::Multiply => x.checked_mul(y)?,
            Self::Divide => x.checked_div(y)?,
            Self::Remainder => x.checked_rem(y)?,
            Self::Xor => x ^ y,
            Self::BitAnd | Self::And => x & y,
            Self::BitOr | Self::Or => x | y,
            Self::Min => x.min(y),
            Self::Max => x.max(y),
            Self::Helper((_, function)) => function(x, y),
            Self::Equal => (x == y).into(),
            Self::Unequal => (x != y).into(),
            Self::Less => (x < y).into(),
            Self::Greater => (x > y).into(),
            Self::AtMost => (x <= y).into(),
            Self::AtLeast => (x >= y).into(),
        })
    }

    /// Joins two formulas as a person would: `2 * n` for `n * 2`, and `n - 1` for `n + -1`.
    pub fn of(self, left: Formula, right: Formula) -> Formula {
        use Formula::{Binary, Literal};
        match (self, left, right) {
            (Self::Add | Self::Or, kept, Literal(_, 0))
            | (Self::Multiply | Self::And, kept, Literal(_, 1))
            | (Self::Add, Literal(_, 0), kept) => kept,
            (Self::Add, left, Literal(kind, y)) if y < 0 && y != i64::MIN => {
                Self::Subtract.of(left, Literal(kind, -y))
            }
            (Self::Multiply, left, factor @ Literal(..)) => Binary(self, Box::new([factor, left])),
            (_, left, right) => Binary(self, Box::new([left, right])),
        }
    }

    fn notation(self) -> (&'static str, Binding) {
        match self {
            Self::Add => ("+", Binding::Sum),
            Self::Subtract => ("-", Binding::Sum),
            Self::Multiply => ("*", Binding::Product),
            Self::Divide => ("/", Binding::Product),
            Self::Remainder => ("%", Binding::Product),
            Self::Xor => ("^", Binding::Doubtful),
            Self::BitAnd => ("&", Binding::Doubtful),
            Self::BitOr => ("|", Binding::Doubtful),
            Self::Min => ("min", Binding::Atom),
            Self::Max => ("max", Binding::Atom),
            Self::Helper((name, _)) => (name, Binding::Atom),
            Self::Equal => ("==", Binding::Comparison),
            Self::Unequal => ("!=", Binding::Comparison),
            Self::Less => ("<", Binding::Comparison),
            Self::Greater => (">", Binding::Comparison),
            Self::AtMost => ("<=", Binding::Comparison),
            Self::AtLeast => (">=", Binding::Comparison),
            Self::And => ("&&", Binding::Logic),
            Self::Or => ("||", Binding::Logic),
        }
    }
}

impl Formula {
    pub fn number(value: i64) -> Self {
        Self::Literal(Kind::Number, value)
    }

    /// `None` where Rhai would raise an error.
    pub fn value(&self, at: [i64; 2]) -> Option<i64> {
        match self {
            Self::Literal(_, value) => Some(*value),
            Self::Axis(axis) => Some(at[*axis]),
            Self::Unary(function, argument) => function.apply(argument.value(at)?),
            Self::Binary(operator, sides) => {
                operator.apply(sides[0].value(at)?, sides[1].value(at)?)
            }
            Self::Lookup { list, index, .. } => {
                // Rhai counts a negative index from the end, which suits a negative remainder.
                let index = isize::try_from(index.value(at)?).ok()?;
                let start = if index < 0 { list.len() } else { 0 };
                list.get(start.checked_add_signed(index)?).copied()
            }
            Self::Member { item, list, is_negated } => {
                Some((list.contains(&item.value(at)?) != *is_negated).into())
            }
            Self::If(parts) => parts[if parts[0].value(at)? == 1 { 1 } else { 2 }].value(at),
        }
    }

    /// How many symbols it has. An entry of a list is quickly read, and counts as half.
    pub fn size(&self) -> usize {
        self.weight(1)
    }

    /// The size with each call or bit mask counted as three symbols. Otherwise riddles such as
    /// `is_fibonacci(gcd(n, 4))` would pass for simpler than `n % 4 != 0`.
    pub fn complexity(&self) -> usize {
        self.weight(3)
    }

    fn weight(&self, per_call: usize) -> usize {
        use Operator::{BitAnd, BitOr, Helper, Max, Min};
        let total = |parts: &[Self]| parts.iter().map(|part| part.weight(per_call)).sum::<usize>();
        match self {
            Self::Literal(..) | Self::Axis(_) => 1,
            Self::Unary(_, argument) => per_call + argument.weight(per_call),
            Self::Binary(BitAnd | BitOr | Min | Max | Helper(_), sides) => {
                per_call + total(&**sides)
            }
            Self::Binary(_, sides) => 1 + total(&**sides),
            Self::Lookup { list, index: inner, .. } | Self::Member { list, item: inner, .. } => {
                1 + inner.weight(per_call) + list.len().div_ceil(2)
            }
            Self::If(parts) => total(&**parts),
        }
    }

    pub fn to_rhai(&self, axes: &[&str]) -> String {
        let text = |part: &Self| part.to_rhai(axes);
        let operand = |part: &Self, outer: Binding| {
            if part.binding() > outer { text(part) } else { format!("({})", text(part)) }
        };
        match self {
            Self::Literal(Kind::Number, value) => value.to_string(),
            Self::Literal(Kind::Truth, value) => (*value == 1).to_string(),
            Self::Axis(axis) => axes[*axis].to_owned(),
            Self::Unary(function, argument) => match function {
                Function::Abs => format!("abs({})", text(argument)),
                Function::Helper((name, _)) | Function::Is((name, _)) => {
                    format!("{name}({})", text(argument))
                }
                Function::IsNot((name, _)) => format!("!{name}({})", text(argument)),
            },
            Self::Binary(operator, sides) => {
                let ([left, right], (symbol, binding)) = (&**sides, operator.notation());
                let [left, right] = match binding {
                    Binding::Atom => return format!("{symbol}({}, {})", text(left), text(right)),
                    Binding::Doubtful => [left, right].map(|side| operand(side, Binding::Product)),
                    // A sum reads from the left: `a + b - 1`.
                    Binding::Sum => [operand(left, Binding::Comparison), operand(right, binding)],
                    _ => [left, right].map(|side| operand(side, binding)),
                };
                format!("{left} {symbol} {right}")
            }
            Self::Lookup { kind, list, index } => {
                let entries: Vec<_> =
                    list.iter().map(|&x| text(&Self::Literal(*kind, x))).collect();
                format!("[{}][{}]", entries.join(", "), text(index))
            }
            Self::Member { item, list, is_negated } => {
                let symbol = if *is_negated { "!in" } else { "in" };
                format!("{} {symbol} {list:?}", operand(item, Binding::Comparison))
            }
            Self::If(parts) => {
                let [condition, then, otherwise] = parts.each_ref().map(text);
                format!("if {condition} {{ {then} }} else {{ {otherwise} }}")
            }
        }
    }

    fn binding(&self) -> Binding {
        match self {
            Self::Binary(operator, _) => operator.notation().1,
            Self::Member { .. } => Binding::Comparison,
            Self::If(_) => Binding::Doubtful,
            _ => Binding::Atom,
        }
    }
}
