//! The solver's choices in words.

use crate::scenes::parts::phrases;
use crate::session::YatzySession;
use crate::ui::DieLook;
use crate::ui::font::LINE;
use crate::ui::{Colour, Rect, Style, Ui};
use crate::words::{Text, stake_text};
use crate::yatzy::{Advice, Choice, JudgedChoice, Review};

/// How many of the next best choices a hint names.
const RUNNERS_UP: usize = 2;
/// A game that lost fewer points than this has nothing to teach.
const NEARLY_PERFECT: f64 = 2.5;

/// Such as "Keep 5 6 6".
fn choice(ui: &Ui, choice: Choice, is_zero: bool) -> String {
    match choice {
        Choice::Score(row) if is_zero => ui.language.choice_cross_out(ui.text(row)),
        Choice::Score(row) => ui.language.choice_score(ui.text(row)),
        Choice::Keep(keep) if keep.sum() == 0 => ui.text(Text::ChoiceNone).to_owned(),
        Choice::Keep(keep) if keep.dice().count() == 1 => ui.language.choice_keep_one(keep.sum()),
        Choice::Keep(keep) => {
            let dice: Vec<String> = keep.dice().map(|die| die.pips().to_string()).collect();
            ui.language.choice_keep(dice.join(" "))
        }
    }
}

pub fn chosen(ui: &Ui, step: &JudgedChoice) -> String {
    choice(ui, step.chosen, step.chosen_is_zero)
}

pub fn best(ui: &Ui, step: &JudgedChoice) -> String {
    choice(ui, step.best, step.best_is_zero)
}

/// Small costs get a second decimal, so that none reads as nothing.
pub fn cost(ui: &Ui, cost: f64) -> String {
    ui.language.decimal(cost, if cost < 0.095 { 2 } else { 1 })
}

/// The best choice, and then the next best with what each costs.
pub fn hint(ui: &Ui, session: &YatzySession) -> Vec<String> {
    let game = session.game();
    let advice = if session.wants_hint() { session.advice() } else { &[] };
    let line = |(place, other): (usize, &Advice)| {
        let choice = choice(ui, other.choice, other.choice.crosses_out(game));
        let cost = cost(ui, advice[0].expected - other.expected);
        match place {
            0 if game.rules().is_exact_with(game.card().filled()) => {
                ui.language.choice_best(choice)
            }
            0 => ui.language.choice_best_estimate(choice),
            _ => ui.language.choice_costs(choice, cost),
        }
    };
    let mut lines: Vec<String> = advice.iter().take(1 + RUNNERS_UP).enumerate().map(line).collect();
    if !lines.is_empty()
        && let Some(hint) = session.match_hint()
    {
        lines.insert(
            1,
            hint.describe(&choice(ui, hint.choice, hint.choice.crosses_out(game)), ui.language),
        );
    }
    lines
}

/// What was better than a choice, if anything.
pub fn verdict(ui: &Ui, step: &JudgedChoice) -> String {
    if !step.is_mistake() {
        ui.text(Text::ReviewBest).to_owned()
    } else if step.dice_left_out && step.best == step.chosen {
        ui.text(Text::ReviewLeftOut).to_owned()
    } else {
        ui.language.choice_best(best(ui, step))
    }
}

/// Why the better choice was better.
pub fn reason(ui: &Ui, step: &JudgedChoice) -> String {
    step.stake.map_or(String::new(), |stake| stake_text(stake, ui.language))
}

/// The one thing to say of a player's game first.
pub fn overall(ui: &Ui, review: &Review) -> String {
    let lost = |kind| review.lost_to(kind).round() as u32;
    match review.weakest() {
        _ if !review.steps.iter().any(JudgedChoice::is_mistake) => ui.text(Text::ReviewNone).into(),
        Some(kind) if lost(kind) > 0 => {
            ui.language.overall_most_to_gain(ui.text(kind), phrases::points(ui, lost(kind)))
        }
        _ if review.mistakes < NEARLY_PERFECT => ui.text(Text::OverallNearlyPerfect).into(),
        _ => ui.text(Text::OverallLeftOut).into(),
    }
}

/// The dice that a choice keeps, in a row from the left.
pub fn draw_kept(ui: &mut Ui, mut rect: Rect, choice: Choice, look: DieLook) {
    if let Choice::Keep(keep) = choice {
        for die in keep.dice() {
            ui.canvas.die(rect.cut_left(LINE, 1).centred(LINE, LINE), die, look);
        }
    }
}

/// The score as the best mean, luck and mistakes, rounded so that the three add up.
pub fn summary(ui: &Ui, review: &Review, score: u16) -> String {
    let [mean, mistakes] = [review.best_mean, review.mistakes].map(|it| (it * 10.0).round() / 10.0);
    let luck = f64::from(score) - mean + mistakes;
    let [mean, size, mistakes] = [mean, luck.abs(), mistakes].map(|it| ui.language.decimal(it, 1));
    let summary = if luck < 0.0 {
        ui.language.review_unlucky(mean, size, mistakes, score)
    } else {
        ui.language.review_lucky(mean, size, mistakes, score)
    };
    if review.is_exact { summary } else { format!("{summary} {}", ui.text(Text::ReviewEstimate)) }
}

/// Shows that the solver is at work.
pub fn progress(ui: &mut Ui, area: &mut Rect, share: f32) {
    ui.label(area.cut_top(LINE, 2), ui.text(Text::CommonThinking), Style::TEXT);
    ui.bar(area.cut_top(8, 0), share, Colour::GOLD);
}
