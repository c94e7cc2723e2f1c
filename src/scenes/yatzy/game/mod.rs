//! The scene in which Yatzy is played.

mod controls;
mod message;

pub use controls::more_menu;

use super::advice;
use super::card_picture;
use super::ending::Ending;
use super::felt::Felt;
use super::layout::Layout;
use super::scoreboard::SheetView;
use crate::records::{Challenge, Effort};
use crate::records::{GameKind, Speed};
use crate::scenes::parts::{effects, phrases};
use crate::scenes::question::Question;
use crate::scenes::records::Rewards;
use crate::scenes::{Context, Message, Scene};
use crate::session::YatzySession;
use crate::session::yatzy::{Command, Event};
use crate::ui::host::Sound;
use crate::ui::{Scroll, Ui};
use crate::words::Text;
use crate::yatzy::{Choice, Game, Outcome, Row};
use message::{faces, held_text};

/// The last scoring.
struct Scored {
    seat: usize,
    row: Row,
    sentence: String,
}

pub struct YatzyGame {
    session: YatzySession,
    /// The friend's challenge that this game answers.
    rival: Option<Challenge>,
    /// The row that the arrow keys have led to.
    cursor: Option<Row>,
    /// The row that a first tap has selected, or a locked one that was tried.
    tapped: Option<Row>,
    felt: Felt,
    latest: Option<Scored>,
    cheer: Option<(Text, u64)>,
    is_skipping: bool,
    ending: Option<Ending>,
    sheet: SheetView,
    /// As they stood before this game ended.
    rewards: Rewards,
    words: Scroll,
}

impl YatzyGame {
    pub fn new(session: YatzySession) -> Self {
        Self {
            felt: Felt::of(session.game()),
            rival: session.play().challenge.as_deref().and_then(|it| Challenge::from_code(it).ok()),
            session,
            cursor: None,
            tapped: None,
            latest: None,
            cheer: None,
            is_skipping: false,
            ending: None,
            sheet: SheetView::default(),
            rewards: Rewards::default(),
            words: Scroll::default(),
        }
    }

    /// A move that the rules refuse does nothing.
    fn obey(&mut self, ui: &mut Ui, cx: &mut Context, command: Command) {
        let now = cx.moment();
        self.tapped = None;
        for event in self.session.obey(command, &mut cx.records, now).unwrap_or_default() {
            self.show(ui, cx, event);
        }
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context, event: Event) {
        match event {
            Event::Moved { outcome, game } => self.show_move(ui, outcome, &game),
            Event::Hinted => {
                if let Some(Choice::Score(row)) = self.advised() {
                    self.cursor = Some(row);
                }
                for line in advice::hint(ui, &self.session) {
                    ui.announce(line);
                }
            }
            Event::Undone => {
                self.forget_moves();
                let game = self.session.game();
                ui.announce(ui.language.yatzy_undone(faces(game, game.rules().all_places())));
            }
            Event::Ended => {
                let ending = Ending::new(cx.now.steady);
                ending.tell(ui, cx, self.session.play());
                self.rewards.tell_new(cx);
                self.ending = Some(ending);
                ui.ignore_double_click();
            }
            Event::CaughtUp => {
                self.forget_moves();
                cx.tell(Text::StartCaughtUp);
            }
            Event::EndedElsewhere => {
                cx.warn(Text::StartEndedElsewhere);
                cx.back();
            }
        }
    }

    fn forget_moves(&mut self) {
        self.felt = Felt::of(self.session.game());
        self.cursor = None;
        self.tapped = None;
        self.latest = None;
    }

    fn show_move(&mut self, ui: &mut Ui, outcome: Outcome, game: &Game) {
        self.felt.note(outcome, game, ui.now.steady);
        match outcome {
            Outcome::Written => {}
            Outcome::Held => {
                ui.play(Sound::Hold);
                ui.announce(held_text(ui, game));
            }
            Outcome::Thrown(_) => {
                ui.play(Sound::Throw);
                ui.announce(
                    ui.language
                        .yatzy_thrown(faces(game, game.rules().all_places()), game.throws_left()),
                );
            }
            Outcome::Scored { seat, row, points, bonus, yatzy } => {
                let points = phrases::points(ui, points.into());
                let sentence =
                    ui.language.yatzy_scored(&game.players()[seat].name, points, ui.text(row));
                ui.announce(sentence.clone());
                self.cursor = None;
                self.latest = Some(Scored { seat, row, sentence });
                if yatzy || bonus {
                    let cheer = if yatzy { Text::YatzyCheerYatzy } else { Text::YatzyCheerBonus };
                    self.cheer = Some((cheer, ui.now.steady));
                    ui.announce(ui.text(cheer).to_owned());
                }
                if !game.is_over() {
                    ui.play(if yatzy || bonus { Sound::Bonus } else { Sound::Score });
                }
            }
        }
    }

