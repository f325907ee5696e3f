//! Python's arithmetic: whole numbers of any size, and the floats that negative powers give.

use std::cmp::Ordering;

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{FromPrimitive, Signed, ToPrimitive, Zero};

/// The most binary digits in a number.
pub(super) const MOST_BITS: u64 = 1 << 24;
/// The most operations on 64-bit words for one start: a few tenths of a second.
const MOST_WORK: u64 = 200_000_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Operator {
    Or,
    Xor,
    And,
    ShiftLeft,
    ShiftRight,
    Add,
    Subtract,
    Multiply,
    Divide,
    Modulo,
    Power,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Comparison {
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

/// Why an operation has no result.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Fault {
    DivisionByZero,
    NegativeShift,
    NotWhole,
    NotReal,
    FloatOverflow,
    NoSuchCount,
    TooLarge,
    TooLong,
}

/// True and false are 1 and 0, as they are to every operation of Python's.
#[derive(Debug, Clone)]
pub(super) enum Number {
    Whole(BigInt),
    Float(f64),
}

impl Number {
    pub(super) fn whole(value: impl Into<BigInt>) -> Self {
        Self::Whole(value.into())
    }

    pub(super) fn is_true(&self) -> bool {
        match self {
            Self::Whole(whole) => !whole.is_zero(),
            Self::Float(float) => *float != 0.0,
        }
    }

    pub(super) fn negated(self) -> Self {
        match self {
            Self::Whole(whole) => Self::Whole(-whole),
            Self::Float(float) => Self::Float(-float),
        }
    }

    pub(super) fn abs(self) -> Self {
        match self {
            Self::Whole(whole) if whole.is_negative() => Self::Whole(-whole),
            Self::Whole(_) => self,
            Self::Float(float) => Self::Float(float.abs()),
        }
    }

    pub(super) fn as_whole(&self) -> Result<&BigInt, Fault> {
        match self {
            Self::Whole(whole) => Ok(whole),
            Self::Float(_) => Err(Fault::NotWhole),
        }
    }

    fn to_float(&self) -> Result<f64, Fault> {
        match self {
            Self::Whole(whole) => {
                whole.to_f64().filter(|float| float.is_finite()).ok_or(Fault::FloatOverflow)
            }
            Self::Float(float) => Ok(*float),
        }
    }

    /// Exact, even between a whole number and a float.
    fn order(&self, other: &Self) -> Option<Ordering> {
        match (self, other) {
            (Self::Whole(a), Self::Whole(b)) => Some(a.cmp(b)),
            (Self::Float(a), Self::Float(b)) => a.partial_cmp(b),
            (Self::Float(_), Self::Whole(_)) => other.order(self).map(Ordering::reverse),
            (Self::Whole(a), Self::Float(b)) => match BigInt::from_f64(b.trunc()) {
                Some(whole) => Some(a.cmp(&whole).then(0.0.partial_cmp(&b.fract())?)),
                None => 0.0.partial_cmp(b),
            },
        }
    }
}

impl Comparison {
    pub(super) fn holds(self, a: &Number, b: &Number) -> bool {
        a.order(b).map_or(self == Self::Unequal, |order| match self {
            Self::Equal => order.is_eq(),
            Self::Unequal => order.is_ne(),
            Self::Less => order.is_lt(),
            Self::AtMost => order.is_le(),
            Self::Greater => order.is_gt(),
            Self::AtLeast => order.is_ge(),
        })
    }
}

/// Does operations, and refuses those that would take too long before it begins them.
#[derive(Debug, Default)]
pub(super) struct Calculator {
    work: u64,
}

fn words(bits: u64) -> u64 {
    bits / 64 + 1
}

/// Long multiplication, or Karatsuba's once that is faster.
fn multiplying(a: u64, b: u64) -> u64 {
    let shorter = words(a.min(b));
    words(a.max(b)) * shorter.min(8 * shorter.isqrt())
}

impl Calculator {
    fn afford(&mut self, result_bits: u64, work: impl FnOnce() -> u64) -> Result<(), Fault> {
        if result_bits > MOST_BITS {
            return Err(Fault::TooLarge);
        }
        self.work += words(result_bits) + work();
        if self.work > MOST_WORK { Err(Fault::TooLong) } else { Ok(()) }
    }

    pub(super) fn apply(&mut self, operator: Operator, a: &Number, b: &Number) -> Result<Number, Fault> {
        match (a, b) {
            (Number::Whole(a), Number::Whole(b)) if !(operator == Operator::Power && b.is_negative()) => {
                self.on_wholes(operator, a, b).map(Number::Whole)
            }
            _ => on_floats(operator, a.to_float()?, b.to_float()?).map(Number::Float),
        }
    }

    fn on_wholes(&mut self, operator: Operator, a: &BigInt, b: &BigInt) -> Result<BigInt, Fault> {
        self.afford(a.bits().max(b.bits()), || 0)?;
        let amount = || b.to_u64().unwrap_or(u64::MAX);
        Ok(match operator {
            Operator::Or => a | b,
            Operator::Xor => a ^ b,
            Operator::And => a & b,
            Operator::Add => a + b,
            Operator::Subtract => a - b,
            Operator::Multiply => {
                self.afford(a.bits() + b.bits(), || multiplying(a.bits(), b.bits()))?;
                a * b
            }
            Operator::Divide | Operator::Modulo if b.is_zero() => return Err(Fault::DivisionByZero),
            Operator::Divide | Operator::Modulo => {
                self.afford(a.bits(), || words(a.bits().saturating_sub(b.bits())) * (words(b.bits()) + 4))?;
                if operator == Operator::Divide { a.div_floor(b) } else { a.mod_floor(b) }
            }
            Operator::ShiftLeft | Operator::ShiftRight if b.is_negative() => {
                return Err(Fault::NegativeShift);
            }
            Operator::ShiftRight => a >> amount().min(a.bits()),
            Operator::ShiftLeft if a.is_zero() => BigInt::ZERO,
            Operator::ShiftLeft => {
                self.afford(a.bits().saturating_add(amount()), || 0)?;
                a << amount()
            }
            // The powers of 0, 1 and −1 repeat.
            Operator::Power if a.bits() <= 1 => {
                a.pow(if b.is_zero() { 0 } else { 2 - u32::from(b.is_odd()) })
            }
            Operator::Power => {
                let each =
                    a.abs().to_f64().map(f64::log2).filter(|log| log.is_finite()).unwrap_or(a.bits() as f64);
                let bits = (each * amount() as f64) as u64;
                self.afford(bits, || multiplying(bits / 2, bits / 2))?;
                a.pow(amount() as u32)
            }
        })
    }
}

fn on_floats(operator: Operator, a: f64, b: f64) -> Result<f64, Fault> {
    match operator {
        Operator::Add => Ok(a + b),
        Operator::Subtract => Ok(a - b),
        Operator::Multiply => Ok(a * b),
        Operator::Divide | Operator::Modulo if b == 0.0 => Err(Fault::DivisionByZero),
        Operator::Divide | Operator::Modulo => {
            // The remainder takes the sign of the divisor.
            let (quotient, rest) = ((a - a % b) / b, a % b);
            let (quotient, rest) = if rest != 0.0 && (rest < 0.0) != (b < 0.0) {
                (quotient - 1.0, rest + b)
            } else {
                (quotient, rest)
            };
            let nearest = quotient.floor() + f64::from(quotient - quotient.floor() > 0.5);
            Ok(if operator == Operator::Divide { nearest } else { rest })
        }
        Operator::Power => match a.powf(b) {
            power if power.is_finite() || !a.is_finite() || !b.is_finite() => Ok(power),
            _ if a == 0.0 => Err(Fault::DivisionByZero),
            power if power.is_nan() => Err(Fault::NotReal),
            _ => Err(Fault::FloatOverflow),
        },
        Operator::Or | Operator::Xor | Operator::And | Operator::ShiftLeft | Operator::ShiftRight => {
            Err(Fault::NotWhole)
        }
    }
}
