//! A Minesweeper review in words.

use super::{Language, Text, risk_text};
use crate::mines::replay::Remark;
use crate::mines::review::{Finding, FindingKind, Overall};
use crate::mines::{Judgement, Verdict};

/// What kind of move it was, whatever came of it.
pub fn judgement_text(judgement: &Judgement, language: Language) -> String {
    let risk_of = |risk| risk_text(risk, language);
    match judgement.verdict {
        _ if judgement.is_estimate() => language.finding_estimate(risk_of(judgement.risk)),
        Verdict::Safe => language.text(Text::FindingSafe).into(),
        Verdict::LuckyGuess => language.text(Text::FindingLucky).into(),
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

pub fn overall_text(overall: Overall, language: Language) -> String {
    let text = match overall {
        Overall::LostByMistake => Text::OverallLostByMistake,
        Overall::LostByLuck => Text::OverallLostByLuck,
        Overall::Gambled(count) => return language.overall_gambled(count),
        Overall::Unsure => Text::OverallUnsure,
        Overall::Stalled => Text::OverallStalled,
        Overall::Flawless => Text::FindingNone,
    };
    language.text(text).into()
}

pub fn finding_title(finding: &Finding, language: Language) -> String {
    match finding.kind {
        FindingKind::Fatal => language.text(Text::FindingTitleFatal).into(),
        FindingKind::Gamble => language.text(Text::FindingTitleGamble).into(),
        FindingKind::Stall => {
            language.finding_title_stall(language.decimal(f64::from(finding.step.wait) / 1000.0, 1))
        }
    }
}

/// What happened, where the title and the proof do not say it all.
pub fn finding_text(finding: &Finding, language: Language) -> String {
    let judgement = &finding.step.judgement;
    match (finding.kind, judgement.verdict) {
        _ if finding.wrong_flag.is_some() => language.text(Text::FindingWrongFlag).into(),
        (FindingKind::Stall, _) if finding.proof.is_some() => String::new(),
        _ if judgement.is_estimate() => judgement_text(judgement, language),
        (FindingKind::Stall, _) => language.text(Text::FindingStallGuess).into(),
        (FindingKind::Gamble, Verdict::MissedSafe { risk, .. }) => {
            language.finding_gamble(risk_text(risk, language))
        }
        (FindingKind::Fatal, Verdict::ForcedGuess { risk }) if !judgement.is_mistake() => {
            language.ending_bad_luck(risk_text(risk, language))
        }
        (FindingKind::Fatal | FindingKind::Gamble, _) => judgement_text(judgement, language),
    }
}

pub fn remark_text(remark: Remark) -> Text {
    match remark {
        Remark::LuckyGuesses => Text::ReplayLucky,
        Remark::MadeUpPath => Text::ReplayMadeUpPath,
        Remark::FinishingDigs => Text::ReplayFinishingDigs,
    }
}