    /// A row's points from the dice that count, and from all the dice.
    fn previews(&self, row: Row) -> Option<(u16, u16)> {
        let game = self.session.game();
        Some((game.preview(row, game.scoring_dice()?), game.preview(row, game.dice()?.counts())))
    }

    /// Scores a row, after asking about dice on the table that would give it more.
    fn score(&mut self, ui: &mut Ui, cx: &mut Context, row: Row) {
        let Some((now, most)) = self.previews(row) else {
            return;
        };
        if most <= now {
            return self.obey(ui, cx, Command::Score(row));
        }
        cx.push(
            Question::new(Text::CountTitle, ui.language.count_question(ui.text(row), now, most))
                .answer(Text::CountYes, Message::Score { row, counts_all_dice: true })
                .answer(Text::CountNo, Message::Score { row, counts_all_dice: false })
                .or_cancel(),
        );
    }

    /// The game as the scoreboard shows it.
    fn with_rival(&self, ui: &Ui) -> Game {
        let game = self.session.game();
        match &self.rival {
            Some(rival @ Challenge { effort: Effort::Yatzy(theirs), .. }) => {
                game.beside(theirs, rival.shown_name(ui.language))
            }
            _ => game.clone(),
        }
    }

    fn advised(&self) -> Option<Choice> {
        if self.session.wants_hint() { Some(self.session.advice().first()?.choice) } else { None }
    }
}

impl Scene for YatzyGame {
    fn game(&self) -> Option<GameKind> {
        Some(GameKind::Yatzy)
    }

    fn work(&mut self) -> bool {
        self.session.work()
    }

    fn resume(&mut self, cx: &mut Context) {
        self.rewards = Rewards::of(&cx.records);
    }

    fn receive(&mut self, ui: &mut Ui, cx: &mut Context, message: &Message) {
        match *message {
            Message::Score { row, counts_all_dice } => {
                if counts_all_dice {
                    self.obey(ui, cx, Command::Hold(self.session.game().rules().all_places()));
                }
                self.obey(ui, cx, Command::Score(row));
            }
            Message::SharePicture => card_picture::share(ui, cx, self.session.game()),
            Message::Undo => self.obey(ui, cx, Command::Undo),
            _ => {}
        }
    }

    fn tick(&mut self, ui: &mut Ui, cx: &mut Context) {
        self.session.shows_worth = cx.settings().true_worth;
        self.session.computer_pause_millis = match cx.settings().computer_speed {
            _ if self.is_skipping => 0,
            Speed::Slow => 1_400,
            Speed::Normal => 800,
            Speed::Fast => 350,
            Speed::Instant => 0,
        };
        let now = cx.moment();
        for event in self.session.tick(&mut cx.records, &mut cx.solutions, now) {
            self.show(ui, cx, event);
        }
        self.is_skipping &= !self.session.is_persons_turn();
        if let Some(due) = self.session.computer_due().filter(|&due| due > now.steady) {
            ui.wake_at(due);
        }
    }

    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let layout = Layout::new(ui, &self.with_rival(ui), ui.metrics.target.max(30));
        self.scoreboard(ui, cx, layout.scoreboard);
        match &mut self.ending {
            Some(ending) => ending.update(ui, cx, &layout, self.session.play()),
            None => {
                self.table(ui, cx, &layout);
                self.write(ui, cx, &layout);
            }
        }
        self.bar(ui, cx, layout.bar);
        match (&self.ending, self.cheer) {
            (Some(ending), _) => ending.celebrate(ui, self.session.game()),
            (None, Some((cheer, at))) => {
                effects::confetti(ui, ui.metrics.full, at);
                effects::cheer(ui, layout.message, ui.text(cheer), at);
            }
            (None, None) => {}
        }
    }
}
