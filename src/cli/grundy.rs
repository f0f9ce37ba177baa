//! `retroscope grundy`: the values of a heap game, and their period.

use std::io::Write;

use anyhow::{Result, ensure};

use super::progress::watched;
use crate::{boards::heaps::Rule as HeapRule, methods::sum_theory, model::Nimber, text::grouped};

#[derive(clap::Args)]
pub struct Args {
    /// nim, grundy, kayles, dawson, treblecross, an octal code (0.77) or a set (subtract:1,3,4)
    #[arg(value_parser = str::parse::<HeapRule>)]
    rule: HeapRule,

    /// The largest heap
    #[arg(long, value_name = "N")]
    up_to: u32,

    /// Print one JSON object, with the period where these values prove one
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct Report {
    values: Vec<Nimber>,
    period: Option<usize>,
    preperiod: Option<usize>,
}

pub fn run(Args { rule, up_to, json }: &Args, out: &mut impl Write) -> Result<()> {
    let largest = rule.largest_heap();
    ensure!(*up_to <= largest, "for this rule the limit of --up-to is {}", grouped(largest));
    let (values, period) =
        watched(None, |monitor| sum_theory()?.heap_values(rule, *up_to, monitor))?;
    if *json {
        let (period, preperiod) = period.map(|period| (period.length, period.preperiod)).unzip();
        out.write_all(&serde_json::to_vec(&Report { values, period, preperiod })?)?;
    } else {
        let mut digits = itoa::Buffer::new();
        for (heap, value) in values.into_iter().enumerate() {
            out.write_all(if heap == 0 { b"" } else { b" " })?;
            out.write_all(digits.format(value.0).as_bytes())?;
        }
    }
    Ok(writeln!(out)?)
}
