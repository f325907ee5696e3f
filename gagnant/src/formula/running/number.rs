//! Python's arithmetic: whole numbers of any size, and the floats that negative powers give.

use std::borrow::Cow;
use std::cmp::Ordering;

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{FromPrimitive, Signed, ToPrimitive, Zero};

use crate::formula::fault::{Fault, MOST_BITS, MOST_WORK, Outcome, Sort};
use crate::formula::syntax::{Operator, Sign};
use crate::formula::value::{Memory, Value};

const STEPS_TO_ALLOCATE: usize = 16;

/// The result, if there is one and it is as small.
#[inline]
pub(super) fn on_small(operator: Operator, a: i64, b: i64) -> Option<i64> {
    match operator {
        Operator::Or => Some(a | b),
        Operator::Xor => Some(a ^ b),
        Operator::And => Some(a & b),
        Operator::Add => a.checked_add(b),
        Operator::Subtract => a.checked_sub(b),
        Operator::Multiply => a.checked_mul(b),
        Operator::Divide => (b > 0).then(|| a.div_euclid(b)),
        Operator::Modulo => (b > 0).then(|| a.rem_euclid(b)),
        Operator::ShiftLeft => (0..64).contains(&b).then(|| a << b).filter(|shifted| shifted >> b == a),
        Operator::ShiftRight => (b >= 0).then(|| a >> b.min(63)),
        Operator::Power => a.checked_pow(b.try_into().ok()?),
    }
}

fn big(value: &Value) -> Outcome<Cow<'_, BigInt>> {
    match value {
        Value::Small(number) => Ok(Cow::Owned((*number).into())),
        Value::Big(number) => Ok(Cow::Borrowed(number)),
        Value::Float(_) => Err(Fault::NotWhole),
        _ => Err(Fault::NotANumber(value.sort())),
    }
}

fn float(value: &Value) -> Outcome<f64> {
    match value {
        Value::Float(number) => Ok(*number),
        _ => big(value)?.to_f64().filter(|float| float.is_finite()).ok_or(Fault::FloatOverflow),
    }
}

/// Exact, even between a whole number and a float.
pub(super) fn order_of_numbers(a: &Value, b: &Value) -> Option<Ordering> {
    match (a, b) {
        (Value::Float(a), Value::Float(b)) => a.partial_cmp(b),
        (Value::Float(_), _) => order_of_numbers(b, a).map(Ordering::reverse),
        (_, Value::Float(b)) => match BigInt::from_f64(b.trunc()) {
            Some(whole) => Some((*big(a).ok()?).cmp(&whole).then(0.0.partial_cmp(&b.fract())?)),
            None => 0.0.partial_cmp(b),
        },
        _ => Some(big(a).ok()?.cmp(&big(b).ok()?)),
    }
}

fn words(bits: u64) -> u64 {
    bits / 64 + 1
}

/// Long multiplication, or Karatsuba's once that is faster.
fn multiplying(a: u64, b: u64) -> u64 {
    let shorter = words(a.min(b));
    words(a.max(b)) * shorter.min(8 * shorter.isqrt())
}

impl Memory {
    /// Refuses an operation that would take too long before it begins.
    fn afford(&mut self, result_bits: u64, work: impl FnOnce() -> u64) -> Outcome<()> {
        if result_bits > MOST_BITS {
            return Err(Fault::TooLarge);
        }
        self.work += words(result_bits) + work();
        if self.work > MOST_WORK { Err(Fault::TooLong) } else { Ok(()) }
    }

    pub(super) fn on_numbers(&mut self, operator: Operator, a: &Value, b: &Value) -> Outcome<Value> {
        if a.sort() != Sort::Number || b.sort() != Sort::Number {
            return Err(Fault::Mismatch(a.sort(), b.sort()));
        }
        self.spend(STEPS_TO_ALLOCATE)?;
        match (big(a), big(b)) {
            (Ok(a), Ok(b)) if !(operator == Operator::Power && b.is_negative()) => {
                self.on_wholes(operator, &a, &b).map(Value::from)
            }
            _ => on_floats(operator, float(a)?, float(b)?).map(Value::Float),
        }
    }

    pub(super) fn signed(&mut self, sign: Sign, value: Value) -> Outcome<Value> {
        self.spend(value.weight() / 4)?;
        Ok(match (sign, &value) {
            (Sign::Plus, _) if value.sort() == Sort::Number => value,
            (Sign::Minus, Value::Small(number)) => (-i128::from(*number)).into(),
            (Sign::Minus, Value::Float(number)) => Value::Float(-number),
            (Sign::Invert, _) => (!&*big(&value)?).into(),
            _ => (-&*big(&value)?).into(),
        })
    }

    pub(super) fn abs(&mut self, value: Value) -> Outcome<Value> {
        match &value {
            Value::Small(number) => Ok(number.unsigned_abs().into()),
            Value::Float(number) => Ok(Value::Float(number.abs())),
            _ => self.signed(if big(&value)?.is_negative() { Sign::Minus } else { Sign::Plus }, value),
        }
    }

    pub(super) fn popcount(&mut self, value: &Value) -> Outcome<Value> {
        self.spend(value.weight() / 4)?;
        Ok(match value {
            Value::Small(number) => Value::Small(number.unsigned_abs().count_ones().into()),
            _ => big(value)?.magnitude().count_ones().into(),
        })
    }

    fn on_wholes(&mut self, operator: Operator, a: &BigInt, b: &BigInt) -> Outcome<BigInt> {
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

fn on_floats(operator: Operator, a: f64, b: f64) -> Outcome<f64> {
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
