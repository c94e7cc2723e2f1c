//! The solver's choices in words.

use crate::session::YatzySession;
use crate::ui::DieLook;
use crate::ui::font::LINE;
use crate::ui::{Colour, Rect, Style, Ui};
use crate::words::Text;
use crate::yatzy::{Advice, Choice, Game, Review, Step};

/// How many of the next best choices a hint names.
const RUNNERS_UP: usize = 2;

/// Such as "Keep 5 6 6".
pub fn choice(ui: &Ui, choice: Choice) -> String {
    match choice {
        Choice::Score(row) => ui.language.choice_score(ui.text(row)),
        Choice::Keep(keep) if keep.sum() == 0 => ui.text(Text::ChoiceNone).to_owned(),
        Choice::Keep(keep) if keep.dice().count() == 1 => ui.language.choice_keep_one(keep.sum()),
        Choice::Keep(keep) => {
            let dice: Vec<String> = keep.dice().map(|die| die.pips().to_string()).collect();
            ui.language.choice_keep(dice.join(" "))
        }
    }
}

/// Small costs get a second decimal, so that none reads as nothing.
pub fn cost(ui: &Ui, cost: f64) -> String {
    ui.language.decimal(cost, if cost < 0.095 { 2 } else { 1 })
}

/// The best choice, and then the next best with what each costs.
pub fn hint(ui: &Ui, session: &YatzySession) -> Vec<String> {
    let (game, advice) =
        (session.game(), if session.wants_hint() { session.advice() } else { &[] });
    let line = |(place, other): (usize, &Advice)| {
        let choice = match (other.choice, game.dice()) {
            (Choice::Score(row), Some(dice)) if game.preview(row, dice.counts()) == 0 => {
                ui.language.choice_cross_out(ui.text(row))
            }
            _ => choice(ui, other.choice),
        };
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
        lines.insert(1, hint.describe(&choice(ui, hint.choice), ui.language));
    }
    lines
}

/// What was better than a choice, if anything.
pub fn verdict(ui: &Ui, step: &Step) -> String {
    match step.is_mistake() {
        false => ui.text(Text::ReviewBest).to_owned(),
        true if step.dice_left_out && step.best == step.chosen => {
            ui.text(Text::ReviewLeftOut).to_owned()
        }
        true => ui.language.choice_best(choice(ui, step.best)),
    }
}

/// Why the better choice was better.
pub fn reason(ui: &Ui, step: &Step, before: &Game) -> String {
    let points = |row| before.preview(row, step.dice.counts());
    match (step.chosen, step.best, step.aim) {
        _ if step.best == step.chosen => String::new(),
        (_, Choice::Keep(_), Some((row, chance))) => {
            ui.language.review_why_aim(ui.language.percent(chance, 0), ui.text(row))
        }
        (Choice::Score(chosen), Choice::Score(best), _) if points(best) > points(chosen) => {
            ui.language.review_why_more(points(best) - points(chosen))
        }
        (Choice::Score(chosen), Choice::Score(_), _) => {
            ui.language.review_why_open(ui.text(chosen))
        }
        _ => ui.text(Text::ReviewWhyEnough).into(),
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
