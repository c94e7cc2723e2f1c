//! Yatzy's rules, with an example of each row.

use crate::records::{GameKind, Play};
use crate::scenes::Context;
use crate::scenes::parts::page::{self, topic};
use crate::ui::font;
use crate::ui::space::{GAP, TIGHT, WIDE};
use crate::ui::{Colour, DieLook, Rect, Style, Ui};
use crate::words::{Text, describe_rules};
use crate::yatzy::{Counts, Die, Row, Rules};

const DIE: i32 = 17;
const SMALL_DIE: i32 = 12;

/// With five dice, the last of each is left out.
const EXAMPLES: [(Row, [u8; 6]); 15] = [
    (Row::Fours, [4, 4, 4, 1, 6, 2]),
    (Row::Pair, [6, 6, 1, 2, 4, 5]),
    (Row::TwoPairs, [5, 5, 3, 3, 1, 6]),
    (Row::ThreePairs, [5, 5, 3, 3, 1, 1]),
    (Row::ThreeKind, [5, 5, 5, 2, 6, 1]),
    (Row::FourKind, [3, 3, 3, 3, 6, 1]),
    (Row::FiveKind, [4, 4, 4, 4, 4, 1]),
    (Row::SmallStraight, [1, 2, 3, 4, 5, 5]),
    (Row::LargeStraight, [2, 3, 4, 5, 6, 6]),
    (Row::FullStraight, [1, 2, 3, 4, 5, 6]),
    (Row::FullHouse, [6, 6, 6, 4, 4, 1]),
    (Row::Villa, [5, 5, 5, 2, 2, 2]),
    (Row::Tower, [6, 6, 6, 6, 3, 3]),
    (Row::Chance, [2, 3, 5, 6, 6, 4]),
    (Row::Yatzy, [2, 2, 2, 2, 2, 2]),
];

/// The rules are those of the game under way, or else of the next one.
pub fn write(ui: &mut Ui, cx: &Context, area: &mut Rect) {
    let under_way = cx.records.current().last_played(GameKind::Yatzy);
    let rules = if let Some(Play::Yatzy(play)) = under_way {
        *play.game.rules()
    } else {
        cx.settings().rules
    };
    topic(ui, area, Text::HelpHeadingTurn, Text::HelpTextTurn);
    page::heading(ui, area, rules);
    let about = match rules {
        Rules::UPPER_FIRST => ui.text(Text::HelpTextUpperFirst).to_owned(),
        Rules::AMERICAN => ui.text(Text::HelpTextAmerican).to_owned(),
        _ => describe_rules(&rules, ui.language),
    };
    ui.paragraph(area, &about, Style::TEXT, WIDE);
    topic(ui, area, Text::HelpHeadingRows, Text::HelpTextRows);
    let examples: Vec<_> =
        EXAMPLES.into_iter().filter(|(row, _)| rules.rows().contains(*row)).collect();
    let count = rules.dice();
    let names = examples.iter().map(|&(row, _)| font::width(ui.text(row), false));
    let points_width = font::width("100", true);
    let words_width = names.max().unwrap_or(0) + points_width + 2 * GAP;
    let felt_width = |side: i32| count as i32 * (side + 1) + GAP + 1;
    let side = if felt_width(DIE) + words_width <= area.w { DIE } else { SMALL_DIE };
    let width = felt_width(side) + words_width + 2 * WIDE;
    let cells = area.cut_grid(examples.len(), width, side + GAP, TIGHT);
    for ((row, pips), mut line) in examples.into_iter().zip(cells) {
        let felt = line.cut_left(felt_width(side), GAP);
        ui.canvas.fill(felt, Colour::FELT);
        let dice = pips.into_iter().take(count).filter_map(Die::new);
        for (place, die) in dice.clone().enumerate() {
            let spot = felt.pad(TIGHT, 0).column(place, count, 1);
            ui.canvas.die(spot.centred(side, side), die, DieLook::IVORY);
        }
        let points = rules.points(row, dice.collect::<Counts>()).to_string();
        line.cut_right(GAP, 0);
        let figure = line.cut_right(points_width, 0);
        ui.label(line, ui.text(row), Style::TEXT);
        ui.label(figure, &points, Style::TEXT.bold().right());
    }
    area.cut_top(WIDE, 0);
    topic(ui, area, Text::HelpHeadingCoach, Text::HelpTextCoach);
}
