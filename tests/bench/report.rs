//! The table of figures, in Markdown, printed as they come.

use std::process::ExitCode;

pub struct Report {
    missed: usize,
}

#[derive(Clone, Copy)]
pub enum Unit {
    Microseconds,
    Milliseconds,
    Mebibytes,
}

/// Two things measured in turn, so that both meet the same load.
#[derive(Default)]
pub struct Comparison {
    ours: Vec<f64>,
    reference: Vec<f64>,
}

impl Comparison {
    pub fn add(&mut self, ours: f64, reference: f64) {
        self.ours.push(ours);
        self.reference.push(reference);
    }

    /// After one round that only warms up.
    pub fn of(rounds: usize, mut ours: impl FnMut() -> f64, mut reference: impl FnMut() -> f64) -> Self {
        let (mut comparison, _) = (Self::default(), (ours(), reference()));
        for _ in 0..rounds {
            comparison.add(ours(), reference());
        }
        comparison
    }
}

impl Unit {
    fn show(self, value: f64) -> String {
        let decimals = usize::from(value < 100.0 && value.fract() != 0.0);
        match self {
            Self::Microseconds => format!("{value:.decimals$} µs"),
            Self::Milliseconds => format!("{value:.decimals$} ms"),
            Self::Mebibytes => format!("{value:.decimals$} MiB"),
        }
    }
}

impl Report {
    pub fn start() -> Self {
        println!("| Figure | Measured | Target | Met |\n|---|---|---|---|");
        Self { missed: 0 }
    }

    /// The ratio of the two medians.
    pub fn ratio(&mut self, figure: &str, comparison: &Comparison, unit: Unit, most: f64) {
        let (ours, reference) = (percentile(&comparison.ours, 50), percentile(&comparison.reference, 50));
        let ratio = ours / reference;
        let measured = format!("{ratio:.2} times ({} / {})", unit.show(ours), unit.show(reference));
        self.row(figure, &measured, &format!("{most} times"), ratio <= most);
    }

    pub fn amount(&mut self, figure: &str, value: f64, unit: Unit, most: f64) {
        self.row(figure, &unit.show(value), &unit.show(most), value <= most);
    }

    /// The target holds for the 95th percentile.
    pub fn delays(&mut self, figure: &str, milliseconds: &[f64], most: f64) {
        let [usual, worst, target] = [percentile(milliseconds, 50), percentile(milliseconds, 95), most];
        let show = |value: f64| Unit::Milliseconds.show(value.round());
        self.row(figure, &format!("{} (median {})", show(worst), show(usual)), &show(target), worst <= most);
    }

    pub fn skip(figure: &str, variable: &str) {
        println!("| {figure} | not measured: set {variable} | | |");
    }

    fn row(&mut self, figure: &str, measured: &str, target: &str, is_met: bool) {
        self.missed += usize::from(!is_met);
        println!("| {figure} | {measured} | {target} | {} |", if is_met { "yes" } else { "no" });
    }

    pub fn finish(self) -> ExitCode {
        println!("\nTargets missed: {}", self.missed);
        ExitCode::from(u8::from(self.missed > 0))
    }
}

pub fn percentile(samples: &[f64], percent: usize) -> f64 {
    let mut sorted = samples.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[(sorted.len() * percent).div_ceil(100) - 1]
}
