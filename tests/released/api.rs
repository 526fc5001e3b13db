//! A program written against each release still compiles. If this file does not, that is a break.
#![allow(deprecated, reason = "a released name may live on as an alias")]

use stepboard::puzzle::Host;
use stepboard::text::{Lang, Words};
use stepboard::trace::{Algorithm, Probe, Progress, Pseudocode, Status};

#[allow(unused, unreachable_patterns, mismatched_lifetime_syntaxes, clippy::all)]
mod every_item {
    include!("afcf14d/api.rs");
}

// The rest is what signatures cannot show: the macros' syntax, and the traits that users
// implement, with only the items that were required.

stepboard::pseudocode! {
    enum Line {
        Halve => "[[let]] n ← n / 2", "[[令]] n ← n / 2";
    }
}

#[derive(Clone)]
struct Halving(u32);

impl Algorithm for Halving {
    type Line = Line;
    type Step = u32;

    fn step(&mut self, probe: &mut impl Probe<Self>) -> Progress<u32> {
        if self.0 == 0 {
            return Progress::Done(Status::Solved);
        }
        self.0 /= 2;
        probe.at(Line::Halve, self);
        Progress::Step(self.0)
    }

    fn bytes(&self) -> usize {
        4
    }
}

struct Log(String);

impl Probe<Halving> for Log {
    fn at(&mut self, line: Line, _: &Halving) {
        self.0 += Line::CODE[line.index()].get(Lang::Zh);
    }
}

impl Host for Log {
    fn elapsed(&self) -> u32 {
        0
    }

    fn report(&mut self, report: &str) {
        self.0 += report;
    }
}

impl Words for Log {
    fn write(&self, _: Lang, out: &mut String) {
        out.push_str(&self.0);
    }
}

#[test]
fn a_users_algorithm_runs_and_speaks_both_languages() {
    let mut log = Log(String::new());
    assert_eq!(Halving(9).step(&mut log), Progress::Step(4));
    assert!(log.0.contains('令'));

    let log = Log("ok".to_owned());
    let said = stepboard::text!("{n} {n|box|boxes}: {log}", "{n} 个箱子：{log}", n = 2, log);
    assert_eq!(said.get(Lang::En), "2 boxes: ok");
    assert_eq!(said.get(Lang::Zh), "2 个箱子：ok");
}
