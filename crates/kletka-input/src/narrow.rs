//! Narrower limits for a group of tests.

use crate::description::Kind;
use crate::expression::Binary;
use crate::{Description, Fault, parse};

impl Description {
    /// The inputs that also fit `limits`, such as `n: 1..10, a: 0..1`. A fault's place is within
    /// `limits`.
    pub fn narrowed(&self, limits: &str) -> Result<Self, Box<Fault>> {
        let mut narrowed = self.clone();
        narrowed.source = format!("{}\n# {limits}", self.source);
        for (id, limit) in parse::limits(limits, &self.fields)? {
            if let Kind::Number(bounds) = &mut narrowed.fields[id].kind {
                bounds.low = bounds.low.clone().join(Binary::Max, limit.low);
                bounds.high = bounds.high.clone().join(Binary::Min, limit.high);
            }
        }
        Ok(narrowed)
    }
}
