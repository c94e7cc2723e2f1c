//! What is said when a hunt is over.

use crate::hunt::{Game, Level, ScoredRow, Variant};
use crate::records::{HuntPlay, HuntSummary, MOST_STARS};
use crate::scenes::parts::figures::Figure;
use crate::scenes::parts::phrases;
use crate::scenes::records::Rewards;
use crate::scenes::{Context, daily};
use crate::ui::Ui;
use crate::words::Text;

pub struct Ending {
    pub at: u64,
    pub summary: HuntSummary,
    pub stars: u8,
    pub hands: Vec<ScoredRow>,
    /// In its best list, from 1.
    place: Option<usize>,
    /// What the game has earned, and where it leaves the daily streak.
    pub news: Vec<String>,
}

/// In the card's order.
pub fn hands_of(game: &Game) -> Vec<ScoredRow> {
    game.field().card.iter().filter_map(|row| game.scored(row)).collect()
}

pub fn figures(ui: &Ui, game: &HuntSummary) -> Vec<Figure> {
    let figure = |name, value| Figure { name, value, about: None };
    let mut figures = vec![
        Figure { about: Some(Text::HuntAboutPar), ..figure(Text::HuntPar, game.par.to_string()) },
        figure(Text::ReviewMistakes, game.mistakes.to_string()),
    ];
    if matches!(game.variant, Variant::Free(_)) {
        figures.push(figure(Text::FigureTime, phrases::rough_seconds(ui, game.millis)));
    }
    figures
}

impl Ending {
    pub fn new(cx: &mut Context, play: &HuntPlay) -> Self {
        let summary = play.summary();
        let list = match summary.variant {
            Variant::Free(size) => cx.records.history().best_hunts(size, false),
            Variant::Level(_) => Vec::new(),
        };
        let place = list.iter().position(|it| it.entry.id() == play.info.id).map(|it| it + 1);
        Self {
            at: cx.now.steady,
            stars: summary.stars(play.info.was_helped()),
            summary,
            hands: hands_of(&play.game),
            place,
            news: daily::streak_note(cx, &play.info).into_iter().chain(Rewards::news(cx)).collect(),
        }
    }

    pub fn title(&self) -> Text {
        let ends_chapter = matches!(self.summary.variant, Variant::Level(level) if level.number().is_multiple_of(Level::IN_CHAPTER));
        match self.stars {
            _ if ends_chapter => Text::HuntChapterDone,
            _ if self.summary.short_of_par() == 0 => Text::HuntReachedPar,
            2.. => Text::HuntWellDone,
            _ => Text::HuntCardFull,
        }
    }

    pub fn sentence(&self, ui: &Ui) -> String {
        let language = ui.language;
        let said = match self.summary.short_of_par() {
            0 if self.stars == MOST_STARS => ui.text(Text::HuntPerfect).to_owned(),
            0 => ui.text(Text::HuntHelped).to_owned(),
            short => language.hunt_short(short, self.summary.par),
        };
        match self.place {
            Some(place) => format!("{said} {}", language.hunt_place(place)),
            None => said,
        }
    }
}
