//! A Minesweeper review in words.

use super::{Language, Text, hint_text, risk_text};
use crate::mines::review::{Finding, Matter};
use crate::mines::{Judgement, Verdict};

/// What kind of move it was, whatever came of it.
pub fn judgement_text(judgement: &Judgement, language: Language) -> String {
    let risk_of = |risk| risk_text(risk, language);
    match judgement.verdict {
        Verdict::Safe => language.text(Text::FindingSafe).into(),
        Verdict::CertainMine | Verdict::MissedSafe { risk: 1.0, .. } => {
            language.text(Text::FindingMine).into()
        }
        Verdict::MissedSafe { risk, .. } => language.finding_needless(risk_of(risk)),
        Verdict::ForcedGuess { risk } if judgement.better.is_some() => {
            language.finding_poor_guess(risk_of(risk), risk_of(judgement.least_risk))
        }
        Verdict::ForcedGuess { risk } => language.finding_fair_guess(risk_of(risk)),
    }
}

/// What happened, without the proof.
pub fn finding_headline(finding: &Finding, language: Language) -> String {
    let (judgement, wait) =
        (&finding.step.judgement, language.decimal(f64::from(finding.step.wait) / 1000.0, 1));
    match (finding.matter, finding.pattern, judgement.verdict) {
        _ if finding.wrong_flag.is_some() => language.text(Text::FindingWrongFlag).into(),
        (Matter::Stall, Some(pattern), _) => language.finding_stall(wait, language.text(pattern)),
        (Matter::Stall, None, _) => language.finding_stall_guess(wait),
        (Matter::Fatal, _, Verdict::ForcedGuess { risk }) if !judgement.is_mistake() => {
            language.ending_bad_luck(risk_text(risk, language))
        }
        _ => judgement_text(judgement, language),
    }
}

pub fn finding_text(finding: &Finding, language: Language) -> String {
    let headline = finding_headline(finding, language);
    match finding.proof.as_ref().filter(|proof| proof.guess.is_none()) {
        Some(proof) => format!("{headline} {}", hint_text(proof, language)),
        None => headline,
    }
}
