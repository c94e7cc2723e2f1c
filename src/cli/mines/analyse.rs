//! `mines analyse`.

use crate::cli::{Context, Failure, Output, Source};
use crate::job::finish;
use crate::mines::{Analysis, Impossible, Position, Positions, Square, analyse, hint};
use crate::words::{Text, hint_text_with_squares};
use clap::Args;
use serde::Serialize;

#[derive(Args)]
pub struct Analyse {
    /// Leave out the best dig and the hint
    #[arg(long)]
    odds_only: bool,
    /// Positions, each followed by an empty line, or - for standard input
    file: Source,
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
        let advice = (!self.odds_only).then(|| finish(hint(position.clone()))).transpose()?;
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
            let guess = advice.guess.map(|(square, _)| square);
            let best = guess.or(advice.safe.first().or(analysis.safe.first()).copied());
            json.extend(b",\"best\":");
            write_value(json, &best.map(|square| [square.x, square.y]));
            json.extend(b",\"hint\":");
            write_value(json, &hint_text_with_squares(&advice, context.language()));
        }
        json.extend(b"}\n");
        Ok(())
    }
}

fn write_probabilities(json: &mut Vec<u8>, analysis: &Analysis) {
    // Most uncertain squares have the same odds as the one before.
    let (mut last, mut digits) = (0.0, Vec::new());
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
