//! `mines analyse`.

use crate::cli::{Context, Failure, Output, Source};
use crate::job::finish;
use crate::mines::{
    Analysis, Hint, Impossible, Position, Positions, ProofStep, Square, analyse, hint_from_scratch,
};
use crate::words::{Language, Text, named_step_text, steps_with_squares};
use clap::Args;
use serde::Serialize;

#[derive(Args)]
pub struct Analyse {
    /// Leave out the best dig, the hint and its steps
    #[arg(long)]
    odds_only: bool,
    /// Positions, each followed by an empty line, or - for standard input
    file: Source,
}

/// A square as `[x, y]`.
type Pair = [u8; 2];

#[derive(Serialize)]
struct Step {
    numbers: Vec<Pair>,
    safe: Vec<Pair>,
    mines: Vec<Pair>,
    text: String,
    groups: Vec<Vec<Pair>>,
    uses_count: bool,
    /// What would follow from a supposition, which is never listed as safe or as mines.
    #[serde(skip_serializing_if = "Option::is_none")]
    supposed: Option<Decided>,
}

#[derive(Default, Serialize)]
struct Decided {
    safe: Vec<Pair>,
    mines: Vec<Pair>,
}

impl Step {
    fn of(hint: &Hint, step: &ProofStep, language: Language) -> Self {
        let pairs = |squares: &[Square]| squares.iter().map(|it| [it.x, it.y]).collect();
        let mut decided = Decided { safe: pairs(&step.safe), mines: pairs(&step.mines) };
        let supposed = step.is_supposed.then(|| std::mem::take(&mut decided));
        Self {
            numbers: pairs(&step.numbers),
            safe: decided.safe,
            mines: decided.mines,
            text: named_step_text(hint, step, language),
            groups: step.groups.iter().map(|group| pairs(&group.squares)).collect(),
            uses_count: step.uses_count(),
            supposed,
        }
    }
}

impl Analyse {
    pub fn run(self, context: &Context) -> Result<(), Failure> {
        let mut positions = Positions::new(self.file.lines(context)?);
        let mut output = Output::new();
        let mut json = Vec::new();
        while let Some(position) =
            positions.read().map_err(|error| self.file.refuse(context, &error))?
        {
            json.clear();
            self.answer(position, context, &mut json).map_err(|Impossible| {
                let cause = context.language().text(Text::HintImpossible);
                self.file.refuse_line(context, positions.line(), cause)
            })?;
            output.bytes(&json)?;
        }
        Ok(())
    }

    /// The brackets are written here, since a serialiser would take longer than the solver does.
    fn answer(
        &self,
        position: Position,
        context: &Context,
        json: &mut Vec<u8>,
    ) -> Result<(), Impossible> {
        let advice =
            (!self.odds_only).then(|| finish(hint_from_scratch(position.clone()))).transpose()?;
        let analysis = finish(analyse(position))?;
        json.extend(b"{\"safe\":");
        write_list(json, &analysis.safe, write_square);
        json.extend(b",\"mines\":");
        write_list(json, &analysis.mines, write_square);
        json.extend(b",\"probabilities\":");
        write_probabilities(json, &analysis);
        json.extend(b",\"exact\":");
        write_value(json, &analysis.exact);
        if let Some(advice) = advice {
            let best = advice.square().filter(|square| !analysis.mines.contains(square));
            json.extend(b",\"best\":");
            write_value(json, &best.map(|square| [square.x, square.y]));
            json.extend(b",\"hint\":");
            write_value(json, &steps_with_squares(&advice, context.language()).join(" "));
            json.extend(b",\"steps\":");
            let proof = advice.steps().filter(|_| advice.guess.is_none());
            write_list(json, proof, |json, step| {
                write_value(json, &Step::of(&advice, step, context.language()));
            });
        }
        json.extend(b"}\n");
        Ok(())
    }
}

fn write_probabilities(json: &mut Vec<u8>, analysis: &Analysis) {
    // Most uncertain squares have the same odds as the one before.
    let mut last = 0.0;
    let mut digits = Vec::new();
    write_list(json, analysis.rows(), |json, row| {
        write_list(json, row, |json, risk| match risk {
            None => json.extend(b"null"),
            Some(0.0) => json.push(b'0'),
            Some(1.0) => json.push(b'1'),
            Some(risk) => {
                if risk != last {
                    last = risk;
                    digits.clear();
                    write_value(&mut digits, &risk);
                }
                json.extend_from_slice(&digits);
            }
        });
    });
}

fn write_square(json: &mut Vec<u8>, square: &Square) {
    write_value(json, &[square.x, square.y]);
}

fn write_list<T>(
    json: &mut Vec<u8>,
    items: impl IntoIterator<Item = T>,
    mut write: impl FnMut(&mut Vec<u8>, T),
) {
    json.push(b'[');
    for item in items {
        write(json, item);
        json.push(b',');
    }
    json.pop_if(|last| *last == b',');
    json.push(b']');
}

fn write_value(json: &mut Vec<u8>, value: &impl Serialize) {
    serde_json::to_writer(json, value).expect("numbers and text can always be written to memory");
}
